/** Turns presses into actions at once, and holds back those that must wait for the server. */
import type { Mode } from "../../generated/protocol";
import type { Action, GameEvent, View } from "../../generated/slide";
import type { Table } from "../contract";
import {
  after,
  forecast,
  isDirection,
  isWon,
  type Move,
  type Position,
  positionIn,
} from "./position";

/** What the pilot wants shown. */
export interface Display {
  moved(move: Move, from: Position, to: Position): void;
  blocked(move: Move): void;
  /** The position is not the one that the moves so far led to. */
  jumped(position: Position | null): void;
}

/** A restart that the server has not answered by then was turned down, or lost. */
const RESTART_PATIENCE = 5000;

export function presentsEnding(mode: Mode): boolean {
  return mode.id === "level";
}

export class Pilot {
  /** The last view, with every pending action on top. */
  position: Position | null;
  private waiting: Move[] = [];
  private restartedAt: number | null = null;

  constructor(
    public table: Table<Action>,
    public view: View,
    private readonly display: Display,
  ) {
    this.position = this.expected();
  }

  get restarting(): boolean {
    return this.restartedAt !== null;
  }

  get maySkip(): boolean {
    return this.table.time() >= (this.position?.sprint?.skipFrom ?? Number.POSITIVE_INFINITY);
  }

  /** Returns whether the press counts. During a pause or a countdown it does not. */
  press(move: Move): boolean {
    if (performance.now() - (this.restartedAt ?? Number.POSITIVE_INFINITY) > RESTART_PATIENCE) {
      this.restartedAt = null;
      this.waiting = [];
    }
    if (!this.table.active && !this.isAtEnding()) return false;
    this.waiting.push(move);
    this.drain();
    return true;
  }

  /** Another match, or the same one afresh. Presses made on the way to it still count. */
  begin(table: Table<Action>, view: View): void {
    if (!presentsEnding(table.mode)) this.waiting = [];
    this.table = table;
    this.view = view;
    this.restartedAt = null;
    this.position = this.expected();
  }

  update(view: View, events: readonly GameEvent[]): void {
    this.view = view;
    if (this.table.seat === null) for (const { move } of events) this.follow(move);
    const [shown, expected] = [this.position, this.expected()];
    this.position = expected;
    if (shown?.at !== expected?.at || shown?.finished !== expected?.finished) {
      this.display.jumped(expected);
    }
    this.drain();
  }

  drain(): void {
    while (this.waiting[0] && !this.restarting && this.attempt(this.waiting[0])) {
      this.waiting.shift();
    }
  }

  /** Returns false if the move must wait. */
  private attempt(move: Move): boolean {
    if (this.isAtEnding()) return this.leaveEnding(move);
    const { position, table } = this;
    if (!position || !table.active) return false;
    const next = move === "skip" && !this.maySkip ? "unchanged" : after(position, move);
    if (next === "undealt") return false;
    if (next === "unchanged") {
      this.display.blocked(move);
    } else {
      table.send({ move });
      this.follow(move);
    }
    return true;
  }

  private follow(move: Move): void {
    const from = this.position;
    const to = from && after(from, move);
    if (!from || !to || typeof to === "string") return;
    this.position = to;
    this.display.moved(move, from, to);
  }

  private isAtEnding(): boolean {
    const { table, position } = this;
    if (table.seat === null || !presentsEnding(table.mode)) return false;
    return this.view.over || (position !== null && isWon(position));
  }

  private leaveEnding(move: Move): boolean {
    // Restarting before the server has the winning move would throw the win away.
    if (!this.view.over) return false;
    if (move === "undo" || move === "skip") return true;
    const advances = isDirection(move) && this.view.stars.length > 0;
    this.restartedAt = performance.now();
    this.table.restart(advances ? this.table.level?.next : undefined);
    return true;
  }

  private expected(): Position | null {
    const position = positionIn(this.view);
    const pending = this.view.over ? [] : this.table.pending.map((sent) => sent.action.move);
    return position && forecast(position, pending);
  }
}
