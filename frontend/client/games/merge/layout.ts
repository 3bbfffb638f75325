/**
 * Where things are in the world. A cell is one unit, and the origin is the middle of the floor.
 * The style sheets place the well and the words by the same measures, with a cell to the em.
 */
import type { Point } from "../../three/drag";

export const COLUMNS = 6;
export const ROWS = 8;
export const FRAME = { width: 6.7, height: 12, bottom: -1.35 } as const;

/** The loose block waits in a lane above the well. */
export const LOOSE: Point = { x: 0, y: 8.72 };
export const LANE_TOP = 9.5;
export const NEXT: Point = { x: 2.595, y: 9.72 };
export const COMING_Y = -0.58;
export const SMALL = 0.56;

/** A drop this far beside the well still finds the outer column. */
const SIDE_REACH = 0.9;

export function columnX(column: number): number {
  return column - (COLUMNS - 1) / 2;
}

export function cellCentre(column: number, row: number): Point {
  return { x: columnX(column), y: row + 0.5 };
}

/** The column nearest to a point, or null if the point is well away from the board. */
export function columnAt({ x, y }: Point): number | null {
  if (Math.abs(x) > COLUMNS / 2 + SIDE_REACH || y > LANE_TOP) return null;
  return Math.min(Math.max(Math.floor(x + COLUMNS / 2), 0), COLUMNS - 1);
}
