import { expect, test } from "vitest";
import { tiltWishes } from "../../../frontend/client/games/bomber/tilt";

test("a resting thumb asks for nothing", () => {
  expect(tiltWishes(0.1, -0.15, [])).toEqual([]);
});

test("a slight slant is one way, and a diagonal adds a second", () => {
  expect(tiltWishes(-0.9, 0.2, [])).toEqual(["left"]);
  expect(tiltWishes(0.6, -0.8, [])).toEqual(["up", "right"]);
});

test("a thumb that trembles on a diagonal keeps its way", () => {
  expect(tiltWishes(0.72, -0.68, ["up", "right"])).toEqual(["up", "right"]);
});
