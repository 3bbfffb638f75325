import type { Action, View } from "../../generated/bomber";
import {
  BLOCK,
  type Bomb,
  bombsOf,
  centreOf,
  FLAME,
  FUSE,
  type Heading,
  isBurning,
  type Point,
  positionOf,
  powersOf,
  SPAN,
  WALL,
} from "./arena";
import { cellAt, walk } from "./movement";

/** A player's own future: the server's last word, walked on through the inputs sent since. */
export class Prediction {
  /** Bombs that the player has dropped, and that the server has yet to show. */
  readonly dropped: Bomb[] = [];
  private readonly path: Point[];
  private readonly bombs: Bomb[];

  /** `inputs` are in order of their ticks, and begin with the one in force at the view's. */
  constructor(
    private readonly view: View,
    private readonly seat: number,
    private readonly inputs: readonly Action[],
  ) {
    this.path = [positionOf(view, seat)];
    this.bombs = [...bombsOf(view)];
    this.at(inputs.at(-1)?.tick ?? view.tick);
  }

  at(tick: number): Point {
    const { path, view } = this;
    for (let next = view.tick + path.length; next <= tick; next++) {
      const from = path.at(-1) as Point;
      if (this.inputs.some((input) => input.tick === next && input.bomb)) this.drop(from, next);
      const heading = this.inputs.findLast((input) => input.tick <= next)?.heading ?? "still";
      path.push(this.step(from, heading, next));
    }
    return path[Math.max(0, tick - view.tick)] as Point;
  }

  /** Whether holding `heading` on `tick` would get the player anywhere. */
  leadsSomewhere(heading: Heading, tick: number): boolean {
    const from = this.at(tick - 1);
    const to = this.step(from, heading, tick);
    return to.x !== from.x || to.y !== from.y;
  }

  hasSpareBomb(tick: number): boolean {
    const inUse = this.bombs.filter((bomb) => bomb.owner === this.seat && bomb.due >= tick);
    return inUse.length < powersOf(this.view, this.seat).bombs;
  }

  private canAct(from: Point, tick: number): boolean {
    const { view } = this;
    const cell = cellAt(from);
    const caught = this.bombs.some(
      (bomb) => isBurning(bomb, tick - 1) && bomb.covers.includes(cell),
    );
    return Boolean(view.alive[this.seat]) && !view.decided && tick > view.starts_at && !caught;
  }

  private drop(from: Point, tick: number): void {
    const cell = cellAt(from);
    const taken = this.bombs.some((bomb) => bomb.due >= tick && bomb.cell === cell);
    if (taken || !this.hasSpareBomb(tick) || !this.canAct(from, tick)) return;
    const bomb = { slot: -1, cell, owner: this.seat, due: tick + FUSE, covers: [cell], tips: [] };
    this.bombs.push(bomb);
    this.dropped.push(bomb);
  }

  private step(from: Point, heading: Heading, tick: number): Point {
    if (!this.canAct(from, tick)) return from;
    const { stride, kicks } = powersOf(this.view, this.seat);
    const isTaken = (cell: number) =>
      this.isSolid(cell, tick) || this.bombs.some((bomb) => bomb.cell === cell && bomb.due > tick);
    // A kicked bomb gives way if something could walk on from where it lies.
    const givesWay = (cell: number) =>
      kicks &&
      !this.isSolid(cell, tick) &&
      cellAt(walk(centreOf(cell), heading, SPAN, isTaken)) !== cell;
    return walk(from, heading, stride, (cell) => isTaken(cell) && !givesWay(cell));
  }

  private isSolid(cell: number, tick: number): boolean {
    const tile = this.view.tiles[cell];
    const breaks = (bomb: Bomb) => bomb.due + FLAME <= tick && bomb.covers.includes(cell);
    return tile === WALL || (tile === BLOCK && !this.bombs.some(breaks));
  }
}
