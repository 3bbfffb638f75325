import type { Action, View } from "../../generated/bomber";
import type { Table } from "../contract";
import {
  type Bomb,
  between,
  bombsOf,
  FLAME,
  inCells,
  type Point,
  placeOf,
  STEPS,
  TICK_MILLIS,
} from "./arena";
import type { Figure } from "./art/figures";
import type { Scene } from "./art/scene";
import { lookOf } from "./art/shapes";
import { type Cast, isRival } from "./cast";
import { cellAt } from "./movement";
import type { Pilot } from "./pilot";
import { HINDSIGHT, Tracks } from "./tracks";

/** Ticks into a round for which everyone wears their name. */
const NAMES_SHOWN = 50;
const LONGEST_NAME = 14;
const ROLL_HALF_LIFE_MILLIS = 40;

/**
 * Decides what moment each thing is drawn at. The player and the flames are on the pilot's clock,
 * so that a flame touches them on screen just when it does on the server. Others trail behind.
 */
export class Staging {
  private readonly tracks: Tracks;
  private bombs: readonly Bomb[];
  private time: number;
  private instant = performance.now();
  private readonly facings = new Map<number, Point>();
  /** By slot, so that a kicked bomb glides from cell to cell. */
  private bombPlaces = new Map<number, Point>();

  constructor(
    private readonly table: Table<Action>,
    private readonly cast: Cast,
    private readonly pilot: Pilot | null,
    private view: View,
  ) {
    this.tracks = new Tracks(view);
    this.bombs = bombsOf(view);
    this.time = view.tick + (view.over ? FLAME : 0);
  }

  /** Whether the last flames of a finished match are still dying down. */
  get settling(): boolean {
    return this.view.over && this.time < this.view.tick + 2 * FLAME;
  }

  update(view: View): void {
    for (const bomb of this.bombs) if (bomb.due < view.tick) this.bombPlaces.delete(bomb.slot);
    this.view = view;
    this.bombs = bombsOf(view).filter((bomb) => !view.over || bomb.due <= view.tick);
    this.tracks.add(view);
  }

  sceneAt(instant: number, running: boolean): Scene {
    const { view, pilot } = this;
    const elapsed = Math.max(0, instant - this.instant);
    this.instant = instant;
    const live = running && !view.over;
    const past = live ? this.table.time(instant) / TICK_MILLIS - HINDSIGHT : view.tick;
    const playing = pilot && view.alive[pilot.seat];
    if (this.settling) this.time += elapsed / TICK_MILLIS;
    else this.time = Math.max(this.time, playing ? pilot.time : Math.min(past, view.tick));

    const rolled = 1 - 0.5 ** (elapsed / ROLL_HALF_LIFE_MILLIS);
    const known = this.bombs.map((bomb) => {
      const place = placeOf(bomb.cell);
      return { ...bomb, place: between(this.bombPlaces.get(bomb.slot) ?? place, place, rolled) };
    });
    this.bombPlaces = new Map(known.map(({ slot, place }) => [slot, place]));
    const dropped = view.over ? [] : (pilot?.prediction.dropped ?? []);
    const bombs = [...known, ...dropped.map((bomb) => ({ ...bomb, place: placeOf(bomb.cell) }))];
    const figures = view.alive.flatMap((alive, player) =>
      alive ? [this.figure(player, past)] : [],
    );
    return { view, time: this.time, bombs, figures };
  }

  private figure(player: number, past: number): Figure {
    const { view, cast, tracks } = this;
    const pilot = player === this.pilot?.seat ? this.pilot : null;
    const position = pilot?.position ?? tracks.at(player, past);
    const earlier = tracks.at(player, past - 0.5);
    const moved = { x: Math.sign(position.x - earlier.x), y: Math.sign(position.y - earlier.y) };
    const step = pilot ? (pilot.heading === "still" ? null : STEPS[pilot.heading]) : moved;
    const walking = step !== null && (step.x !== 0 || step.y !== 0) && !view.decided;
    // Round a corner it moves both ways at once, and keeps looking the way that it was.
    if (walking && !(step.x && step.y)) this.facings.set(player, step);

    const introduced = this.time < view.starts_at + NAMES_SHOWN && !isRival(view, player);
    return {
      look: lookOf(view, player),
      place: inCells(position),
      facing: this.facings.get(player) ?? STEPS.down,
      walking,
      mood: this.moodOf(player, cellAt(position)),
      own: pilot !== null,
      bot: cast.isBot(view, player),
      label: introduced ? shortened(cast.nameOf(view, player)) : undefined,
    };
  }

  private moodOf(player: number, cell: number): Figure["mood"] {
    const { view } = this;
    if (view.decided) return "happy";
    if (view.rival_skill === "asleep" && isRival(view, player)) return "asleep";
    const threatened = this.bombs.some(
      (bomb) => bomb.due > this.time && bomb.covers.includes(cell),
    );
    return threatened || view.doomed.includes(cell) ? "scared" : "calm";
  }
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}
