/** Changes to a grid of tiles. Each gives a new grid. */

export type Grid = readonly string[];
export type Cell = readonly [x: number, y: number];

export interface Mirrors {
  across: boolean;
  down: boolean;
}

export function sizeOf(grid: Grid): [width: number, height: number] {
  return [grid[0]?.length ?? 0, grid.length];
}

export function tileAt(grid: Grid, [x, y]: Cell): string | undefined {
  return grid[y]?.[x];
}

export function cellsOf(grid: Grid): Cell[] {
  const [width, height] = sizeOf(grid);
  return rectangle([0, 0], [width - 1, height - 1]);
}

export function painted(grid: Grid, cells: readonly Cell[], symbol: string): Grid {
  const chosen = new Set(cells.map(String));
  return grid.map((row, y) =>
    [...row].map((tile, x) => (chosen.has(`${x},${y}`) ? symbol : tile)).join(""),
  );
}

/** Every cell on the way, so that a quick drag leaves no gaps. */
export function line([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(fromX + ((toX - fromX) * step) / steps),
    Math.round(fromY + ((toY - fromY) * step) / steps),
  ]);
}

export function rectangle(corner: Cell, opposite: Cell): Cell[] {
  const span = (a: number, b: number) =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  const columns = span(corner[0], opposite[0]);
  return span(corner[1], opposite[1]).flatMap((y) => columns.map((x): Cell => [x, y]));
}

/** The cells that are joined to `origin` by their sides, and hold the same tile. */
export function region(grid: Grid, origin: Cell): Cell[] {
  const found = new Map([[String(origin), origin]]);
  for (const [x, y] of found.values()) {
    const neighbours: Cell[] = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    for (const cell of neighbours) {
      if (tileAt(grid, cell) === tileAt(grid, origin)) found.set(String(cell), cell);
    }
  }
  return [...found.values()];
}

export function withReflections(grid: Grid, cells: readonly Cell[], mirrors: Mirrors): Cell[] {
  const [width, height] = sizeOf(grid);
  const all = [...cells];
  if (mirrors.across) all.push(...all.map(([x, y]): Cell => [width - 1 - x, y]));
  if (mirrors.down) all.push(...all.map(([x, y]): Cell => [x, height - 1 - y]));
  return [...new Map(all.map((cell) => [String(cell), cell])).values()];
}

export function flippedAcross(grid: Grid): Grid {
  return grid.map((row) => [...row].reverse().join(""));
}

/** Grows or shrinks at the right and the bottom. A wall all round the grid stays all round it. */
export function resized(grid: Grid, width: number, height: number, empty: string): Grid {
  const frame = frameOf(grid, empty);
  if (!frame || width < 3 || height < 3) return cropped(grid, width, height, empty);
  const inside = grid.slice(1, -1).map((row) => row.slice(1, -1));
  const rows = cropped(inside, width - 2, height - 2, empty).map((row) => frame + row + frame);
  return [frame.repeat(width), ...rows, frame.repeat(width)];
}

function cropped(grid: Grid, width: number, height: number, empty: string): Grid {
  return Array.from({ length: height }, (_, y) =>
    (grid[y] ?? "").padEnd(width, empty).slice(0, width),
  );
}

function frameOf(grid: Grid, empty: string): string | undefined {
  const [width, height] = sizeOf(grid);
  const edge = cellsOf(grid).filter(([x, y]) => !x || !y || x === width - 1 || y === height - 1);
  const [only, ...others] = new Set(edge.map((cell) => tileAt(grid, cell)));
  return others.length || only === empty || width < 3 || height < 3 ? undefined : only;
}
