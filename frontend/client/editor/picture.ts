/** Draws the grid that is being painted, with the checks' findings on top. */
import type { Report, Tile } from "../generated/blueprint";
import type { Frame } from "../kit/canvas";
import { type Cell, cellsOf, type Grid, type Mirrors, sizeOf, tileAt } from "./grid";

const LARGEST_CELL = 72;
const MARGIN = 4;
const SMALLEST_LETTERED_CELL = 14;
const INK = "#1b1433";
const CHALK = "#f6f3ff";
const PATH = "#7ee787";
const TRAP = "#ffa057";
const FLAW = "#ff4d7d";

export interface Layout {
  left: number;
  top: number;
  side: number;
}

export interface Scene {
  grid: Grid;
  tiles: readonly Tile[];
  report: Report;
  mirrors: Mirrors;
  /** The cells that a press would paint. */
  cursors: readonly Cell[];
}

export function layoutOf(grid: Grid, width: number, height: number): Layout {
  const [columns, rows] = sizeOf(grid);
  const side = Math.min((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows, LARGEST_CELL);
  return { left: (width - side * columns) / 2, top: (height - side * rows) / 2, side };
}

export function drawScene({ context, width, height }: Frame, scene: Scene): void {
  const { grid, report } = scene;
  const { left, top, side } = layoutOf(grid, width, height);
  const inGrid = (cell: Cell) => tileAt(grid, cell) !== undefined;
  const tileOf = (cell: Cell) => scene.tiles.find((tile) => tile.symbol === tileAt(grid, cell));
  context.translate(left, top);
  context.lineCap = context.lineJoin = "round";
  for (const cell of cellsOf(grid)) {
    const tile = tileOf(cell);
    if (tile) drawTile(context, cell, side, tile, tile === scene.tiles[0]);
  }
  drawMirrors(context, scene, side);
  if (report.path.every(inGrid)) drawPath(context, report.path, side);
  for (const cell of report.traps.filter(inGrid)) drawCross(context, cell, side);
  const flawed = report.flaws.flatMap((flaw) => flaw.cells);
  for (const cell of scene.cursors.filter(inGrid)) drawRing(context, cell, side, CHALK, []);
  for (const cell of flawed.filter(inGrid)) drawRing(context, cell, side, FLAW, [side / 5]);
}

/** Each tile but the empty one carries its symbol, so that none is told by colour alone. */
export function drawTile(
  context: CanvasRenderingContext2D,
  [x, y]: Cell,
  side: number,
  tile: Tile,
  isEmpty: boolean,
): void {
  const gap = Math.max(side * 0.035, 0.5);
  context.beginPath();
  context.roundRect(x * side + gap, y * side + gap, side - 2 * gap, side - 2 * gap, side * 0.16);
  context.fillStyle = tile.colour;
  context.fill();
  context.lineWidth = 1;
  context.strokeStyle = "rgb(255 255 255 / 0.12)";
  context.stroke();
  if (isEmpty || side < SMALLEST_LETTERED_CELL) return;
  context.font = `900 ${side * 0.5}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = INK;
  context.globalAlpha = /\w/.test(tile.symbol) ? 0.9 : 0.25;
  context.fillText(tile.symbol, (x + 0.5) * side, (y + 0.53) * side);
  context.globalAlpha = 1;
}

function drawMirrors(context: CanvasRenderingContext2D, { grid, mirrors }: Scene, side: number) {
  const [columns, rows] = sizeOf(grid);
  const [width, height] = [columns * side, rows * side];
  context.beginPath();
  if (mirrors.across) trace(context, [width / 2, 0], [width / 2, height]);
  if (mirrors.down) trace(context, [0, height / 2], [width, height / 2]);
  stroke(context, "rgb(255 210 63 / 0.8)", 2, [6, 8]);
}

/** An arrow for each move. It stops short of both ends, which leaves their tiles in sight. */
function drawPath(context: CanvasRenderingContext2D, path: readonly Cell[], side: number) {
  context.beginPath();
  path.forEach(([toX, toY], index) => {
    const from = path[index - 1];
    if (!from) return;
    const [dx, dy] = [Math.sign(toX - from[0]), Math.sign(toY - from[1])];
    const near = ([x, y]: Cell, ahead: number, aside = 0): Cell => [
      (x + 0.5 + dx * ahead - dy * aside) * side,
      (y + 0.5 + dy * ahead + dx * aside) * side,
    ];
    const to: Cell = [toX, toY];
    const tip = index === path.length - 1 ? -0.34 : -0.12;
    trace(context, near(from, index === 1 ? 0.34 : 0.12), near(to, tip));
    trace(context, near(to, tip - 0.16, -0.14), near(to, tip), near(to, tip - 0.16, 0.14));
  });
  stroke(context, PATH, Math.max(side * 0.07, 1.5), []);
}

function drawCross(context: CanvasRenderingContext2D, [x, y]: Cell, side: number) {
  const at = (across: number, down: number): Cell => [(x + across) * side, (y + down) * side];
  context.beginPath();
  trace(context, at(0.34, 0.34), at(0.66, 0.66));
  trace(context, at(0.66, 0.34), at(0.34, 0.66));
  stroke(context, TRAP, Math.max(side * 0.08, 1.5), []);
}

function drawRing(
  context: CanvasRenderingContext2D,
  [x, y]: Cell,
  side: number,
  colour: string,
  dashes: number[],
) {
  context.beginPath();
  context.roundRect(x * side, y * side, side, side, side * 0.2);
  const thickness = Math.min(Math.max(side * 0.08, 2), 4);
  stroke(context, INK, thickness + 2, dashes);
  stroke(context, colour, thickness, dashes);
}

function trace(context: CanvasRenderingContext2D, first: Cell, ...rest: Cell[]) {
  context.moveTo(...first);
  for (const point of rest) context.lineTo(...point);
}

function stroke(
  context: CanvasRenderingContext2D,
  colour: string,
  width: number,
  dashes: number[],
) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}
