/** What the game says, on screen and to screen readers. */
import type { Cleared, Ended, GameEvent, Piece } from "../../generated/puzzle";
import type { Aim } from "./aim";
import type { Forecast } from "./forecast";
import { EMPTY, extentOf, type Region, slotOf } from "./pieces";

export const ENDINGS: Readonly<Record<Ended["ending"], string>> = {
  stuck: "No room left",
  won: "Level complete",
  "out of moves": "Out of moves",
  stopped: "Finished",
};

function nameOf(piece: Piece): string {
  return piece.shape.replaceAll("-", " ");
}

export function describePiece(piece: Piece, forecast: Forecast): string {
  const { width, height } = extentOf(piece);
  const stranded = forecast.fitsNowhere(piece) ? ", fits nowhere" : "";
  return `${nameOf(piece)}, ${width} wide and ${height} high${stranded}`;
}

/** `forecast` is the board after the events. */
export function describeMove(events: readonly GameEvent[], forecast: Forecast): string {
  const steps = events.map((event) => {
    if (event.kind === "ended") return ENDINGS[event.ending];
    if (event.kind === "placed")
      return `Placed at row ${event.row + 1}, column ${event.column + 1}`;
    return `Cleared ${forecast.regionsOf(event).map(nameRegion).join(" and ")}`;
  });
  const { over, score } = forecast.view;
  const hand = (over ? [] : forecast.hand).flatMap((piece) =>
    piece ? `Piece ${slotOf(piece) + 1}: ${describePiece(piece, forecast)}` : [],
  );
  return `${[...steps, `Score ${score}`, ...hand].join(". ")}.`;
}

function nameRegion([column, row, width, height]: Region): string {
  if (width === height) return "a square";
  return height === 1 ? `row ${row + 1}` : `column ${column + 1}`;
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
