import { expect, test } from "vitest";
import { snap } from "../../../frontend/client/games/puzzle/aim";
import { Forecast } from "../../../frontend/client/games/puzzle/forecast";
import type { Piece, View } from "../../../frontend/client/generated/puzzle";

const dot = (number: number): Piece => ({ number, shape: "dot", colour: "L", cells: [[0, 0]] });
const at = (column: number, row: number) => ({ column, row });
const drop = (piece: number, column: number, row: number) => ({ piece, column, row });
const rows = (forecast: Forecast) => forecast.grid.map((row) => row.join(""));

const FREE = [0b100, 0b100, 0b111];
/** Three by three, where only rows clear, and the top two each lack a cell. */
const VIEW: View = {
  grid: ["MM.", "CC.", "..."],
  regions: [0, 1, 2].map((row) => [0, row, 3, 1]),
  hand: [0, 1, 2].map(dot),
  next_hand: [3, 4, 5].map(dot),
  fits: [FREE, FREE, FREE],
  clears: [0, 1, 2].map(() => [
    [2, 0b01, 19],
    [5, 0b10, 19],
  ]),
  score: 0,
  streak: 0,
  moves: 0,
  goal: null,
  ending: null,
  over: false,
};

test("the view's tables decide where a piece fits, and not the picture", () => {
  const forecast = new Forecast({ ...VIEW, fits: [[0, 0, 0b010], [0, 0, 0], FREE] }, []);
  expect([0, 1, 33, -31].map((column) => forecast.fits(dot(0), at(column, 2)))).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect([0, 1].map((number) => forecast.fitsNowhere(dot(number)))).toEqual([false, true]);
});

test("a held piece previews what it would clear", () => {
  const forecast = new Forecast(VIEW, []);
  expect(forecast.wouldClear(dot(0), at(2, 1))).toEqual([[0, 1, 3, 1]]);
  expect(forecast.wouldClear(dot(0), at(2, 2))).toEqual([]);
});

test("an unanswered drop clears at once, and frees its cells for the next", () => {
  const forecast = new Forecast(VIEW, [drop(1, 2, 0)]);
  expect(rows(forecast)).toEqual(["...", "CC.", "..."]);
  expect(forecast.clearing).toMatchObject({ piece: 1, worth: 19, streak: 1 });
  expect(forecast.hand).toEqual([dot(0), null, dot(2)]);
  expect(forecast.isWorthSending(dot(0), at(0, 0))).toBe(true);
  expect(forecast.isWorthSending(dot(0), at(0, 1))).toBe(false);
});

test("a drop onto blocks that a later unanswered drop may clear is left to the server", () => {
  const forecast = new Forecast(VIEW, [drop(0, 2, 0), drop(1, 2, 1)]);
  expect(rows(forecast)).toEqual(["...", "CCL", "..."]);
  expect(forecast.isWorthSending(dot(2), at(0, 1))).toBe(true);
  expect(forecast.isWorthSending(dot(2), at(3, 1))).toBe(false);
});

test("the previewed hand can be played before the server has dealt it", () => {
  const forecast = new Forecast(VIEW, [drop(0, 2, 0), drop(1, 0, 0), drop(2, 1, 0), drop(4, 1, 2)]);
  expect(forecast.hand).toEqual([dot(3), null, dot(5)]);
  expect(forecast.nextHand).toEqual([]);
  expect(rows(forecast)).toEqual(["LL.", "CC.", ".L."]);
});

test.each([
  [at(1.3, 1), at(2, 1), "fits"],
  [at(1, 1), at(1, 1), "blocked"],
  [at(1, 2.7), at(1, 2), "fits"],
  [at(1, 3.2), at(1, 3), "away"],
])("a piece held at %o snaps to %o and %s", (corner, spot, verdict) => {
  expect(snap(new Forecast(VIEW, []), dot(0), corner)).toEqual({ spot, verdict });
});
