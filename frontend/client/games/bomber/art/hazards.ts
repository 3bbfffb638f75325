/** Everything that can kill, and the warnings of it. `time` is in ticks and their fractions. */
import { clamp, easeOut } from "../../../kit/easing";
import { type Press, Stamp, stampSet } from "../../../kit/stamps";
import { type Bomb, FLAME, FUSE, type Point, placeOf } from "../arena";
import { box, type Context, HALF_CELL, INK, oval, pen } from "./brush";

/** From the outside in: each layer's colour, and its width in cells. */
const GLOW = ["#ff5a3d38", 1.3] as const;
const FIRE = [
  ["#ff4a2d", 0.96],
  ["#ff9a24", 0.78],
  ["#ffdc55", 0.57],
  ["#fffbe6", 0.35],
] as const;
/** Dashes this short are balls, given round ends. Two gaps keep them from looking regular. */
const PUFFS = [0.01, 0.55, 0.01, 0.8];
const URGENCIES = 16;
/** The share of its fuse after which a shell glows. */
const NEARLY_BURNT = 0.75;

const MARKS = Array.from({ length: URGENCIES + 1 }, (_, step) => {
  const urgency = step / URGENCIES;
  const half = 0.09 + 0.33 * urgency;
  return new Stamp(HALF_CELL, (context) => {
    context.globalAlpha = 0.34 + 0.2 * urgency;
    box(context, "#ff2e4d", [-0.47, -0.47, 0.94, 0.94], 0.16);
    context.globalAlpha = 0.7 + 0.2 * urgency;
    box(context, "#ff5d5d", [-half, -half, 2 * half, 2 * half], 0.09);
  });
});

const DOOMED = new Stamp(HALF_CELL, (context) => {
  box(context, "#ffd23d", [-0.47, -0.47, 0.94, 0.94], 0.1);
  context.clip();
  pen(context, INK, 0.2);
  context.beginPath();
  for (const shift of [-0.5, 0, 0.5]) {
    context.moveTo(shift - 0.6, 0.6);
    context.lineTo(shift + 0.6, -0.6);
  }
  context.stroke();
});

/** Its origin is its tip. */
const CORD = new Stamp(HALF_CELL, (context) => {
  pen(context, "#f3dcae", 0.07);
  context.beginPath();
  context.moveTo(-0.24, 0.28);
  context.quadraticCurveTo(-0.18, 0.08, 0, 0);
  context.stroke();
});

const SPARK = new Stamp({ x: 0.2, y: 0.2 }, (context) => {
  oval(context, "#ffa62e99", 0, 0, 0.16);
  oval(context, "#fffbe0", 0, 0, 0.075);
});

const shellsOf = stampSet((band: string) => ({
  cool: new Stamp(HALF_CELL, (context) => paintShell(context, INK, band)),
  hot: new Stamp(HALF_CELL, (context) => paintShell(context, "#8f1230", band)),
}));

export function hazardStamps(colours: readonly string[]): Stamp[] {
  return [CORD, SPARK, ...MARKS, ...colours.flatMap((band) => Object.values(shellsOf(band)))];
}

/** Marks each cell that a bomb will burn. The mark grows to fill the cell as its time runs out. */
export function paintReach(press: Press, bombs: readonly Bomb[], time: number): void {
  const marked = new Set<number>();
  for (const { covers, due } of bombs.toSorted((one, other) => one.due - other.due)) {
    const mark = MARKS[Math.round(URGENCIES * clamp(1 - (due - time) / FUSE) ** 2)] as Stamp;
    for (const cell of covers) {
      if (marked.has(cell)) continue;
      marked.add(cell);
      const { x, y } = placeOf(cell);
      press.stamp(mark, x, y);
    }
  }
}

export function paintDoomed(press: Press, cells: readonly number[]): void {
  for (const { x, y } of cells.map(placeOf)) press.stamp(DOOMED, x, y);
}

/** A firework shell with its owner's band. `left` is the ticks until it goes off. */
export function paintBomb(press: Press, { x, y }: Point, colour: string, left: number): void {
  const burnt = clamp(1 - left / FUSE);
  const size = 1 + (0.03 + 0.07 * burnt) * Math.sin(burnt * burnt * 26 + burnt * 8);
  // The cord shortens by sliding in behind the shell.
  const tipX = x + size * (0.34 - 0.16 * burnt);
  const tipY = y + size * (-0.52 + 0.17 * burnt);
  press.stamp(CORD, tipX, tipY, size);
  press.stamp(shellsOf(colour)[burnt > NEARLY_BURNT ? "hot" : "cool"], x, y, size);
  press.stamp(SPARK, tipX, tipY, size * (1 + 0.25 * Math.sin(left * 3)));
}

function paintShell(context: Context, casing: string, band: string): void {
  oval(context, "#00000055", 0, 0.34, 0.34, 0.12);
  oval(context, "#fff4e0", 0, 0.04, 0.4);
  oval(context, casing, 0, 0.04, 0.35);
  pen(context, band, 0.1);
  context.beginPath();
  context.arc(0, -0.34, 0.52, 1.02, Math.PI - 1.02);
  context.stroke();
  oval(context, "#ffffffaa", -0.13, -0.11, 0.08, 0.06);
}

/** Layer by layer across all the blasts, so that a chain reads as one fire. */
export function paintFlames(context: Context, blasts: readonly Bomb[], time: number): void {
  if (!blasts.length) return;
  const fires = firesOf(blasts, time);
  const stroke = (width: number, swell: number) => {
    for (const { arms, age } of fires) {
      // Flames kill until their last tick, so they cool from the inside and stay broad outside.
      const cooling = 1 - clamp(1.25 - width) * age ** 3;
      context.lineWidth = swell * width * (0.7 + 0.3 * easeOut(clamp(age * 7))) * cooling;
      context.stroke(arms);
    }
  };
  pen(context, GLOW[0], 1);
  stroke(GLOW[1], 1);
  // The puffs billow outward from each bomb.
  context.lineDashOffset = -0.2 * time;
  for (const [colour, width] of FIRE) {
    context.strokeStyle = colour;
    context.setLineDash(PUFFS);
    stroke(width, 1.1);
    context.setLineDash([]);
    stroke(width, 0.86);
  }
}

/** Blasts that began together are one shape. */
function firesOf(blasts: readonly Bomb[], time: number): { arms: Path2D; age: number }[] {
  const byStart = new Map<number, Path2D>();
  for (const { cell, tips, due } of blasts) {
    const arms = byStart.get(due) ?? new Path2D();
    const centre = placeOf(cell);
    arms.moveTo(centre.x + 0.14, centre.y);
    arms.arc(centre.x, centre.y, 0.14, 0, 2 * Math.PI);
    for (const tip of tips) {
      if (tip === cell) continue;
      const { x, y } = placeOf(tip);
      arms.moveTo(centre.x, centre.y);
      arms.lineTo(x, y);
    }
    byStart.set(due, arms);
  }
  return Array.from(byStart, ([due, arms]) => ({ arms, age: (time - due) / FLAME }));
}
