import type { Action, View } from "../../generated/bomber";
import { clamp } from "../../kit/easing";
import type { Table } from "../contract";
import { between, type Heading, type Point, TICK_MILLIS, type Way } from "./arena";
import { Prediction } from "./prediction";

/** The pilot's clock leads by the round trip and a margin for jitter, which grows with it. */
const MARGIN_MILLIS = 35;
const MARGIN_SHARE = 0.2;
const MOST_LEAD_MILLIS = 1000;
/** A changing delay speeds or slows the clock by this share at most, so that it never jumps. */
const SLEW = 0.15;
/** With no word from the server for longer than the lead and this many ticks, the player waits. */
const PATIENCE = 8;
const CORRECTION_HALF_LIFE_MILLIS = 45;
const NO_ERROR: Point = { x: 0, y: 0 };

/**
 * Steers this browser's player. It runs ahead of the server, so that each input arrives in time
 * for the tick that it names, and what was drawn at once turns out to be what happened.
 */
export class Pilot {
  prediction: Prediction;
  /** The pilot's clock, in ticks and their fractions. */
  time: number;
  private inputs: Action[] = [];
  /** Unknown until one is sent: the server may hold a heading from before a reload. */
  private sent: Heading | null = null;
  private lead = 0;
  private instant: number | undefined;
  /** How far the player is drawn from the prediction. It absorbs each correction, and fades. */
  private error = NO_ERROR;

  constructor(
    private readonly table: Table<Action>,
    readonly seat: number,
    private view: View,
  ) {
    this.prediction = new Prediction(view, seat, []);
    this.time = view.tick;
  }

  get heading(): Heading {
    return this.sent ?? "still";
  }

  /** Where to draw the player. */
  get position(): Point {
    const { x, y } = this.predicted();
    return { x: x + this.error.x, y: y + this.error.y };
  }

  /** Move the clock on to a `performance.now()` time. */
  advance(instant: number): void {
    const { table } = this;
    const elapsed = instant - (this.instant ?? Number.NEGATIVE_INFINITY);
    this.instant = instant;
    const wanted = Math.min(table.roundTrip * (1 + MARGIN_SHARE) + MARGIN_MILLIS, MOST_LEAD_MILLIS);
    this.lead += clamp(wanted - this.lead, -elapsed * SLEW, elapsed * SLEW);
    this.error = between(NO_ERROR, this.error, 0.5 ** (elapsed / CORRECTION_HALF_LIFE_MILLIS));
    if (table.active) this.time = Math.max(this.time, this.clockAt(instant));
  }

  /** Hold the first of `wishes` that leads anywhere, so that two keys together round a corner. */
  steer(wishes: readonly Way[], instant: number): void {
    const tick = this.nextTick(instant);
    const useful = wishes.find((way) => this.prediction.leadsSomewhere(way, tick));
    const heading = useful ?? wishes[0] ?? "still";
    if (heading === this.sent) return;
    // Part of this tick's step is already on the screen, and stopping now would take it back.
    this.send({ tick: heading === "still" ? tick + 1 : tick, heading, bomb: false });
  }

  /** Returns whether a bomb appears. The server is asked either way, since it knows best. */
  dropBomb(instant: number): boolean {
    const before = this.prediction.dropped.length;
    this.send({ tick: this.nextTick(instant), heading: this.heading, bomb: true });
    return this.prediction.dropped.length > before;
  }

  update(view: View): void {
    const newRound = view.starts_at !== this.view.starts_at;
    this.view = view;
    const inForce = this.inputs.findLastIndex((input) => input.tick <= view.tick);
    this.predictFrom(this.inputs.slice(Math.max(inForce, 0)));
    if (newRound) this.error = NO_ERROR;
  }

  /** What the server holds is no longer certain, so the heading is sent again. */
  forgetRefused(): void {
    this.sent = null;
  }

  private clockAt(instant: number): number {
    const furthest = this.view.tick + this.lead / TICK_MILLIS + PATIENCE;
    return Math.min((this.table.time(instant) + this.lead) / TICK_MILLIS, furthest);
  }

  private nextTick(instant: number): number {
    return Math.floor(Math.max(this.time, this.clockAt(instant))) + 1;
  }

  private send(action: Action): void {
    if (!this.table.active) return;
    const input = { ...action, tick: Math.max(action.tick, this.inputs.at(-1)?.tick ?? 0) };
    this.sent = input.heading;
    this.table.send(input);
    this.predictFrom([...this.inputs, input]);
  }

  private predictFrom(inputs: Action[]): void {
    const drawn = this.position;
    this.inputs = inputs;
    this.prediction = new Prediction(this.view, this.seat, inputs);
    const now = this.predicted();
    this.error = { x: drawn.x - now.x, y: drawn.y - now.y };
  }

  private predicted(): Point {
    const tick = Math.floor(this.time);
    return between(this.prediction.at(tick), this.prediction.at(tick + 1), this.time - tick);
  }
}
