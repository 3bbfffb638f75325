/** Plays the server's events on the pile one step at a time, so that a chain can be followed. */
import type { Absorbed, Cleared, GameEvent, Landed, View } from "../../generated/merge";
import type { Effects } from "./effects";
import { COLUMNS, cellCentre } from "./layout";
import { Pile } from "./pile";
import { type Beat, Script } from "./script";
import { sounds } from "./sounds";
import { type Place, Sprites } from "./sprites";

/** How long each step shows, in milliseconds, when nothing is waiting. */
const LASTS = { land: 50, pull: 110, pop: 190, settle: 150, flash: 200, burst: 170, rise: 200 };

export class Playback {
  readonly pile: Pile;
  readonly sprites = new Sprites();
  /** The view that the steps have reached, and the score within the move that is playing. */
  shown: View;
  score: number;
  /** Blocks on their way into the one that absorbs them. */
  absorbed: Place[] = [];
  /** Rows that have risen on the server, and not yet here. */
  risesDue = 0;
  private readonly script = new Script();
  private updatesDue = 0;

  constructor(
    view: View,
    private readonly effects: Effects,
  ) {
    this.pile = new Pile(view);
    this.shown = view;
    this.score = view.score;
  }

  /** How many steps are waiting to be played. */
  get backlog(): number {
    return this.script.length;
  }

  /** `own` is how many of the moves in `events` were made here, and so are already in flight. */
  follow(view: View, events: readonly GameEvent[], own: number): void {
    if (own) this.pile.answer(own, view);
    for (const event of events) {
      if (event.kind === "land" && !own) this.script.add(() => this.launchForAnother(event, view));
      this.script.add(...this.beatsOf(event));
    }
    this.updatesDue++;
    this.script.add(() => this.arrive(view));
  }

  /** Returns whether there is more to play. It hurries for each move or update that waits. */
  run(elapsed: number, impatient: boolean): boolean {
    const waiting = Math.max(this.pile.inFlight, this.updatesDue - 1) + (impatient ? 1 : 0);
    return this.script.run(elapsed * (1 + 1.5 * waiting));
  }

  private beatsOf(event: GameEvent): Beat[] {
    switch (event.kind) {
      case "land":
        return [() => this.land(event)];
      case "absorb":
        return [() => this.pull(event), () => this.pop(event)];
      case "settle":
        return [() => (this.pile.settle(event.columns) ? LASTS.settle : 0)];
      case "clear":
        return [() => this.flash(event), () => this.burst(event)];
      case "rise":
        this.risesDue++;
        return [() => this.rise(event.numbers)];
      case "attack":
        return [() => this.attack()];
      default:
        return [];
    }
  }

  private launchForAnother(event: Landed, view: View): number {
    this.pile.launch(event);
    this.pile.answer(1, view);
    sounds.move();
    return 0;
  }

  private land(event: Landed): number {
    const block = this.pile.land(event);
    this.score += event.points;
    return this.sprites.timeToFall(block, cellCentre(event.column, event.row).y) + LASTS.land;
  }

  private pull(event: Absorbed): number {
    const into = cellCentre(event.column, event.row);
    this.absorbed = this.pile
      .absorb(event)
      .map((block) => ({ block, ...into, size: 0.8, depth: -0.2 }));
    return LASTS.pull;
  }

  private pop(event: Absorbed): number {
    const block = this.pile.blockAt(event.column, event.row);
    if (block) block.number = event.number;
    this.absorbed = [];
    this.sprites.excite(block, "pop");
    this.score += event.points;
    this.effects.merged(event);
    return LASTS.pop;
  }

  private flash({ rows }: Cleared): number {
    for (const { block } of this.cellsIn(rows)) this.sprites.excite(block, "flash");
    sounds.clear(rows.length);
    return LASTS.flash;
  }

  private burst(event: Cleared): number {
    this.effects.cleared(event, this.cellsIn(event.rows));
    this.pile.clear(event.rows);
    this.score += event.points;
    return LASTS.burst;
  }

  private rise(numbers: number[]): number {
    this.risesDue--;
    this.pile.rise(numbers);
    this.effects.rose();
    return LASTS.rise;
  }

  private attack(): number {
    this.effects.attacked();
    return 0;
  }

  private arrive(view: View): number {
    this.updatesDue--;
    this.pile.correct(view);
    if (view.over && !this.shown.over) this.effects.ended(view);
    this.shown = view;
    this.score = view.score;
    return 0;
  }

  private cellsIn(rows: number[]) {
    return rows.flatMap((row) =>
      Array.from({ length: COLUMNS }, (_, column) => ({
        block: this.pile.blockAt(column, row),
        ...cellCentre(column, row),
      })),
    );
  }
}
