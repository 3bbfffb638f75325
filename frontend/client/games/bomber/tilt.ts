import type { Way } from "./arena";

const DEAD_ZONE = 0.25;
/** The weaker axis is a second wish once it is this share of the stronger. */
const SECOND_WISH = 0.5;
/** An axis keeps the lead until the other is this much stronger, or a diagonal would flutter. */
const LOYALTY = 1.25;

/** The ways that a stick, tilted from -1 to 1 on each axis, asks for. The first is preferred. */
export function tiltWishes(x: number, y: number, before: readonly Way[]): Way[] {
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const across: Way = x > 0 ? "right" : "left";
  const along: Way = y > 0 ? "down" : "up";
  const pull = (way: Way) => Math.abs(way === across ? x : y) * (way === before[0] ? LOYALTY : 1);
  const [first, second] = pull(across) >= pull(along) ? [across, along] : [along, across];
  return pull(second) >= pull(first) * SECOND_WISH ? [first, second] : [first];
}
