/** Joins the table, the player's hand and the picture. */
import type { GameEvent, Move, View } from "../../generated/merge";
import { Music } from "../../kit/audio/music";
import { announce, element, setFlag } from "../../kit/dom";
import { onBoardKey } from "../../kit/keys";
import { later } from "../../kit/later";
import { Painter } from "../../kit/painter";
import { prefersStillness } from "../../kit/preferences";
import { DragController } from "../../three/drag";
import { Stage } from "../../three/stage";
import type { Board, Sent, Table, Update } from "../contract";
import { Effects } from "./effects";
import { Gauge, meterShare } from "./gauge";
import { Hand } from "./hand";
import { Hud } from "./hud";
import { FRAME, ROWS } from "./layout";
import { Lesson } from "./lesson";
import { placesOf } from "./places";
import { Playback } from "./playback";
import { BlockScene } from "./scene";
import { song } from "./song";
import { sounds } from "./sounds";
import { Stopwatch } from "./stopwatch";
import { Well } from "./well";
import { describeMove } from "./words";

/** A hidden tab plays no steps. With more than this waiting, the board skips to the present. */
const LONGEST_BACKLOG = 80;
/** How many steps of a last move can play at leisure before the results cover them. */
const FINALE_STEPS = 7;
/** Cells a millisecond at which grey runs down a lost board. */
const ASH_SPEED = 0.011;

interface Run {
  readonly table: Table<Move>;
  readonly playback: Playback;
  /** The server's latest, which the playback may not have reached. */
  view: View;
  ashLine: number;
}

export class MergeBoard implements Board<View, Move, GameEvent> {
  private readonly root = element("div", { class: "merge" });
  private readonly well = new Well();
  private readonly gauge = new Gauge();
  private readonly hud = new Hud();
  private readonly lesson = new Lesson();
  private readonly music = new Music(song);
  private readonly hand = new Hand({
    pile: () => (this.run && this.accepting(this.run) ? this.run.playback.pile : null),
    play: (move) => this.play(move),
    changed: () => this.wake(),
  });
  private readonly sceneTime = new Stopwatch();
  private readonly gaugeTime = new Stopwatch();
  /** The meter creeps on between moves, and must not make the scene draw. */
  private readonly gaugePainter = new Painter((instant) =>
    this.gaugeTime.lap(instant, (elapsed) => this.paintGauge(elapsed)),
  );
  private readonly stage: Stage;
  private readonly scene: BlockScene;
  private readonly effects: Effects;
  private readonly drag: Pick<DragController<unknown>, "cancel">;
  private run: Run | null = null;
  private running = false;
  /** What the words around the blocks say, or are about to. */
  private told: { shown: View; score: number; teaching: boolean } | null = null;

  constructor(host: HTMLElement) {
    const { root, hud, gauge, hand } = this;
    const layer = (...parts: HTMLElement[]) => element("div", { class: "merge-frame" }, ...parts);
    host.append(root);
    root.append(layer(this.well.element, gauge.element, hud.nextSlot));
    this.stage = new Stage(root, {
      frame: FRAME,
      animate: (instant) => this.sceneTime.lap(instant, (elapsed) => this.moveBlocks(elapsed)),
      resized: () => root.style.setProperty("font-size", `${this.stage.scale}px`),
    });
    const { canvas, camera, signal } = this.stage;
    this.scene = new BlockScene(this.stage);
    this.effects = new Effects(this.stage, root);
    root.append(this.effects.element, layer(...hud.parts, gauge.warning, this.lesson.element));
    this.drag = new DragController(canvas, camera, hand, signal);
    canvas.addEventListener("mouseleave", () => hand.leave(), { signal });
    onBoardKey(host, (event) => hand.key(event), signal);
  }

  begin(table: Table<Move>, view: View): void {
    const playback = new Playback(view, this.effects);
    for (const { action } of table.pending) playback.pile.launch(action);
    this.run = { table, playback, view, ashLine: view.ending === "danger" ? 0 : ROWS + 2 };
    this.told = null;
    this.effects.reset(table.seat !== null);
    this.letGo();
  }

