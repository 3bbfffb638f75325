import { expect, test } from "vitest";
import { applyPatch } from "../../../frontend/client/net/patch";

test("a patch makes a new view, and what it leaves alone keeps its identity", () => {
  const view = { score: 1, rows: [[1], [2], [3]], hand: [4] };
  const patched = applyPatch(view, { score: 2, rows: { 1: [9] } });
  expect(patched).toEqual({ score: 2, rows: [[1], [9], [3]], hand: [4] });
  expect(view).toEqual({ score: 1, rows: [[1], [2], [3]], hand: [4] });
  expect(patched.hand).toBe(view.hand);
  expect(patched.rows[0]).toBe(view.rows[0]);
});

test("a list replaces a list, and a map replaces anything else", () => {
  const view = { rows: [1, 2], block: { x: 1, y: 2 }, next: null, last: [1] };
  const patch = { rows: [3], block: { x: 5, y: 6 }, next: { x: 0 }, last: null };
  expect(applyPatch(view, patch)).toEqual(patch);
});
