import { type Child, element } from "../kit/dom";
import { clamp } from "../kit/easing";
import { prefersStillness } from "../kit/preferences";

const MILLIS = 1200;
const RISING: Keyframe[] = [
  { transform: "scale(0.4)", opacity: 0 },
  { transform: "scale(1.15)", opacity: 1, offset: 0.12 },
  { transform: "translateY(-0.2em)", opacity: 1, offset: 0.25 },
  { transform: "translateY(-0.8em)", opacity: 1, offset: 0.75 },
  { transform: "translateY(-1.4em)", opacity: 0 },
];
const FADING: Keyframe[] = [{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }];

/** Shows words that pop up at a point of `host`, in CSS pixels, then rise and remove themselves. */
export function floatText(
  host: HTMLElement,
  text: Child,
  at: { x: number; y: number },
  className: string,
): void {
  const label = host.appendChild(element("div", { class: className, "aria-hidden": "true" }, text));
  Object.assign(label.style, {
    position: "absolute",
    translate: "-50% -50%",
    whiteSpace: "nowrap",
    pointerEvents: "none",
  });
  const margin = label.offsetWidth * 0.6;
  label.style.left = `${clamp(at.x, margin, host.clientWidth - margin)}px`;
  label.style.top = `${at.y}px`;
  label.animate(prefersStillness() ? FADING : RISING, MILLIS).onfinish = () => label.remove();
}
