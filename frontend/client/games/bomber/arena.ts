/** The measures of the arena, and how to read a view of it. Tests hold the numbers to the rules'. */
import type { Action, View } from "../../generated/bomber";
import { mix } from "../../kit/easing";

export const WIDTH = 15;
export const HEIGHT = 13;
/** Units of position across a cell. */
export const SPAN = 45;
export const TICK_MILLIS = 50;
/** These two are in ticks. */
export const FUSE = 40;
export const FLAME = 10;

export const FLOOR = ".";
export const WALL = "#";
export const BLOCK = "B";

export type Heading = Action["heading"];
export type Way = Exclude<Heading, "still">;

export const STEPS: Readonly<Record<Way, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Bomb {
  readonly slot: number;
  readonly cell: number;
  readonly owner: number;
  readonly due: number;
  /** The cells of its flames, and the furthest of them in each direction. */
  readonly covers: readonly number[];
  readonly tips: readonly number[];
}

/** A cell's column and row, which is where its centre is drawn. */
export function placeOf(cell: number): Point {
  return { x: cell % WIDTH, y: Math.floor(cell / WIDTH) };
}

export function centreOf(cell: number): Point {
  const { x, y } = placeOf(cell);
  return { x: x * SPAN, y: y * SPAN };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function positionOf(view: View, player: number): Point {
  return { x: view.xs[player] ?? 0, y: view.ys[player] ?? 0 };
}

export function inCells({ x, y }: Point): Point {
  return { x: x / SPAN, y: y / SPAN };
}

export function powersOf(view: View, player: number) {
  const [bombs, reach, stride, kicks] = view.powers[player] as View["powers"][number];
  return { bombs, reach, stride, kicks };
}

/** A view's bombs keep their identity until one changes, and several readers want them each tick. */
const bombsRead = new WeakMap<View["bombs"], readonly Bomb[]>();

export function bombsOf({ bombs }: View): readonly Bomb[] {
  const read = bombsRead.get(bombs) ?? readBombs(bombs);
  bombsRead.set(bombs, read);
  return read;
}

function readBombs(bombs: View["bombs"]): Bomb[] {
  return bombs.flatMap((seen, slot) => {
    if (!seen) return [];
    const [cell, owner, , due, arms] = seen;
    const rays = Object.values(STEPS).map(({ x, y }, arm) =>
      Array.from({ length: arms[arm] ?? 0 }, (_, far) => cell + (far + 1) * (y * WIDTH + x)),
    );
    const tips = rays.map((ray) => ray.at(-1) ?? cell);
    return [{ slot, cell, owner, due, covers: [cell, ...rays.flat()], tips }];
  });
}

export function isBurning(bomb: Bomb, tick: number): boolean {
  return bomb.due <= tick && tick < bomb.due + FLAME;
}
