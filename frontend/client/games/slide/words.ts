/** What the board says, in the hint and to screen readers. */
import type { LevelInfo } from "../../generated/protocol";
import type { Rink } from "../../generated/slide";
import { counted } from "../../room/format";
import { sizeOf } from "./art";
import { type Pilot, presentsEnding } from "./pilot";
import { isWon, type Position, waysFrom } from "./position";

export const LESSON = "Swipe, tap an arrow or use the keys";
export const TRAPPED = "No way to the gold from here. Undo or reset.";

export function endsPack(level: LevelInfo | null): boolean {
  return level !== null && level.count > 1 && level.number === level.count;
}

export function hintFor({ table, view, position }: Pilot): string {
  const solo = presentsEnding(table.mode);
  if (position && isWon(position)) {
    if (!solo) return "Goal reached!";
    if (endsPack(table.level)) return "All levels clear — you mastered the slide!";
    if (table.level?.next === table.level?.slug)
      return "Goal reached — tap a direction to play again.";
    return "Goal reached — tap a direction for the next level.";
  }
  if (solo && view.over) return "Time is up — tap a direction to try again.";
  return "Slide until you hit a wall. Reach the gold tile.";
}

export function isTrapped({ rink, at }: Position): boolean {
  return rink.traps.includes(at);
}

export function describe(position: Position): string {
  const { rink, at } = position;
  const { columns, rows } = sizeOf(rink);
  const places = `Block at ${placeOf(rink, at)}. Gold tile at ${placeOf(rink, rink.goal)}.`;
  return `Ice grid board, ${columns} by ${rows}. ${places} ${describeWays(position)}`;
}

export function describeMove(move: string, to: Position): string {
  return `${move}: ${placeOf(to.rink, to.at)}. ${isTrapped(to) ? TRAPPED : describeWays(to)}`;
}

export function describeWin({ moves, rink }: Position): string {
  return `Solved in ${counted(moves, "move")}, par ${rink.par}.`;
}

function describeWays(position: Position): string {
  return `Can go ${waysFrom(position).join(", ") || "nowhere"}.`;
}

function placeOf(rink: Rink, spot: number): string {
  const { columns } = sizeOf(rink);
  return `column ${(spot % columns) + 1}, row ${Math.floor(spot / columns) + 1}`;
}
