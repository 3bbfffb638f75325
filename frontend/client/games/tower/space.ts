/** From the rules' blocks to the scene's boxes. A full block is one unit wide. */
import type { Block } from "../../generated/tower";

export const THICKNESS = 0.2;
const FULL_SIDE = 1000;

export interface Box {
  readonly middle: { x: number; y: number; z: number };
  readonly size: { x: number; y: number; z: number };
}

/** The base is at height zero, with its top at the origin. */
export function boxOf({ x, z, width, depth }: Block, height: number): Box {
  return {
    middle: {
      x: (x + width / 2) / FULL_SIDE,
      y: (height - 0.5) * THICKNESS,
      z: (z + depth / 2) / FULL_SIDE,
    },
    size: { x: width / FULL_SIDE, y: THICKNESS, z: depth / FULL_SIDE },
  };
}
