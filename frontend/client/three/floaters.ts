import { Vector3 } from "three";
import { type Child, element } from "../kit/dom";
import { later } from "../kit/later";
import { prefersStillness } from "../kit/preferences";
import type { Point } from "./drag";
import type { Stage } from "./stage";

const MILLIS = 1200;
const LOOSE = "position: absolute; white-space: nowrap; pointer-events: none";
/** Copying an effect is far quicker than reading its keyframes again. */
const RISING = effectOf([
  { transform: "scale(0.4)", opacity: 0 },
  { transform: "scale(1.15)", opacity: 1, offset: 0.12 },
  { transform: "translateY(-0.2em)", opacity: 1, offset: 0.25 },
  { transform: "translateY(-0.8em)", opacity: 1, offset: 0.75 },
  { transform: "translateY(-1.4em)", opacity: 0 },
]);
const FADING = effectOf([{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }]);

function effectOf(keyframes: Keyframe[]): KeyframeEffect {
  return new KeyframeEffect(null, keyframes, MILLIS);
}

/** Shows words in `host` that pop up over a point of the world, then rise and remove themselves. */
export function floatText(
  stage: Stage,
  host: HTMLElement,
  words: () => Child,
  at: Point,
  className: string,
): void {
  later(() => {
    const label = element("div", { class: className, "aria-hidden": "true" }, words());
    raise(stage, host.appendChild(label), at);
  });
}

function raise(stage: Stage, label: HTMLElement, at: Point): void {
  const { x, y } = stage.toPixels(new Vector3(at.x, at.y));
  // Centred on the point, but kept on the stage. Measuring the words would force a layout.
  const across = `clamp(10% - ${x}px, -50%, ${stage.size.width - x}px - 110%)`;
  label.style.cssText = `${LOOSE}; left: ${x}px; top: ${y}px; translate: ${across} -50%`;
  const effect = new KeyframeEffect(prefersStillness() ? FADING : RISING);
  effect.target = label;
  const animation = new Animation(effect);
  animation.onfinish = () => label.remove();
  animation.play();
}
