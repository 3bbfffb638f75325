export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(Math.max(value, least), most);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far along, from 0 to 1, an animation is at `instant`. */
export function progress(instant: number, start: number, duration: number): number {
  return clamp((instant - start) / duration);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Goes a little too far, and comes back. */
export function overshoot(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}

/** Closes half the gap to `target` every `halfLife` milliseconds, at any display rate. */
export function approach(value: number, target: number, elapsed: number, halfLife: number): number {
  return mix(target, value, 0.5 ** (elapsed / halfLife));
}
