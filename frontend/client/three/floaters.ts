import { Vector3 } from "three";
import { type Child, element } from "../kit/dom";
import { later } from "../kit/later";
import { prefersStillness } from "../kit/preferences";
import type { Point } from "./drag";
import type { Stage } from "./stage";

const MILLIS = 1200;
const RISING: Keyframe[] = [
  { transform: "scale(0.4)", opacity: 0 },
  { transform: "scale(1.15)", opacity: 1, offset: 0.12 },
  { transform: "translateY(-0.2em)", opacity: 1, offset: 0.25 },
  { transform: "translateY(-0.8em)", opacity: 1, offset: 0.75 },
  { transform: "translateY(-1.4em)", opacity: 0 },
];
const FADING: Keyframe[] = [{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }];

/** Shows words in `host` that pop up over a point of the world, then rise and remove themselves. */
export function floatText(
  stage: Stage,
  host: HTMLElement,
  text: Child,
  at: Point,
  className: string,
): void {
  const label = element("div", { class: className, "aria-hidden": "true" }, text);
  later(() => raise(stage, host.appendChild(label), at));
}

function raise(stage: Stage, label: HTMLElement, at: Point): void {
  const { x, y } = stage.toPixels(new Vector3(at.x, at.y));
  Object.assign(label.style, {
    position: "absolute",
    left: `${x}px`,
    top: `${y}px`,
    // Centred on the point, but kept on the stage. Measuring the words would force a layout.
    translate: `clamp(10% - ${x}px, -50%, ${stage.size.width - x}px - 110%) -50%`,
    whiteSpace: "nowrap",
    pointerEvents: "none",
  });
  label.animate(prefersStillness() ? FADING : RISING, MILLIS).onfinish = () => label.remove();
}
