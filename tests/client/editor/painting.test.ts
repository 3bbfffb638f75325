import { describe, expect, test } from "vitest";
import { type Cell, type Grid, resized } from "../../../frontend/client/editor/grid";
import { type Brush, Stroke } from "../../../frontend/client/editor/stroke";
import { Work } from "../../../frontend/client/editor/work";

const EMPTY = ["....", "....", "...."];
const tile = (symbol: string, most: number | null = null) => ({
  symbol,
  most,
  name: "",
  colour: "",
});

function draw(grid: Grid, cells: Cell[], changes: Partial<Brush> = {}, ages: string[] = []): Grid {
  const mirrors = { across: false, down: false };
  const brush: Brush = { tool: "brush", tile: tile("#"), empty: ".", mirrors, ...changes };
  const stroke = new Stroke(grid, cells[0] as Cell, brush, ages);
  const after = cells.map((cell) => stroke.reach(cell)).at(-1) as Grid;
  stroke.finish();
  return after;
}

describe("a stroke", () => {
  test("leaves no gap, however far the pointer jumps or strays", () => {
    expect(
      draw(EMPTY, [
        [0, 1],
        [9, 1],
      ]),
    ).toEqual(["....", "####", "...."]);
  });

  test("keeps only the last rectangle", () => {
    const corners: Cell[] = [
      [0, 0],
      [3, 2],
      [1, 1],
    ];
    expect(draw(EMPTY, corners, { tool: "rectangle" })).toEqual(["##..", "##..", "...."]);
  });

  test("fills up to walls, and not through their corners", () => {
    const filled = draw(["..#.", ".#..", "#..."], [[0, 0]], { tool: "fill", tile: tile("B") });
    expect(filled).toEqual(["BB#.", "B#..", "#..."]);
  });

  test("is mirrored both ways", () => {
    const mirrors = { across: true, down: true };
    expect(draw(EMPTY, [[0, 0]], { mirrors })).toEqual(["#..#", "....", "#..#"]);
  });

  test("carries a scarce tile over walls without a trail or a twin", () => {
    const brush = { tile: tile("S", 1), mirrors: { across: true, down: false } };
    expect(
      draw(
        ["S##."],
        [
          [1, 0],
          [2, 0],
          [3, 0],
          [7, 0],
        ],
        brush,
      ),
    ).toEqual([".##S"]);
  });

  test("moves the oldest of several scarce tiles", () => {
    const ages: string[] = [];
    const place = (grid: Grid, x: number) => draw(grid, [[x, 0]], { tile: tile("S", 2) }, ages);
    expect([3, 0, 1].reduce(place, ["...."])).toEqual(["SS.."]);
  });
});

describe("resizing", () => {
  test("keeps a surrounding wall around the grid", () => {
    expect(resized(["###", "#S#", "###"], 4, 4, ".")).toEqual(["####", "#S.#", "#..#", "####"]);
  });

  test("otherwise crops and pads", () => {
    expect(resized(["S.#", "..G"], 2, 3, ".")).toEqual(["S.", "..", ".."]);
  });
});

describe("history", () => {
  const begin = () => new Work({ name: "", description: "", content: { size: 0 } });

  test("undoes a gesture as one step, and redoes it", () => {
    const [work, gesture] = [begin(), {}];
    for (const size of [1, 2, 3]) work.set({ size }, gesture);
    work.set({ size: 4 });
    work.undo();
    work.undo();
    expect([work.draft.content.size, work.canUndo]).toEqual([0, false]);
    work.redo();
    expect(work.draft.content.size).toBe(3);
  });

  test("forgets a gesture that ends where it began", () => {
    const [work, gesture] = [begin(), {}];
    for (const size of [1, 0]) work.set({ size }, gesture);
    expect([work.draft.content.size, work.canUndo, work.canRedo]).toEqual([0, false, false]);
  });
});
