/** Everything that can kill, and the warnings of it. `time` is in ticks and their fractions. */
import { clamp, easeOut } from "../../../kit/easing";
import { type Bomb, FLAME, FUSE, type Point, placeOf } from "../arena";
import { at, box, type Context, INK, oval, pen } from "./brush";

/** From the outside in: each layer's colour, and its width in cells. */
const FIRE = [
  ["#ff3d6e44", 1.14],
  ["#ff4a3d", 0.88],
  ["#ffa62e", 0.66],
  ["#ffe66b", 0.44],
  ["#ffffff", 0.2],
] as const;

/** Marks each cell that a bomb will burn. The mark grows to fill the cell as its time runs out. */
export function paintReach(context: Context, bombs: readonly Bomb[], time: number): void {
  const dues = new Map<number, number>();
  for (const { covers, due } of bombs) {
    for (const cell of covers) dues.set(cell, Math.min(due, dues.get(cell) ?? due));
  }
  for (const [cell, due] of dues) {
    const { x, y } = placeOf(cell);
    const urgency = clamp(1 - (due - time) / FUSE) ** 2;
    const half = 0.09 + 0.33 * urgency;
    context.globalAlpha = 0.34 + 0.2 * urgency;
    box(context, "#ff2e4d", [x - 0.47, y - 0.47, 0.94, 0.94], 0.16);
    context.globalAlpha = 0.7 + 0.2 * urgency;
    box(context, "#ff5d5d", [x - half, y - half, 2 * half, 2 * half], 0.09);
  }
  context.globalAlpha = 1;
}

export function paintDoomed(context: Context, cells: readonly number[]): void {
  for (const cell of cells) {
    at(context, placeOf(cell), () => {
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
export function paintBomb(context: Context, place: Point, colour: string, left: number): void {
  const burnt = clamp(1 - left / FUSE);
  const beat = Math.sin(burnt * burnt * 26 + burnt * 8);
  const paint = () => {
    oval(context, "#00000055", 0, 0.34, 0.34, 0.12);
    const [tipX, tipY] = [0.34 - 0.16 * burnt, -0.52 + 0.17 * burnt];
    pen(context, "#f3dcae", 0.07);
    context.beginPath();
    context.moveTo(0.1, -0.24);
    context.quadraticCurveTo(0.16, -0.44, tipX, tipY);
    context.stroke();
    oval(context, "#fff4e0", 0, 0.04, 0.4);
    oval(context, burnt > 0.75 ? "#8f1230" : INK, 0, 0.04, 0.35);
    pen(context, colour, 0.1);
    context.beginPath();
    context.arc(0, -0.34, 0.52, 1.02, Math.PI - 1.02);
    context.stroke();
    oval(context, "#ffffffaa", -0.13, -0.11, 0.08, 0.06);
    oval(context, "#ffa62e99", tipX, tipY, 0.16 + 0.04 * Math.sin(left * 3));
    oval(context, "#fffbe0", tipX, tipY, 0.075);
  };
  at(context, place, paint, 1 + (0.03 + 0.07 * burnt) * beat);
}

/** Layer by layer across all the blasts, so that a chain reads as one fire. */
export function paintFlames(context: Context, blasts: readonly Bomb[], time: number): void {
  for (const [colour, width] of FIRE) {
    for (const { cell, covers, tips, due } of blasts) {
      const age = (time - due) / FLAME;
      // Flames kill until their last tick, so they stay broad almost to the end.
      const size = width * (0.6 + 0.4 * easeOut(clamp(age * 7))) * (1 - 0.7 * age ** 6);
      const centre = placeOf(cell);
      pen(context, colour, size * 0.86);
      context.beginPath();
      for (const tip of tips.map(placeOf)) {
        context.moveTo(centre.x, centre.y);
        context.lineTo(tip.x, tip.y);
      }
      context.stroke();
      context.fillStyle = colour;
      context.beginPath();
      for (const covered of covers) {
        const { x, y } = placeOf(covered);
        const swell = covered === cell ? 1.25 : 1 + 0.13 * Math.sin(time * 1.3 + covered * 2.4);
        context.moveTo(x, y);
        context.arc(x, y, (size * swell) / 2, 0, 2 * Math.PI);
      }
      context.fill();
    }
  }
}
