/** How the rink and its pieces look. Everything is drawn in units of one cell. */
import type { Rink } from "../../generated/slide";
import { Stamp } from "../../kit/stamps";

type Context = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

export const NIGHT = "#070d1c";
export const GOLD = "#f6c445";
export const CYAN = "#5fdcff";
export const PALE = "#eaf4ff";
export const WALL = "#435b88";
const ICE = ["#0d1830", "#132242"] as const;
const WALL_SHADE = "#243557";
const WALL_LIGHT = "#7793c6";
const WALL_STUD = "#ffffff0b";
const DIAGONALS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;
const GOAL_SIZE = 0.62;
const BLOCK_SIZE = 0.66;

export function sizeOf(rink: Rink): { columns: number; rows: number } {
  return { columns: rink.grid[0]?.length ?? 1, rows: rink.grid.length };
}

export function centreOf(rink: Rink, spot: number): Point {
  const { columns } = sizeOf(rink);
  return { x: (spot % columns) + 0.5, y: Math.floor(spot / columns) + 0.5 };
}

/** Runs `paint` in cell units, with the rink as large as fits in the middle of `box`. */
export function inCells(
  context: Context,
  rink: Rink,
  box: { width: number; height: number },
  paint: () => void,
): void {
  const { columns, rows } = sizeOf(rink);
  const margin = 0.2;
  const cell = Math.min(box.width / (columns + margin), box.height / (rows + margin));
  context.save();
  context.translate((box.width - cell * columns) / 2, (box.height - cell * rows) / 2);
  context.scale(cell, cell);
  paint();
  context.restore();
}

export function paintRink(context: Context, rink: Rink): void {
  const { columns, rows } = sizeOf(rink);
  // The grid's edge stops the block too, so a level without a border of walls needs a rim.
  const edge = rink.grid.map((row, y) => (y % (rows - 1) ? `${row[0]}${row.at(-1)}` : row));
  if (/[^#]/.test(edge.join(""))) {
    context.strokeStyle = WALL;
    context.lineWidth = 0.09;
    context.beginPath();
    context.roundRect(-0.05, -0.05, columns + 0.1, rows + 0.1, 0.22);
    context.stroke();
  }
  const bars = wallBars(rink);
  const face = context.createLinearGradient(0, 0, columns, rows);
  face.addColorStop(0, "#4a6495");
  face.addColorStop(1, "#34496f");
  const coats = [
    [WALL_SHADE, 0.055],
    [WALL_LIGHT, -0.045],
    [face, -0.015],
  ] as const;
  for (const [paint, drop] of coats) {
    context.save();
    context.translate(0, drop);
    context.fillStyle = paint;
    context.fill(bars);
    context.restore();
  }
  const [studs, even, odd] = [new Path2D(), new Path2D(), new Path2D()];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (isWall(rink, x, y)) studs.roundRect(x + 0.25, y + 0.24, 0.5, 0.5, 0.13);
      else ((x + y) % 2 ? odd : even).roundRect(x + 0.04, y + 0.03, 0.92, 0.92, 0.19);
    }
  }
  for (const [colour, tiles] of [
    [WALL_STUD, studs],
    [ICE[0], odd],
    [ICE[1], even],
  ] as const) {
    context.fillStyle = colour;
    context.fill(tiles);
  }
}

function isWall(rink: Rink, x: number, y: number): boolean {
  return rink.grid[y]?.[x] === "#";
}

/** Neighbouring wall cells join into one thick bar. */
function wallBars(rink: Rink): Path2D {
  const [inset, radius] = [0.07, 0.24];
  const bars = new Path2D();
  const bar = (x: number, y: number, width: number, height: number) =>
    bars.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, radius);
  // Rounds the inside of a bend, between the arms that leave a cell along `across` and `along`.
  const fillet = (x: number, y: number, across: number, along: number) => {
    const [left, top] = [x + 0.5 + across * (0.5 - inset), y + 0.5 + along * (0.5 - inset)];
    bars.moveTo(left, top);
    bars.lineTo(left + across * radius * 1.4, top);
    bars.quadraticCurveTo(left, top, left, top + along * radius * 1.4);
  };
  const { columns, rows } = sizeOf(rink);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const has = (across: number, along: number) => isWall(rink, x + across, y + along);
      if (!has(0, 0)) continue;
      bar(x, y, has(1, 0) ? 2 : 1, 1);
      if (has(0, 1)) bar(x, y, has(1, 0) && has(1, 1) ? 2 : 1, 2);
      for (const [across, along] of DIAGONALS) {
        if (has(across, 0) && has(0, along) && !has(across, along)) fillet(x, y, across, along);
      }
    }
  }
  return bars;
}

export function paintGoal(context: Context, centre: Point): void {
  paintGlow(context, centre, 0.75, GOLD, "55");
  const face = context.createLinearGradient(0, centre.y - 0.3, 0, centre.y + 0.3);
  face.addColorStop(0, "#ffd75e");
  face.addColorStop(1, "#e49b1c");
  context.fillStyle = face;
  fillSquare(context, centre, GOAL_SIZE, 0.15);
  context.fillStyle = "#fffbe8";
  fillStar(context, centre, 0.21);
}

export const BLOCK = new Stamp({ x: 0.85, y: 0.85 }, (context) => {
  const origin = { x: 0, y: 0 };
  paintGlow(context, origin, 0.85, "#2fb4ff", "88");
  const face = context.createRadialGradient(-0.1, -0.12, 0.02, 0, 0, 0.48);
  face.addColorStop(0, "#a5f4ff");
  face.addColorStop(0.45, "#3cc8ff");
  face.addColorStop(1, "#1a6ff0");
  context.fillStyle = face;
  fillSquare(context, origin, BLOCK_SIZE, 0.17);
  context.fillStyle = "#f2fdff";
  context.beginPath();
  context.arc(-0.15, -0.15, 0.06, 0, 2 * Math.PI);
  context.fill();
});

export function fillSquare(context: Context, centre: Point, size: number, radius: number): void {
  context.beginPath();
  context.roundRect(centre.x - size / 2, centre.y - size / 2, size, size, radius);
  context.fill();
}

export function fillStar(context: Context, centre: Point, radius: number): void {
  context.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? radius * 0.46 : radius];
    context.lineTo(centre.x + Math.sin(angle) * reach, centre.y - Math.cos(angle) * reach);
  }
  context.fill();
}

function paintGlow(context: Context, { x, y }: Point, reach: number, hue: string, alpha: string) {
  const glow = context.createRadialGradient(x, y, 0.2, x, y, reach);
  glow.addColorStop(0, hue + alpha);
  glow.addColorStop(1, `${hue}00`);
  context.fillStyle = glow;
  context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
}
