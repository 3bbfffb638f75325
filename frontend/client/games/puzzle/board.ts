/** Joins the table, the controls and the picture. Each move is celebrated once, as soon as known. */
import type { Action, Cleared, Ended, GameEvent, Piece, View } from "../../generated/puzzle";
import { Music } from "../../kit/audio/music";
import { announce, element } from "../../kit/dom";
import { vibrate } from "../../kit/haptics";
import { onBoardKey } from "../../kit/keys";
import type { Point } from "../../three/drag";
import { floatText } from "../../three/floaters";
import type { Board, Sent, Table, Update } from "../contract";
import type { Aim } from "./aim";
import { Controls, type Playing } from "./controls";
import { Forecast } from "./forecast";
import { Hud } from "./hud";
import type { Layout } from "./layout";
import { Lesson } from "./lesson";
import { clearsSquares, type Spot } from "./pieces";
import { Scene } from "./scene";
import { SONG } from "./song";
import * as sounds from "./sounds";
import { cheersFor, describeAim, describeMove } from "./words";

export class PuzzleBoard implements Board<View, Action, GameEvent>, Playing {
  forecast!: Forecast;
  private table: Table<Action> | null = null;
  private readonly root = element("div", { class: "puzzle" });
  private readonly music = new Music(SONG);
  private readonly lesson = new Lesson();
  private readonly scene: Scene;
  private readonly hud: Hud;
  private readonly controls: Controls;
  /** Pieces that are on screen ahead of their answer, and whether their clear has been shown. */
  private readonly landed = new Map<number, { piece: Piece; at: Spot; cleared: boolean }>();

  constructor(host: HTMLElement) {
    host.append(this.root);
    this.scene = new Scene(this.root, () => this.hud.arrange(this.scene));
    this.hud = new Hud(this.root, this.lesson.root);
    this.controls = new Controls(this.scene.stage, this);
    const { signal } = this.scene.stage;
    onBoardKey(host, (event) => this.active && this.controls.pressed(event), signal);
  }

  get active(): boolean {
    return this.table?.active === true && !this.forecast.view.over;
  }

  get layout(): Layout {
    return this.scene.layout;
  }

  begin(table: Table<Action>, view: View): void {
    this.table = table;
    this.landed.clear();
    this.foresee(view);
    for (const { action } of table.pending) {
      const piece = this.forecast.pieceNumbered(action.piece);
      const cleared = this.forecast.clearing?.piece === action.piece;
      if (piece) this.landed.set(piece.number, { piece, at: action, cleared });
    }
    this.scene.reset(view.grid.length, view.ending === "stuck");
    this.hud.reset(view);
    this.controls.putBack();
    this.show(view);
  }

  update({ view, events, answered }: Update<View, Action, GameEvent>): void {
    for (const event of events) {
      if (event.kind === "placed") this.land(event.piece, event);
      else if (event.kind === "cleared") this.clear(event);
      else this.end(event);
    }
    for (const event of events) if (event.kind === "placed") this.landed.delete(event.piece.number);
    this.show(view);
    if (events.length && (answered.length || view.over)) {
      const { forecast } = this;
      announce(() => describeMove(events, forecast));
    }
  }

  refuse({ action }: Sent<Action>, reason: string): void {
    const landed = this.landed.get(action.piece);
    this.landed.delete(action.piece);
    if (landed && !this.forecast.view.over) {
      this.reject(landed.piece, this.layout.centreOver(landed.piece, landed.at), reason);
    }
    this.show(this.forecast.view);
  }

  clockChanged(running: boolean): void {
    if (running && !this.forecast.view.over) this.music.play();
    else this.music.stop();
    this.show(this.forecast.view);
  }

  destroy(): void {
    this.music.stop();
    this.hud.destroy();
    this.scene.stage.dispose();
    this.root.remove();
  }

  pickedUp(): void {
    sounds.playPickUp();
  }

  aimChanged(byKey: boolean): void {
    const { aim } = this.controls;
    if (!this.table) return;
    this.scene.show(this.forecast, aim);
    this.hud.showAim(aim);
    if (!aim || !byKey) return;
    sounds.playStep();
    announce(describeAim(aim, this.forecast.wouldClear(aim.piece, aim.spot)));
  }

  dropped({ piece, spot, centre, verdict }: Aim): boolean {
    if (verdict === "away") return false;
    if (!this.forecast.isWorthSending(piece, spot)) {
      this.reject(piece, centre, "That piece does not fit there.");
      return false;
    }
    this.land(piece, spot);
    this.lesson.learn("drag");
    this.table?.send({ piece: piece.number, column: spot.column, row: spot.row });
    this.show(this.forecast.view);
    return true;
  }

  private foresee(view: View): void {
    this.forecast = new Forecast(view, this.table?.pending.map(({ action }) => action) ?? []);
  }

  private show(view: View): void {
    if (!this.table) return;
    this.foresee(view);
    if (this.forecast.clearing) this.clear(this.forecast.clearing);
    this.music.intensity = view.streak;
    this.hud.show(this.table, this.forecast);
    this.lesson.show(this.active, clearsSquares(view));
    const held = this.controls.aim?.piece.number;
    const inHand = this.forecast.hand.some((piece) => piece?.number === held);
    if (this.active && inHand) this.aimChanged(false);
    else this.controls.putBack();
  }

  private land(piece: Piece, at: Spot): void {
    if (this.landed.has(piece.number)) return;
    this.landed.set(piece.number, { piece, at, cleared: false });
    this.scene.cells.land(piece, at);
    sounds.playDrop();
    if (this.active) vibrate(10);
  }

  private clear(cleared: Cleared): void {
    const landed = this.landed.get(cleared.piece);
    if (!landed || landed.cleared) return;
    landed.cleared = true;
    const regions = this.forecast.regionsOf(cleared);
    const cheers = cheersFor(regions.length, cleared);
    const centre = this.layout.centreOver(landed.piece, landed.at);
    this.scene.explode(this.scene.cells.sweep(regions, landed.at));
    this.scene.sparkle(centre, 10 * cheers.length);
    const line = (cheer: string) => element("small", {}, cheer);
    const words = () => element("p", {}, `+${cleared.worth}`, ...cheers.map(line));
    floatText(this.scene.stage, this.root, words, centre, "puzzle-points");
    sounds.playClear(regions.length, cleared.streak);
    if (!this.active) return;
    vibrate([30, 50, 30]);
    this.lesson.learn("clear");
  }

  private reject(piece: Piece, centre: Point, reason: string): void {
    this.scene.tray.reject(piece, { ...centre, scale: this.layout.cell });
    this.scene.stage.wake();
    sounds.playInvalid();
    announce(reason);
  }

  private end({ ending }: Ended): void {
    this.music.stop();
    if (ending === "stuck") this.scene.cells.turnGrey();
    if (ending === "won") {
      this.scene.shower();
      sounds.playWin();
    } else sounds.playGameOver();
  }
}
