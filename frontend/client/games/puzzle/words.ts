/** What the game says, on screen and to screen readers. */
import type { Cleared, Ended, Piece } from "../../generated/puzzle";
import type { Aim } from "./aim";
import { EMPTY, type Region } from "./pieces";

export const ENDINGS: Readonly<Record<Ended["ending"], string>> = {
  stuck: "No room left",
  won: "Level complete!",
  "out of moves": "Out of moves",
  stopped: "Finished",
};

export function nameOf(piece: Piece): string {
  return piece.shape.replaceAll("-", " ");
}

export function describeGrid(grid: readonly string[][]): string {
  const rows = grid.map((symbols, row) => {
    const filled = symbols.flatMap((symbol, column) => (symbol === EMPTY ? [] : [column + 1]));
    return filled.length ? ` Row ${row + 1} has blocks at ${filled.join(", ")}.` : "";
  });
  return `Board of ${grid.length} by ${grid.length}.${rows.join("")}`;
}

export function describeAim({ piece, spot, verdict }: Aim, clears: readonly Region[]): string {
  const outcome = clears.length ? `clears ${clears.length}` : verdict;
  return `${nameOf(piece)}, row ${spot.row + 1}, column ${spot.column + 1}: ${outcome}`;
}

export function cheersFor(regions: number, { streak }: Cleared): string[] {
  return [
    ...(regions > 1 ? [`Combo ×${regions}`] : []),
    ...(streak > 1 ? [`Streak ${streak}`] : []),
  ];
}
