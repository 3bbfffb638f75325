/** Turns taps into actions, and shows what each does without waiting for the server. */
import type { Action, Dropped, View } from "../../generated/tower";
import { Music } from "../../kit/audio/music";
import { playEffect } from "../../kit/audio/synth";
import { announce } from "../../kit/dom";
import { vibrate } from "../../kit/haptics";
import { markLearned } from "../../kit/preferences";
import type { Board, Sent, Table, Update } from "../contract";
import { dropAt, type Forecast, foresee, nextTap } from "./forecast";
import { Hud, LESSON } from "./hud";
import { TowerScene } from "./scene";
import { intensityAfter, SONG } from "./song";
import { chime, MISS, REFUSED, SLICE, START, TIME_UP, WIN } from "./sounds";
import { onTap } from "./taps";

const BLOCKS_TO_LEARN = 3;

export class TowerBoard implements Board<View, Action, Dropped> {
  private readonly hud = new Hud();
  private readonly music = new Music(SONG);
  private readonly scene: TowerScene;
  private game: { table: Table<Action>; view: View; tower: Forecast } | null = null;
  private running = false;
  /** How long taps take to reach a watcher. Trailing by it, they see the block stop where it lands. */
  private lag = 0;

  constructor(host: HTMLElement) {
    host.append(this.hud.root);
    this.scene = new TowerScene(this.hud.root, {
      time: (instant) => (this.game?.table.time(instant) ?? 0) - this.lag,
      isRunning: () => this.running,
    });
    onTap(this.hud.root, (instant) => this.tap(instant), this.scene.stage.signal);
  }

  begin(table: Table<Action>, view: View): void {
    this.lag = 0;
    this.music.intensity = intensityAfter(0, view.combo);
    this.hud.call("");
    this.show(table, view);
    this.scene.settle();
  }

  update({ view, events, time, answered }: Update<View, Action, Dropped>): void {
    if (!this.game) return;
    const { table, tower } = this.game;
    if (table.seat === null && events.length && view.appears !== null) {
      this.lag = time - (view.appears - view.rest);
    }
    // This browser's own drops were presented when they were made.
    if (!answered.length) for (const drop of events) this.present(drop);
    if (view.over && !tower.over && !events.length) playEffect(TIME_UP);
    this.show(table, view);
  }

  refuse(_sent: Sent<Action>, reason: string): void {
    if (!this.game) return;
    playEffect(REFUSED);
    announce(reason);
    this.hud.call(reason, 2500);
    this.show(this.game.table, this.game.view);
  }

  clockChanged(running: boolean): void {
    this.running = running;
    if (this.game) this.show(this.game.table, this.game.view);
  }

  destroy(): void {
    this.music.stop();
    this.scene.stage.dispose();
    this.hud.root.remove();
  }

  private tap(instant: number): void {
    if (!this.game?.table.active) return;
    const { table, view, tower } = this.game;
    const at = Math.round(table.time(instant));
    const drop = dropAt(tower, at);
    if (!drop && tower.appears !== null) return;
    table.send(nextTap(tower), at);
    if (drop) {
      this.present(drop);
      vibrate(drop.kept ? 10 : [90, 50, 220]);
      if (tower.blocks.length >= BLOCKS_TO_LEARN) markLearned(LESSON);
    } else {
      playEffect(START);
    }
    this.show(table, view);
  }

  /** Plays out a drop onto the tower as it is now shown. */
  private present(drop: Dropped): void {
    if (!this.game) return;
    const { kept, combo } = drop;
    const height = this.game.tower.blocks.length;
    const perfect = combo > 1 ? `Perfect ×${combo}` : "Perfect";
    this.scene.drop(drop);
    this.music.intensity = intensityAfter(this.music.intensity, combo);
    this.hud.call(combo ? perfect : "");
    if (!kept) {
      playEffect(MISS);
      announce(`Missed. The tower is ${height - 1} high.`);
      return;
    }
    const won = height === this.game.view.target;
    this.hud.bump();
    playEffect([...(combo ? chime(combo) : SLICE), ...(won ? WIN : [])]);
    announce(`${combo ? perfect : "Sliced"}. Height ${height}.${won ? " Target reached." : ""}`);
  }

  private show(table: Table<Action>, view: View): void {
    const tower = foresee(view, table.pending);
    this.game = { table, view, tower };
    this.scene.show(view, tower);
    this.hud.show(table, view, tower);
    if (this.running && !tower.over) this.music.play();
    else this.music.stop();
  }
}
