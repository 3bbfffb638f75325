import { later } from "./later";
import { prefersStillness } from "./preferences";

/** Returns a function that swells `target` for a moment. Making an animation each time is slow. */
export function pulser(target: Element, scale: number, timing: number | KeyframeEffectOptions) {
  const pulse = new Animation(new KeyframeEffect(target, { scale: [scale, 1] }, timing));
  return (): void => {
    if (prefersStillness()) return;
    later(() => {
      pulse.currentTime = 0;
      pulse.play();
    });
  };
}
