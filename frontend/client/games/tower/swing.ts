import type { Block, Swing } from "../../generated/tower";

/** Reads a swing's path in whole numbers, so that it gives exactly the offset that is judged. */
export function offsetAt({ path, lap }: Swing, elapsed: number): number {
  const travelled = (elapsed % lap) * path.length;
  const index = Math.floor(travelled / lap);
  const [here = 0, there = 0] = [path[index], path[(index + 1) % path.length]];
  return here + Math.floor(((there - here) * (travelled % lap)) / lap);
}

/** Where the moving block is, over `top`. Until it sets off, it waits at the start of its path. */
export function swungBlock(top: Block, swing: Swing, elapsed: number): Block {
  return { ...top, [swing.axis]: top[swing.axis] + offsetAt(swing, Math.max(elapsed, 0)) };
}
