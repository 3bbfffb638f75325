import { expect, test } from "vitest";
import { dropAt, foresee, nextTap } from "../../../frontend/client/games/tower/forecast";
import { offsetAt } from "../../../frontend/client/games/tower/swing";
import type { Swing, View } from "../../../frontend/client/generated/tower";

const BASE = { x: -500, z: -500, width: 1000, depth: 1000 };
// It moves two thousandths each millisecond, and lines up 600 after it appears.
const SWING: Swing = { axis: "x", lap: 2400, path: [-1200, 0, 1200, 0], margin: 50 };
const VIEW: View = {
  score: 0,
  over: false,
  blocks: [BASE],
  combo: 0,
  perfects: 0,
  appears: 300,
  swing: SWING,
  if_perfect: BASE,
  next_swing: { ...SWING, axis: "z" },
  rest: 300,
  target: 0,
  palette: "dawn",
};
const tap = (block: number, at: number) => ({ action: { block }, at });
const dropOn = (view: View, at: number) => dropAt(foresee(view, []), at);

test("a path is read in whole numbers, rounding down as the rules do", () => {
  const offsets = [0, 1, 250, 500, 501, 999, 1001].map((elapsed) =>
    offsetAt({ ...SWING, lap: 1000 }, elapsed),
  );
  expect(offsets).toEqual([-1200, -1196, 0, 1200, 1195, -1196, -1196]);
});

test("the margin includes its edges", () => {
  expect([874, 875, 925, 926].map((at) => dropOn(VIEW, at)?.combo)).toEqual([0, 1, 1, 0]);
});

test("the overhang falls, on either side", () => {
  expect(dropOn(VIEW, 1000)).toMatchObject({
    kept: { ...BASE, x: -300, width: 800 },
    fallen: { ...BASE, x: 500, width: 200 },
  });
  expect(dropOn(VIEW, 800)).toMatchObject({
    kept: { ...BASE, width: 800 },
    fallen: { ...BASE, x: -700, width: 200 },
  });
});

test("a perfect drop leaves the block that the view promised", () => {
  const regrown = { ...BASE, width: 1030 };
  expect(dropOn({ ...VIEW, if_perfect: regrown }, 900)?.kept).toBe(regrown);
});

test("a tap before the block appears drops nothing", () => {
  expect(dropOn(VIEW, 299)).toBeNull();
});

test("the next block sets off from the tap's own time, with no answer yet", () => {
  const tower = foresee(VIEW, [tap(1, 900)]);
  expect(tower).toMatchObject({ appears: 1200, combo: 1, swings: [VIEW.next_swing] });
  expect(nextTap(tower)).toEqual({ block: 2 });
});

test("taps pile up on a slow connection, from the very start", () => {
  const tower = foresee({ ...VIEW, appears: null }, [tap(0, 0), tap(1, 1000), tap(2, 1950)]);
  expect(tower.blocks.at(-1)).toEqual({ x: -300, z: -400, width: 800, depth: 900 });
});

test("a tap that followed a refused one is not shown", () => {
  expect(foresee(VIEW, [tap(2, 900)]).blocks).toEqual([BASE]);
});

test("a miss, or reaching the target, ends the run at once", () => {
  expect(foresee(VIEW, [tap(1, 1400)])).toMatchObject({ over: true, blocks: [BASE] });
  expect(foresee({ ...VIEW, target: 1 }, [tap(1, 900)])).toMatchObject({ over: true, combo: 1 });
});