  update({ view, events, answered }: Update<View, Move, GameEvent>): void {
    const { run } = this;
    if (!run) return;
    run.view = view;
    run.playback.follow(view, events, answered.length);
    const changed = events.some(({ kind }) => kind === "land" || kind === "rise");
    if (changed && run.table.seat !== null) announce(() => describeMove(events, view));
    // These are about the meter, which does not wait for the steps.
    if (events.some((event) => event.kind === "warn")) this.effects.warned();
    if (events.some((event) => event.kind === "strike")) this.effects.struck();
    if (run.playback.backlog > LONGEST_BACKLOG) this.begin(run.table, view);
    if (view.over) this.letGo();
    this.wake();
  }

  refuse(_sent: Sent<Move>, reason: string): void {
    if (!this.run) return;
    const { playback, view } = this.run;
    playback.pile.recall(view);
    if (!view.over) {
      sounds.refuse();
      announce(reason);
    }
    this.letGo();
  }

  clockChanged(running: boolean): void {
    this.running = running;
    if (!running) this.letGo();
    this.wake();
  }

  destroy(): void {
    this.music.stop();
    this.gaugePainter.stop();
    this.stage.dispose();
    this.root.remove();
  }

  private accepting({ table, view }: Run): boolean {
    return table.active && !view.over;
  }

  private play(move: Move): void {
    this.run?.playback.pile.launch(move);
    this.run?.table.send(move);
    this.lesson.moved();
    sounds.move();
    this.wake();
  }

  private letGo(): void {
    this.drag.cancel();
    this.hand.cancel();
  }

  private wake(): void {
    if (this.running && !this.run?.view.over) this.music.play();
    else this.music.stop();
    this.stage.wake();
    this.gaugePainter.wake();
  }

  private moveBlocks(elapsed: number): boolean {
    const { run, hand } = this;
    if (!run) return false;
    const { playback, table } = run;
    const { pile, sprites } = playback;
    const rushed = hand.grip !== null || (run.view.over && playback.backlog > FINALE_STEPS);
    const playing = playback.run(elapsed, rushed);
    const { shown } = playback;
    hand.letGoIfGone(pile);
    const places = [...placesOf(pile, hand), ...playback.absorbed];
    const moving = sprites.move(places, elapsed, prefersStillness());
    const fading = shown.ending === "danger" && run.ashLine > 0;
    if (fading) run.ashLine = Math.max(run.ashLine - elapsed * ASH_SPEED, 0);
    this.scene.show(sprites.all, run.ashLine);

    const settled = !playing && pile.inFlight === 0;
    setFlag(this.root, "data-settled", settled);
    setFlag(this.root, "data-holding", hand.grip !== null);
    this.well.showAim(shown, pile, hand, settled);
    // An attack's warning takes the place of the tips.
    const teaching = this.accepting(run) && !hand.grip && !run.view.threats.length;
    const { score } = playback;
    const told = this.told;
    if (shown !== told?.shown || score !== told.score || teaching !== told.teaching) {
      this.told = { shown, score, teaching };
      later(() => this.tell(shown, score, teaching, table.seats[0]?.best?.score ?? null));
    }
    return playing || moving || fading;
  }

  private tell(view: View, score: number, teaching: boolean, best: number | null): void {
    const tallest = Math.max(...view.columns.map(({ length }) => length));
    this.well.show(view, tallest);
    this.hud.show(view, score, best);
    this.lesson.show(view, teaching);
    this.music.intensity = tallest / view.danger_row;
  }

  private paintGauge(elapsed: number): boolean {
    if (!this.run) return false;
    const { view, table, playback } = this.run;
    const time = table.time();
    const share = playback.risesDue ? 1 : meterShare(view, time, table.pending.length);
    const easing = this.gauge.show(view, share, time, elapsed);
    return easing || playback.risesDue > 0 || (this.running && view.meter.rate > 0);
  }
}
