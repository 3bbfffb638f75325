/** Everything that can kill, and the warnings of it. `time` is in ticks and their fractions. */
import { clamp, easeOut } from "../../../kit/easing";
import type { Stamp } from "../../../kit/stamps";
import { type Bomb, between, FLAME, FUSE, type Point, placeOf } from "../arena";
import { at, box, type Context, HALF_CELL, INK, ORIGIN, oval, pen } from "./brush";

/** From the outside in: each layer's colour, and its width in cells. */
const FIRE = [
  ["#ff5a3d38", 1.3],
  ["#ff4a2d", 0.96],
  ["#ff9a24", 0.78],
  ["#ffdc55", 0.57],
  ["#fffbe6", 0.35],
] as const;
const PUFFS_A_CELL = 3;

/** Marks each cell that a bomb will burn. The mark grows to fill the cell as its time runs out. */
export function paintReach(context: Context, bombs: readonly Bomb[], time: number): void {
  const marked = new Set<number>();
  for (const { covers, due } of bombs.toSorted((one, other) => one.due - other.due)) {
    const cells = covers.filter((cell) => !marked.has(cell));
    for (const cell of cells) marked.add(cell);
    const urgency = clamp(1 - (due - time) / FUSE) ** 2;
    context.globalAlpha = 0.34 + 0.2 * urgency;
    paintSquares(context, "#ff2e4d", cells, 0.47, 0.16);
    context.globalAlpha = 0.7 + 0.2 * urgency;
    paintSquares(context, "#ff5d5d", cells, 0.09 + 0.33 * urgency, 0.09);
  }
  context.globalAlpha = 1;
}

function paintSquares(
  context: Context,
  colour: string,
  cells: readonly number[],
  half: number,
  radius: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  for (const cell of cells) {
    const { x, y } = placeOf(cell);
    context.roundRect(x - half, y - half, 2 * half, 2 * half, radius);
  }
  context.fill();
}

export function paintDoomed(stamp: Stamp, cells: readonly number[]): void {
  for (const cell of cells) {
    stamp("doomed", placeOf(cell), HALF_CELL, (context) => {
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
  }
}

/** A firework shell with its owner's band. `left` is the ticks until it goes off. */
export function paintBomb(
  context: Context,
  stamp: Stamp,
  place: Point,
  colour: string,
  left: number,
): void {
  const burnt = clamp(1 - left / FUSE);
  const beat = Math.sin(burnt * burnt * 26 + burnt * 8);
  const paint = () => {
    const [tipX, tipY] = [0.34 - 0.16 * burnt, -0.52 + 0.17 * burnt];
    pen(context, "#f3dcae", 0.07);
    context.beginPath();
    context.moveTo(0.1, -0.24);
    context.quadraticCurveTo(0.16, -0.44, tipX, tipY);
    context.stroke();
    const casing = burnt > 0.75 ? "#8f1230" : INK;
    stamp(`shell ${casing} ${colour}`, ORIGIN, HALF_CELL, (blank) =>
      paintShell(blank, casing, colour),
    );
    oval(context, "#ffa62e99", tipX, tipY, 0.16 + 0.04 * Math.sin(left * 3));
    oval(context, "#fffbe0", tipX, tipY, 0.075);
  };
  at(context, place, paint, 1 + (0.03 + 0.07 * burnt) * beat);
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
  const fires = blasts.map((blast) => ({ blast, puffs: puffsOf(blast, time) }));
  for (const [colour, width] of FIRE) {
    context.fillStyle = colour;
    context.beginPath();
    for (const { blast, puffs } of fires) {
      const age = (time - blast.due) / FLAME;
      // Flames kill until their last tick, so they cool from the inside and stay broad outside.
      const cooling = 1 - clamp(1.25 - width) * age ** 3;
      const size = width * (0.7 + 0.3 * easeOut(clamp(age * 7))) * cooling;
      for (const { x, y, swell } of puffs) {
        const radius = (size * swell) / 2;
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
      }
    }
    context.fill();
  }
}

/** Balls of fire along each arm, which billow outward from the bomb. */
function puffsOf({ cell, tips }: Bomb, time: number): (Point & { swell: number })[] {
  const centre = placeOf(cell);
  const arms = tips.map(placeOf).flatMap((tip, arm) => {
    const count = PUFFS_A_CELL * (Math.abs(tip.x - centre.x) + Math.abs(tip.y - centre.y));
    return Array.from({ length: count }, (_, index) => {
      const { x, y } = between(centre, tip, (index + 1) / count);
      const phase = index * 1.9 - time * 1.1 + cell + arm;
      const sway = 0.06 * Math.sin(phase * 0.7 + index);
      return { x: x + sway, y: y - sway, swell: 0.94 + 0.14 * Math.sin(phase) };
    });
  });
  return [{ ...centre, swell: 1.3 }, ...arms];
}
