import type { View } from "../../../generated/bomber";
import { stampFor } from "../../../kit/stamps";
import {
  BLOCK,
  type Bomb,
  bombsOf,
  FLOOR,
  inCells,
  isBurning,
  type Point,
  placeOf,
  positionOf,
  STEPS,
} from "../arena";
import type { Context } from "./brush";
import { type Figure, paintFigure, paintLabel, paintPowerUps } from "./figures";
import { paintBomb, paintDoomed, paintFlames, paintReach } from "./hazards";
import { lookOf } from "./shapes";

/** One moment of a match, ready to paint over its scenery. */
export interface Scene {
  readonly view: View;
  /** In ticks and their fractions. It is ahead of the view for a player, who must dodge in time. */
  readonly time: number;
  readonly bombs: readonly (Bomb & { readonly place: Point })[];
  readonly figures: readonly Figure[];
}

/** A view just as it is, with nothing predicted or in motion. */
export function stillScene(view: View): Scene {
  const figures = view.alive.flatMap((alive, player): Figure[] => {
    const place = inCells(positionOf(view, player));
    const look = lookOf(view, player);
    return alive ? [{ look, place, facing: STEPS.down, walking: false, mood: "calm" }] : [];
  });
  const bombs = bombsOf(view).map((bomb) => ({ ...bomb, place: placeOf(bomb.cell) }));
  return { view, time: view.tick, bombs, figures };
}

/** The view's tiles, less the crates that flames have reached. */
export function standingTiles({ view, bombs, time }: Scene): string[] {
  const tiles = [...view.tiles];
  for (const { due, tips } of bombs) {
    for (const cell of tips) if (due <= time && tiles[cell] === BLOCK) tiles[cell] = FLOOR;
  }
  return tiles;
}

export function paintScene(context: Context, { view, time, bombs, figures }: Scene): void {
  const stamp = stampFor(context);
  const waiting = bombs.filter((bomb) => bomb.due > time);
  paintReach(context, waiting, time);
  paintDoomed(stamp, view.doomed);
  paintPowerUps(stamp, view.tiles, time);
  for (const { place, owner, due } of waiting) {
    paintBomb(context, stamp, place, lookOf(view, owner).colour, due - time);
  }
  const blasts = bombs.filter((bomb) => isBurning(bomb, time));
  paintFlames(context, blasts, time);
  const backToFront = figures.toSorted(
    (one, other) => Number(one.own ?? 0) - Number(other.own ?? 0) || one.place.y - other.place.y,
  );
  for (const figure of backToFront) paintFigure(context, stamp, figure, time);
  for (const figure of backToFront) paintLabel(stamp, figure);
}
