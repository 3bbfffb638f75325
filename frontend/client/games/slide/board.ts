import type { Action, GameEvent, View } from "../../generated/slide";
import { Music } from "../../kit/audio/music";
import { type Frame, Surface } from "../../kit/canvas";
import { announce } from "../../kit/dom";
import { Painter } from "../../kit/painter";
import { markLearned, needsLesson } from "../../kit/preferences";
import type { Board, Table, Update } from "../contract";
import { Controls } from "./controls";
import { Panel } from "./panel";
import { type Display, Pilot, presentsEnding } from "./pilot";
import { isDirection, isWon, type Move, type Position, stopOf, waysFrom } from "./position";
import { paintProgress } from "./progress";
import { Scene } from "./scene";
import { INTENSITY, song } from "./song";
import { buzzes, sounds } from "./sounds";
import { describe, describeMove, describeWin, endsPack, hintFor } from "./words";

const LESSON_NAME = "slide";
const CLOSING_MILLIS = 45_000;
const PANEL_PATIENCE_MILLIS = 60;
const CELEBRATION_MILLIS = 260;

export class SlideBoard implements Board<View, Action, GameEvent>, Display {
  private readonly life = new AbortController();
  private readonly scene = new Scene();
  private readonly music = new Music(song);
  private readonly panel: Panel;
  private readonly surface: Surface;
  /** The block moves at once, and the words around it follow within a few frames. */
  private readonly panelPainter = new Painter(() => this.showPanel(), PANEL_PATIENCE_MILLIS);
  private pilot: Pilot | undefined;
  private skipTimer: number | undefined;

  constructor(host: HTMLElement) {
    const { signal } = this.life;
    const controls = new Controls((move) => this.press(move), signal);
    this.panel = new Panel(controls.buttons);
    host.append(this.panel.root);
    this.surface = new Surface(this.panel.ice, (frame) => this.paint(frame), signal);
    controls.listen(this.panel.root, () => this.seated);
  }

  begin(table: Table<Action>, view: View): void {
    const asked = this.pilot?.restarting;
    this.pilot?.begin(table, view);
    this.pilot ??= new Pilot(table, view, this);
    const { position } = this.pilot;
    this.jumped(position);
    if (position && asked) {
      this.scene.enter(position.rink, 0);
      sounds.enter();
    }
    if (position && this.seated) announce(describe(position));
    this.pilot.drain();
    this.refresh();
    this.showPanel();
  }

  update({ view, events }: Update<View, Action, GameEvent>): void {
    const { pilot } = this;
    if (!pilot) return;
    if (!pilot.position && view.score > pilot.view.score) sounds.win();
    pilot.update(view, events);
    this.refresh();
  }

  refuse(): void {
    this.pilot?.update(this.pilot.view, []);
    this.refresh();
  }

  clockChanged(running: boolean): void {
    if (running) this.music.play();
    else this.music.stop();
    this.pilot?.drain();
    this.refresh();
  }

  destroy(): void {
    this.life.abort();
    this.panelPainter.stop();
    this.music.stop();
    window.clearTimeout(this.skipTimer);
    this.panel.root.remove();
  }

  moved(move: Move, from: Position, to: Position): void {
    const { rink, at } = from;
    const changesLevel = to.finished > from.finished;
    if (isDirection(move)) {
      const stop = stopOf(from, move);
      sounds.slide();
      this.scene.slide(rink, at, stop, move, () => this.landed(stop === rink.goal, from.moves));
    } else {
      sounds.rewind();
      if (!changesLevel) this.scene.rewind(rink, at, to.at);
    }
    if (changesLevel) this.scene.enter(to.rink, move === "skip" ? 0 : CELEBRATION_MILLIS);
    if (!this.pilot || !this.seated) return;
    markLearned(LESSON_NAME);
    if (changesLevel) announce(() => `${to.solved} solved. ${describe(to)}`);
    else if (isWon(to)) announce(`${describeWin(to)} ${hintFor(this.pilot)}`);
    else announce(() => describeMove(move, to));
  }

  blocked(move: Move): void {
    sounds.blocked();
    if (!isDirection(move)) return;
    this.scene.bump(move);
    announce(`${move}: blocked.`);
  }

  jumped(position: Position | null): void {
    if (position) this.scene.show(position.rink, position.at);
  }

  private get seated(): boolean {
    return this.pilot !== undefined && this.pilot.table.seat !== null;
  }

  private get teaching(): boolean {
    return this.seated && needsLesson(LESSON_NAME);
  }

  private press(move: Move): boolean {
    if (!this.pilot?.press(move)) return false;
    sounds.press();
    this.refresh();
    return true;
  }

  private landed(onGoal: boolean, movesBefore: number): void {
    if (this.seated) buzzes[onGoal ? "win" : "land"]();
    sounds.land(movesBefore);
    if (!onGoal) return;
    sounds.win();
    const table = this.pilot?.table;
    if (table && presentsEnding(table.mode) && endsPack(table.level)) sounds.allClear();
  }

  private refresh(): void {
    const { pilot } = this;
    if (!pilot) return;
    const { table, position } = pilot;
    this.scene.pointers = this.teaching && position ? waysFrom(position) : [];
    const closing = table.mode.limit - table.time() < CLOSING_MILLIS;
    const tempo = presentsEnding(table.mode) ? "calm" : closing ? "closing" : "racing";
    this.music.intensity = INTENSITY[tempo];

    window.clearTimeout(this.skipTimer);
    const untilSkip = (position?.sprint?.skipFrom ?? 0) - table.time();
    if (table.active && untilSkip > 0) {
      this.skipTimer = window.setTimeout(() => this.refresh(), untilSkip + 1);
    }
    this.panel.showCounts(pilot);
    this.panelPainter.wake();
    this.surface.wake();
  }

  private showPanel(): boolean {
    if (this.pilot) this.panel.showWords(this.pilot, this.teaching);
    return false;
  }

  private paint(frame: Frame): boolean {
    if (this.pilot?.position) return this.scene.paint(frame);
    this.scene.hide();
    if (this.pilot) paintProgress(frame.context, this.pilot.view, frame);
    return false;
  }
}
