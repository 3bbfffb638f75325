/** Pieces and cells as things to draw. */
import type { Piece, View } from "../../generated/puzzle";

export const EMPTY = ".";
export const HAND = 3;
const SQUARE = 3;

export interface Spot {
  readonly column: number;
  readonly row: number;
}

export type Region = View["regions"][number];

const COLOURS: Readonly<Record<string, string>> = {
  L: "#7fe021",
  O: "#ff9416",
  C: "#16d2f5",
  M: "#f23fdc",
};
export const ALL_COLOURS = Object.values(COLOURS);

export function colourOf(symbol: string): string {
  return COLOURS[symbol] ?? "#ffffff";
}

export function slotOf(piece: Piece): number {
  return piece.number % HAND;
}

/** The box around a piece, in cells. */
export function extentOf(piece: Piece): { width: number; height: number } {
  return {
    width: 1 + Math.max(...piece.cells.map(([column]) => column)),
    height: 1 + Math.max(...piece.cells.map(([, row]) => row)),
  };
}

export function spotsUnder(piece: Piece, at: Spot): Spot[] {
  return piece.cells.map(([column, row]) => ({ column: at.column + column, row: at.row + row }));
}

export function spotsIn([left, top, width, height]: Region): Spot[] {
  const spots: Spot[] = [];
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) spots.push({ column, row });
  }
  return spots;
}

export function clearsSquares({ regions, grid }: View): boolean {
  return regions.length > 2 * grid.length;
}

/** Squares that clear are chequered, so that the eye can find their edges. */
export function isShaded(view: View, { column, row }: Spot): boolean {
  return clearsSquares(view) && (Math.floor(column / SQUARE) + Math.floor(row / SQUARE)) % 2 === 1;
}
