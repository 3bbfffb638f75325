/** The tower as it will stand once the server has answered the taps that are on their way. */
import type { Action, Block, Dropped, Swing, View } from "../../generated/tower";
import type { Sent } from "../contract";
import { swungBlock } from "./swing";

export interface Forecast {
  readonly blocks: readonly Block[];
  readonly combo: number;
  readonly appears: number | null;
  /** The moving block's first. It is empty when the player has outrun all that was dealt. */
  readonly swings: readonly Swing[];
  readonly ifPerfect: Block;
  readonly over: boolean;
}

export function foresee(view: View, pending: readonly Sent<Action>[]): Forecast {
  const { blocks, combo, appears, over } = view;
  const swings = [view.swing, view.next_swing];
  const known: Forecast = { blocks, combo, appears, swings, ifPerfect: view.if_perfect, over };
  return pending.reduce((forecast, tap) => afterTap(forecast, tap, view), known);
}

/** The action that a tap would send. */
export function nextTap({ appears, blocks }: Forecast): Action {
  return { block: appears === null ? 0 : blocks.length };
}

/** What a tap at `at` does, or null if no block is moving then. */
export function dropAt(forecast: Forecast, at: number): Dropped | null {
  const { appears, blocks, swings, over } = forecast;
  const [top, swing] = [blocks.at(-1), swings[0]];
  if (over || !top || !swing || appears === null || at < appears) return null;
  const block = swungBlock(top, swing, at - appears);
  if (Math.abs(block[swing.axis] - top[swing.axis]) <= swing.margin) {
    return { kind: "dropped", kept: forecast.ifPerfect, fallen: null, combo: forecast.combo + 1 };
  }
  return { kind: "dropped", ...split(block, top, swing.axis), combo: 0 };
}

function afterTap(forecast: Forecast, { action, at }: Sent<Action>, view: View): Forecast {
  if (action.block !== nextTap(forecast).block) return forecast;
  const appears = at + view.rest;
  if (forecast.appears === null) return { ...forecast, appears };
  const drop = dropAt(forecast, at);
  if (!drop) return forecast;
  const { kept, combo } = drop;
  if (!kept) return { ...forecast, combo, over: true };
  const over = forecast.blocks.length === view.target;
  const blocks = [...forecast.blocks, kept];
  const swings = forecast.swings.slice(1);
  return { blocks, combo, appears, swings, ifPerfect: kept, over };
}

/** The part of `block` that is over `top`, and the part that is not. */
function split(block: Block, top: Block, axis: Swing["axis"]): Pick<Dropped, "kept" | "fallen"> {
  const side = axis === "x" ? "width" : "depth";
  const span = (from: number, to: number) => ({ ...block, [axis]: from, [side]: to - from });
  const [start, end] = [block[axis], block[axis] + block[side]];
  const [from, to] = [Math.max(start, top[axis]), Math.min(end, top[axis] + top[side])];
  if (from >= to) return { kept: null, fallen: block };
  return { kept: span(from, to), fallen: start < from ? span(start, from) : span(to, end) };
}
