/** Where the block will be once the server has answered, read from the view's table of stops. */
import type { Action, Rink, View } from "../../generated/slide";
import type { Direction } from "../../kit/keys";

export type Move = Action["move"];

export interface Position {
  readonly rink: Rink;
  readonly at: number;
  readonly trail: readonly number[];
  readonly moves: number;
  /** A sprint's levels that were solved or skipped. */
  readonly finished: number;
  readonly solved: number;
  /** Its fields are null once the position is a level ahead of the server. */
  readonly sprint: { readonly upcoming: Rink | null; readonly skipFrom: number | null } | null;
}

export function isDirection(move: Move): move is Direction {
  return move !== "undo" && move !== "reset" && move !== "skip";
}

export function isWon(position: Position): boolean {
  return position.at === position.rink.goal;
}

/** Null for a rival in a sprint race, whose board is concealed. */
export function positionIn(view: View): Position | null {
  const { rink, at, trail, moves, stars, upcoming } = view;
  if (rink === null || at === null || trail === null) return null;
  const sprint = upcoming && { upcoming, skipFrom: view.skip_from };
  const behind = sprint ? stars : [];
  const solved = behind.filter(Boolean).length;
  return { rink, at, trail, moves, finished: behind.length, solved, sprint };
}

/** What a move leads to: `unchanged` if it does nothing, `undealt` if the server must say. */
export function after(position: Position, move: Move): Position | "unchanged" | "undealt" {
  const { rink, at, trail, moves, solved, sprint } = position;
  if (isWon(position)) return "unchanged";
  if (move === "skip") return sprint ? nextLevel(position, solved) : "unchanged";
  if (move === "reset") return moves ? startOf(position, rink) : "unchanged";
  if (move === "undo") {
    const back = trail.at(-1);
    return back === undefined ? "unchanged" : { ...position, at: back, trail: trail.slice(0, -1) };
  }
  const stop = stopOf(position, move);
  if (stop === at) return "unchanged";
  if (stop === rink.goal && sprint) return nextLevel(position, solved + 1);
  return { ...position, at: stop, trail: [...trail, at], moves: moves + 1 };
}

export function stopOf({ rink, at }: Position, direction: Direction): number {
  return rink.stops[direction][at] ?? at;
}

/** The directions in which the block would move. */
export function waysFrom(position: Position): Direction[] {
  const ways = ["up", "right", "down", "left"] as const;
  return ways.filter((way) => stopOf(position, way) !== position.at);
}

export function forecast(position: Position, moves: readonly Move[]): Position {
  return moves.reduce((reached, move) => {
    const next = after(reached, move);
    return typeof next === "string" ? reached : next;
  }, position);
}

function startOf(position: Position, rink: Rink): Position {
  return { ...position, rink, at: rink.start, trail: [], moves: 0 };
}

function nextLevel(position: Position, solved: number): Position | "undealt" {
  const upcoming = position.sprint?.upcoming;
  if (!upcoming) return "undealt";
  const sprint = { upcoming: null, skipFrom: null };
  return { ...startOf(position, upcoming), finished: position.finished + 1, solved, sprint };
}
