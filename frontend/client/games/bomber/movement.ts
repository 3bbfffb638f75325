/** The one rule that is written twice: a copy of movement.py, tested against vectors from it. */
import { HEIGHT, type Heading, type Point, SPAN, STEPS, WIDTH } from "./arena";

const HALF = (SPAN - 1) / 2;
const CORNER_HELP = 7;

function nearest(position: number): number {
  return Math.floor((position + HALF) / SPAN);
}

export function cellAt({ x, y }: Point): number {
  return nearest(y) * WIDTH + nearest(x);
}

/** Where one tick takes a player. Only entering a cell is ever barred, never leaving it. */
export function walk(
  from: Point,
  heading: Heading,
  stride: number,
  isBarred: (cell: number) => boolean,
): Point {
  if (heading === "still") return from;
  const isOpen = (column: number, row: number) =>
    column >= 0 && column < WIDTH && row >= 0 && row < HEIGHT && !isBarred(row * WIDTH + column);
  const { x, y } = from;
  const { x: dx, y: dy } = STEPS[heading];
  const [column, row] = [nearest(x), nearest(y)];
  const [offX, offY] = [x - column * SPAN, y - row * SPAN];
  const clear = isOpen(column + dx, row + dy);
  const aside = dx ? offY : offX;

  if (aside === 0) {
    const ahead = clear ? stride : Math.min(stride, Math.max(0, -offX * dx - offY * dy));
    return { x: x + dx * ahead, y: y + dy * ahead };
  }

  const [leanX, leanY] = dx ? [0, Math.sign(aside)] : [Math.sign(aside), 0];
  if (clear) {
    const slide = Math.min(stride, Math.abs(aside));
    const ahead = stride - slide;
    return { x: x - leanX * slide + dx * ahead, y: y - leanY * slide + dy * ahead };
  }
  const helped =
    Math.abs(aside) >= CORNER_HELP &&
    isOpen(column + leanX, row + leanY) &&
    isOpen(column + leanX + dx, row + leanY + dy);
  return helped ? { x: x + leanX * stride, y: y + leanY * stride } : from;
}
