/** Where a held piece would land. */
import type { Piece } from "../../generated/puzzle";
import type { Point } from "../../three/drag";
import type { Forecast } from "./forecast";
import { type Region, type Spot, spotsIn, spotsUnder } from "./pieces";

export interface Held {
  readonly piece: Piece;
  readonly centre: Point;
}

export interface Aim extends Held {
  readonly spot: Spot;
  /** `away` is clear of the board, where letting go is a change of mind and not a mistake. */
  readonly verdict: "fits" | "blocked" | "away";
}

/** A place that fits draws a piece from this many cells away. Under 1, so keys stay exact. */
const MAGNET = 0.8;

/** `corner` is the piece's top left, in fractions of a cell. */
export function snap(
  forecast: Forecast,
  piece: Piece,
  corner: Spot,
): Pick<Aim, "spot" | "verdict"> {
  const around: Region = [Math.floor(corner.column), Math.floor(corner.row), 2, 2];
  const fitting = nearestFit(forecast, piece, corner, around);
  if (fitting && distance(fitting, corner) <= MAGNET) return { spot: fitting, verdict: "fits" };
  const spot = { column: Math.round(corner.column), row: Math.round(corner.row) };
  const over = spotsUnder(piece, spot).some(({ column, row }) => forecast.grid[row]?.[column]);
  return { spot, verdict: over ? "blocked" : "away" };
}

export function nearestFit(
  forecast: Forecast,
  piece: Piece,
  to: Spot,
  within: Region = [0, 0, forecast.size, forecast.size],
): Spot | undefined {
  return spotsIn(within)
    .filter((spot) => forecast.fits(piece, spot))
    .sort((one, other) => distance(one, to) - distance(other, to))[0];
}

export function distance(from: Spot, to: Spot): number {
  return Math.hypot(from.column - to.column, from.row - to.row);
}
