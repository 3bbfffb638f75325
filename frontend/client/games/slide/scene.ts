/** The picture on the canvas, which follows the position a few animations behind. */
import type { Rink } from "../../generated/slide";
import { type Frame, Layer } from "../../kit/canvas";
import { easeOut, mix, overshoot, progress } from "../../kit/easing";
import type { Direction } from "../../kit/keys";
import { prefersStillness } from "../../kit/preferences";
import { Press } from "../../kit/stamps";
import { BLOCK, CYAN, centreOf, inCells, type Point, paintGoal, paintRink } from "./art";
import { Glitter, paintStreak } from "./glitter";
import { type Step, Timeline } from "./timeline";

const WAYS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};
const RECOIL_MILLIS = 220;

export class Scene {
  /** Directions to point out around the block, for someone who has never played. */
  pointers: readonly Direction[] = [];
  private readonly timeline = new Timeline();
  private readonly glitter = new Glitter();
  private readonly ice = new Layer();
  private rink: Rink | null = null;
  private block: Point = { x: 0, y: 0 };
  private launch: Point | null = null;
  private recoil: { way: Point; since: number } | null = null;
  private entrance = 1;

  show(rink: Rink, at: number): void {
    this.timeline.clear();
    this.glitter.clear();
    this.place(rink, at);
    this.entrance = 1;
  }

  slide(rink: Rink, from: number, to: number, direction: Direction, landed: () => void): void {
    const [start, end] = [centreOf(rink, from), centreOf(rink, to)];
    this.add({
      millis: 60 + 45 * Math.sqrt(Math.hypot(end.x - start.x, end.y - start.y)),
      pose: (share) => {
        this.launch = share < 1 ? start : null;
        this.block = between(start, end, share * mix(0.55, 1, share));
      },
      done: () => {
        landed();
        if (prefersStillness()) return;
        this.bump(direction);
        this.glitter.streak(start, end);
        if (to === rink.goal) this.glitter.fanfare(end);
        else this.glitter.chips(end, WAYS[direction]);
      },
    });
  }

  /** Lifts the block straight back, for undo and reset. */
  rewind(rink: Rink, from: number, to: number): void {
    const [start, end] = [centreOf(rink, from), centreOf(rink, to)];
    this.add({
      millis: 140,
      pose: (share) => {
        this.block = between(start, end, easeOut(share));
      },
    });
  }

  bump(direction: Direction): void {
    if (!prefersStillness()) this.recoil = { way: WAYS[direction], since: performance.now() };
  }

  /** Brings on another level, after `delay` in which to enjoy the last. */
  enter(rink: Rink, delay: number): void {
    this.add({ millis: delay, done: () => this.place(rink, rink.start) });
    this.add({
      millis: 240,
      pose: (share) => {
        this.entrance = share;
      },
    });
  }

  /** Returns whether anything is still moving. */
  paint(frame: Frame): boolean {
    const { context, instant } = frame;
    this.timeline.advance(instant);
    const { rink } = this;
    if (!rink) return false;
    this.ice.setPose(mix(0.25, 1, easeOut(this.entrance)));
    this.ice.show(frame, rink, (layer) =>
      inCells(layer.context, rink, layer, () => {
        paintRink(layer.context, rink);
        paintGoal(layer.context, centreOf(rink, rink.goal));
      }),
    );
    let glitters = false;
    inCells(context, rink, frame, () => {
      const press = new Press(context);
      glitters = this.glitter.paint(press, instant);
      this.paintPointers(context);
      this.paintPlayer(press, instant, centreOf(rink, rink.goal));
    });
    return glitters || this.timeline.busy || this.recoil !== null;
  }

  /** For a board that shows something else in its place. */
  hide(): void {
    this.ice.remove();
  }

  private add(step: Step): void {
    this.timeline.add(prefersStillness() ? { ...step, millis: 0 } : step, performance.now());
  }

  private place(rink: Rink, at: number): void {
    this.rink = rink;
    this.block = centreOf(rink, at);
    this.launch = this.recoil = null;
  }

  private paintPlayer(press: Press, instant: number, goal: Point): void {
    const { block, launch, recoil } = this;
    // On the goal the block settles in, so that the gold still shows around it.
    const seated = block.x === goal.x && block.y === goal.y;
    const size = (seated ? 0.66 : 1) * mix(0.2, 1, overshoot(this.entrance));
    let [way, squash] = [{ x: 0, y: 0 }, 0];
    if (recoil) {
      const age = progress(instant, recoil.since, RECOIL_MILLIS);
      [way, squash] = [recoil.way, 0.3 * Math.cos(age * 5) * (1 - age)];
      if (age === 1) this.recoil = null;
    }
    if (launch) {
      paintStreak(press, launch, block);
      way = { x: Math.sign(block.x - launch.x), y: Math.sign(block.y - launch.y) };
      squash = -0.18;
    }
    const along = squash * (Math.abs(way.x) - Math.abs(way.y));
    const centre = { x: block.x + way.x * squash * 0.6, y: block.y + way.y * squash * 0.6 };
    press.stamp(BLOCK, centre.x, centre.y, size * (1 - along), size * (1 + along));
  }

  private paintPointers(context: CanvasRenderingContext2D): void {
    if (!this.pointers.length) return;
    context.strokeStyle = CYAN;
    context.lineWidth = 0.08;
    for (const direction of this.pointers) {
      const { x, y } = WAYS[direction];
      const tip = { x: this.block.x + x * 1.05, y: this.block.y + y * 1.05 };
      context.beginPath();
      context.moveTo(tip.x - (x + y) * 0.18, tip.y - (y + x) * 0.18);
      context.lineTo(tip.x, tip.y);
      context.lineTo(tip.x - (x - y) * 0.18, tip.y - (y - x) * 0.18);
      context.stroke();
    }
  }
}

function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}
