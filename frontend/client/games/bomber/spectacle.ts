import type { Fell, GameEvent, Took, View } from "../../generated/bomber";
import { playEffect } from "../../kit/audio/synth";
import { announce } from "../../kit/dom";
import { progress } from "../../kit/easing";
import { vibrate } from "../../kit/haptics";
import { prefersStillness } from "../../kit/preferences";
import type { Press } from "../../kit/stamps";
import { BLOCK, bombsOf, inCells, isBurning, type Point, placeOf, positionOf, WALL } from "./arena";
import type { Scene } from "./art/scene";
import { crateColours } from "./art/scenery";
import { ICONS, isPowerUp, lookOf } from "./art/shapes";
import { Sparks } from "./art/sparks";
import type { Cast } from "./cast";
import { SOUNDS } from "./sounds";

const SHAKE_MILLIS = 260;
/** Ticks before the walls close at which the alarm sounds. */
const ALARM = 60;
const VICTORY_SKY: Point[] = [
  { x: 3, y: 3 },
  { x: 11, y: 2.5 },
  { x: 4.5, y: 9.5 },
  { x: 10.5, y: 9 },
];

/** Turns what happens into fireworks, sounds, shakes and words for screen readers. */
export class Spectacle {
  private readonly sparks = new Sparks();
  private shake = { start: 0, cells: 0 };
  /** The scene's time when blasts were last looked for. */
  private seenUntil: number | undefined;

  constructor(private readonly cast: Cast) {}

  update(before: View, view: View, events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.kind === "took") this.took(view, event);
      else this.fell(view, event);
    }
    if (view.starts_at !== before.starts_at) {
      announce(this.cast.title(view));
      return;
    }
    const reaches = (tick: number) => before.tick < tick && tick <= view.tick;
    if (view.decided && !before.decided) this.decided(view);
    if (reaches(view.starts_at)) playEffect(SOUNDS.go);
    if (reaches(view.closes_at - ALARM) && !view.decided) {
      playEffect(SOUNDS.alarm);
      announce("The walls are closing in.");
    }
    if (view.bombs !== before.bombs) this.bombsChanged(before, view);
    const isNewWall = (tile: string, cell: number) => tile === WALL && before.tiles[cell] !== WALL;
    if (view.tiles !== before.tiles && view.tiles.some(isNewWall)) {
      playEffect(SOUNDS.thud);
      this.jolt(0.06);
    }
  }

  /** Blasts go by the scene's time, which for a player is ahead of the server's frames. */
  watch({ view, bombs, time }: Scene): void {
    const since = this.seenUntil ?? time;
    this.seenUntil = time;
    const blasts = bombs.filter((bomb) => bomb.due > since && isBurning(bomb, time));
    if (blasts.length === 0) return;
    for (const { place, owner, tips } of blasts) {
      this.sparks.burst(place, lookOf(view, owner).colour, 1.9);
      for (const cell of tips.filter((tip) => view.tiles[tip] === BLOCK)) {
        this.sparks.splinters(placeOf(cell), crateColours(view.theme));
      }
    }
    playEffect(SOUNDS.blast(blasts.length));
    this.jolt(Math.min(0.05 + 0.03 * blasts.length, 0.16));
  }

  /** The player stands on a new bomb and hides it, so a ring shows that it is there. */
  dropped(place: Point): void {
    this.sparks.ring(place, "#ffd98a");
    playEffect(SOUNDS.drop);
    vibrate(12);
  }

  /** How far, in cells, the arena is shaken at `instant`. */
  shakeAt(instant: number): Point {
    const size = this.shake.cells * (1 - progress(instant, this.shake.start, SHAKE_MILLIS)) ** 2;
    return { x: size * Math.sin(instant * 0.11), y: size * Math.cos(instant * 0.083) };
  }

  /** Returns whether there is more to see. */
  paint(press: Press, instant: number): boolean {
    return this.sparks.paint(press, instant);
  }

  private jolt(cells: number): void {
    if (!prefersStillness()) this.shake = { start: performance.now(), cells };
  }

  private bombsChanged(before: View, view: View): void {
    for (const { slot, cell, owner } of bombsOf(view)) {
      const [oldCell, , , oldDue = 0] = before.bombs[slot] ?? [];
      if (oldDue > before.tick) {
        if (oldCell !== cell) playEffect(SOUNDS.roll);
      } else if (owner !== this.cast.own && oldCell !== cell) playEffect(SOUNDS.distantDrop);
    }
  }

  private took(view: View, { player, power_up }: Took): void {
    if (!isPowerUp(power_up)) return;
    const { name, colour } = ICONS[power_up];
    const place = inCells(positionOf(view, player));
    this.sparks.burst(place, colour, 0.9, 10);
    if (this.cast.own !== null && player !== this.cast.own) return;
    this.sparks.say(place, `+ ${name}`, colour);
    playEffect(SOUNDS.powerUp);
    announce(`Power-up: ${name}`);
  }

  private fell(view: View, { player, by, points }: Fell): void {
    const { cast } = this;
    const look = lookOf(view, player);
    const place = inCells(positionOf(view, player));
    this.sparks.burst(place, look.colour, 2.8, 22);
    this.sparks.ghost(place, look);
    if (player === cast.own) {
      playEffect(SOUNDS.ownFall);
      vibrate([60, 40, 120]);
      this.jolt(0.25);
      announce(cast.undoing(view, by));
      return;
    }
    playEffect(SOUNDS.fall);
    announce(`${cast.nameOf(view, player)} is out.`);
    if (by === cast.own) vibrate(30);
    if (points > 0) this.sparks.say(place, `+${points}`, "#ffe14d");
    else if (by === cast.own)
      this.sparks.say(place, cast.isFriend(view, player) ? "Oops!" : "Got one!", "#ffe14d");
  }

  private decided(view: View): void {
    const champion = view.alive.indexOf(true);
    const cheered = champion >= 0 && (this.cast.own === null || this.cast.isWinning(view));
    playEffect(cheered ? SOUNDS.victory : SOUNDS.defeat);
    announce(this.cast.verdict(view));
    if (!cheered) return;
    VICTORY_SKY.forEach((place, index) => {
      this.sparks.burst(
        place,
        index % 2 ? "#ffe14d" : lookOf(view, champion).colour,
        3 + index,
        28,
      );
    });
  }
}
