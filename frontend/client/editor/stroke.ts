import type { Tile } from "../generated/blueprint";
import {
  type Cell,
  cellsOf,
  type Grid,
  line,
  type Mirrors,
  painted,
  rectangle,
  region,
  tileAt,
  withReflections,
} from "./grid";

export type Tool = "brush" | "rectangle" | "fill";

export interface Brush {
  tool: Tool;
  tile: Tile;
  empty: string;
  mirrors: Mirrors;
}

/** One press, drag and release. It is always worked out from the grid as it was at the press. */
export class Stroke {
  private cells: Cell[] = [];
  private last: Cell;

  /** `ages` holds the cells of earlier strokes' scarce tiles, oldest first. */
  constructor(
    readonly before: Grid,
    private readonly origin: Cell,
    private readonly brush: Brush,
    private readonly ages: string[],
  ) {
    this.last = origin;
  }

  reach(cell: Cell): Grid {
    const { before, brush } = this;
    if (brush.tile.most !== null) return this.place(cell, brush.tile.most);
    if (brush.tool === "brush") this.cells.push(...line(this.last, cell));
    else if (brush.tool === "rectangle") this.cells = rectangle(this.origin, cell);
    else this.cells = region(before, this.origin);
    this.last = cell;
    return painted(before, withReflections(before, this.cells, brush.mirrors), brush.tile.symbol);
  }

  finish(): void {
    if (this.brush.tile.most !== null) this.ages.push(...this.cells.map(String));
  }

  /** A scarce tile follows the pointer and leaves no trail. The oldest make way for it. */
  private place(cell: Cell, most: number): Grid {
    const { before, brush, ages } = this;
    const { symbol } = brush.tile;
    if (tileAt(before, cell)) this.last = cell;
    this.cells = withReflections(before, [this.last], brush.mirrors).slice(0, most);
    const placed = new Set(this.cells.map(String));
    const newestFirst = cellsOf(before)
      .filter((old) => tileAt(before, old) === symbol && !placed.has(String(old)))
      .sort((one, other) => ages.lastIndexOf(String(other)) - ages.lastIndexOf(String(one)));
    const cleared = painted(before, newestFirst.slice(most - placed.size), brush.empty);
    return painted(cleared, this.cells, symbol);
  }
}
