import type { Action, GameEvent, View } from "../../generated/bomber";
import { Music } from "../../kit/audio/music";
import { playEffect } from "../../kit/audio/synth";
import { type Frame, Surface } from "../../kit/canvas";
import { element, setValue } from "../../kit/dom";
import { clamp } from "../../kit/easing";
import { Press } from "../../kit/stamps";
import type { Board, Table, Update } from "../contract";
import { inCells, WIDTH } from "./arena";
import { Backdrop } from "./art/backdrop";
import { paintSpotlight } from "./art/figures";
import { paintScene, prepareScene, standingTiles } from "./art/scene";
import { fitArena } from "./art/scenery";
import { Cast } from "./cast";
import { Controls } from "./controls";
import { Hud } from "./hud";
import { Pilot } from "./pilot";
import { SONG } from "./song";
import { SOUNDS } from "./sounds";
import { Spectacle } from "./spectacle";
import { Staging } from "./staging";

const SPOTLIGHT_TICKS = 20;
const HURRY_TICKS = 200;

/** What belongs to one match, and is made afresh when another begins. */
interface Showing {
  view: View;
  prepared?: boolean;
  readonly cast: Cast;
  readonly pilot: Pilot | null;
  readonly staging: Staging;
  readonly spectacle: Spectacle;
}

export class BomberBoard implements Board<View, Action, GameEvent> {
  private readonly lifetime = new AbortController();
  private readonly root = element("div", { class: "bomber" });
  private readonly arena = element("div", { class: "bomber-arena" });
  private readonly hud = new Hud();
  private readonly music = new Music(SONG);
  private readonly backdrop = new Backdrop();
  private readonly surface: Surface;
  private readonly controls: Controls;
  private showing: Showing | undefined;
  private running = false;

  constructor(host: HTMLElement) {
    const { hud, root, arena } = this;
    const { signal } = this.lifetime;
    const orders = { steer: () => this.steer(), dropBomb: () => this.dropBomb() };
    this.controls = new Controls(host, orders, signal);
    this.surface = new Surface(arena, (frame) => this.paint(frame), signal);
    this.surface.canvas.setAttribute("role", "img");
    this.surface.canvas.setAttribute("aria-label", "The arena");
    arena.append(hud.banner);
    const parts = [hud.status, hud.roster, arena, hud.advice, this.controls.element];
    root.append(element("div", { class: "bomber-layout" }, ...parts));
    host.append(root);
  }

  begin(table: Table<Action>, view: View): void {
    const cast = new Cast(table.seats, table.seat, table.mode.id === "teams");
    const pilot = table.seat === null ? null : new Pilot(table, table.seat, view);
    const staging = new Staging(table, cast, pilot, view);
    this.showing = { view, cast, pilot, staging, spectacle: new Spectacle(cast) };
    this.controls.element.hidden = !pilot;
    this.hud.show(view, cast);
    pilot?.advance(performance.now());
    this.surface.wake();
  }

  update({ view, events }: Update<View, Action, GameEvent>): void {
    const { showing } = this;
    if (!showing) return;
    const { view: before, pilot } = showing;
    showing.view = view;
    pilot?.update(view);
    showing.staging.update(view);
    showing.spectacle.update(before, view, events);
    this.hud.show(view, showing.cast, before, events);
    this.music.intensity = Number(view.tick > view.closes_at - HURRY_TICKS);
    this.steer();
  }

  refuse(): void {
    this.showing?.pilot?.forgetRefused();
  }

  clockChanged(running: boolean): void {
    this.running = running;
    if (running) this.music.play();
    else this.music.stop();
    this.showing?.pilot?.advance(performance.now());
    this.steer();
  }

  destroy(): void {
    this.lifetime.abort();
    this.music.stop();
    this.root.remove();
  }

  /** The pilot, while there is a match for it to steer in. */
  private get pilot(): Pilot | null {
    return this.running && this.showing && !this.showing.view.over ? this.showing.pilot : null;
  }

  private steer(): void {
    const { pilot } = this;
    this.surface.wake();
    if (!pilot) return;
    const before = pilot.heading;
    pilot.steer(this.controls.wishes, performance.now());
    if (pilot.heading !== before && pilot.heading !== "still") playEffect(SOUNDS.step);
  }

  private dropBomb(): void {
    const { pilot } = this;
    if (!pilot) return;
    const dropped = pilot.dropBomb(performance.now());
    if (dropped) this.showing?.spectacle.dropped(inCells(pilot.position));
    else playEffect(SOUNDS.noBomb);
  }

  private paint(frame: Frame): boolean {
    if (!this.showing) return false;
    const { pilot, staging, spectacle } = this.showing;
    const { context, width, height } = frame;
    // A frame's own time can be earlier than the key press that it should show.
    const instant = performance.now();
    if (this.pilot) {
      this.controls.poll();
      this.pilot.steer(this.controls.wishes, instant);
    }
    pilot?.advance(instant);
    const scene = staging.sceneAt(instant, this.running);
    const { view, time } = scene;
    spectacle.watch(scene);

    const { x, y } = spectacle.shakeAt(instant);
    const shake = { x: Math.round((x * width) / WIDTH), y: Math.round((y * width) / WIDTH) };
    context.translate(shake.x, shake.y);
    this.backdrop.show(frame, view.theme, standingTiles(scene), shake);
    fitArena(context, width, height);
    const press = new Press(context);
    if (!this.showing.prepared) prepareScene(press, scene);
    this.showing.prepared = true;
    const own = scene.figures.find((figure) => figure.own);
    const spotlight = clamp(1 - (time - view.starts_at) / SPOTLIGHT_TICKS);
    if (own && spotlight > 0) paintSpotlight(context, own.place, spotlight);
    paintScene(press, scene);
    if (pilot) {
      this.controls.show({
        standing: own !== undefined,
        armed: pilot.prediction.hasSpareBomb(time),
      });
      this.describe(pilot);
    }
    const sparkling = spectacle.paint(press, instant);
    return sparkling || staging.settling || (this.running && !view.over);
  }

  /** Where the player is drawn, and the tick and place that this was predicted from. */
  private describe({ position, prediction, time }: Pilot): void {
    const tick = Math.floor(time);
    const { x, y } = prediction.at(tick);
    setValue(this.arena, "data-drawn", `${position.x} ${position.y}`);
    setValue(this.arena, "data-predicted", `${tick} ${x} ${y}`);
  }
}
