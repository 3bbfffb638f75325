import type { BoardView, Table, Update } from "../games/contract";
import { watchingTable } from "../games/watching";
import type { ClientMessage, Clock, Frame, Outcome, Recorded, Sync } from "../generated/protocol";
import { MatchClock } from "./clock";
import { type Numbered, Outbox } from "./outbox";
import { applyPatch } from "./patch";

export type AnyUpdate = Update<BoardView, unknown, unknown>;

/** This browser's copy of one match. It outlives reconnects, and so do the inputs that it keeps. */
export class LiveMatch {
  readonly clock = new MatchClock();
  readonly outbox = new Outbox();
  views: BoardView[] = [];
  /** The last word on the clock, and the `performance.now()` time at which its countdown ends. */
  status: Clock;
  countdownEnd = 0;
  roundTrip = 0;
  outcome: Outcome | null = null;
  recorded: Recorded | null = null;
  lastFrame = 0;

  constructor(
    public sync: Sync,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.status = sync.clock;
  }

  get over(): boolean {
    return this.status.state === "over";
  }

  /** Whether several players are on one board. */
  get shared(): boolean {
    return this.views.length < this.sync.seats.length;
  }

  get ownBoard(): number | null {
    return this.shared && this.sync.seat !== null ? 0 : this.sync.seat;
  }

  /** Whether this browser has a board that is still in play. */
  get playing(): boolean {
    return !this.over && this.ownBoard !== null && !this.views[this.ownBoard]?.over;
  }

  replace(sync: Sync, arrival: number): void {
    this.sync = sync;
    this.views = [...sync.views] as BoardView[];
    this.lastFrame = sync.frame;
    this.outbox.restartFrom(sync.applied);
    this.setClock(sync.clock, arrival);
  }

  setClock(status: Clock, arrival: number): void {
    this.status = status;
    this.countdownEnd = arrival + status.countdown;
    if (status.state === "running") {
      this.clock.run(status.time, arrival);
      for (const input of this.outbox.pending) this.post(input);
    } else {
      this.clock.stop(status.time);
    }
  }

  apply([number, time, board, patch, events, applied]: Frame, arrival: number): AnyUpdate {
    this.lastFrame = number;
    this.clock.observe(time, arrival);
    const view = applyPatch(this.views[board] as BoardView, patch);
    this.views[board] = view;
    const seq = this.sync.seat === null ? undefined : applied[this.sync.seat];
    return { view, events, time, answered: seq === undefined ? [] : this.outbox.answer(seq) };
  }

  /** The match as one of its boards sees it. */
  tableAt(board: number): Table<unknown> {
    const { mode, level, seats, seat } = this.sync;
    const watching = watchingTable({
      mode,
      level,
      seats: this.shared ? seats : seats.slice(board, board + 1),
      time: (instant) => this.clock.time(instant),
    });
    if (board !== this.ownBoard) return watching;
    const match = this;
    return {
      ...watching,
      seat: this.shared ? seat : 0,
      get active() {
        return match.clock.running;
      },
      get pending() {
        return match.outbox.pending;
      },
      get roundTrip() {
        return match.roundTrip;
      },
      send: (action, at = this.clock.time()) =>
        this.post(this.outbox.add(action, Math.max(0, Math.round(at)))),
      restart: (next) => this.send({ type: "restart", level: next ?? null }),
    };
  }

  private post(input: Numbered): void {
    this.send({ type: "input", match: this.sync.match, ...input });
  }
}
