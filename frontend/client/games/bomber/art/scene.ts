import type { View } from "../../../generated/bomber";
import type { Press } from "../../../kit/stamps";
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
import { type Figure, figureStamps, paintFigure, paintLabel, paintPowerUps } from "./figures";
import { hazardStamps, paintBomb, paintDoomed, paintFlames, paintReach } from "./hazards";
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

/** The view's tiles, less the crates that flames have reached. If there are none, the very same. */
export function standingTiles({ view, bombs, time }: Scene): readonly string[] {
  const { tiles } = view;
  const burnt = bombs.flatMap(({ due, tips }) =>
    due <= time ? tips.filter((cell) => tiles[cell] === BLOCK) : [],
  );
  if (!burnt.length) return tiles;
  const standing = [...tiles];
  for (const cell of burnt) standing[cell] = FLOOR;
  return standing;
}

export function paintScene(press: Press, { view, time, bombs, figures }: Scene): void {
  const waiting = bombs.filter((bomb) => bomb.due > time);
  paintReach(press, waiting, time);
  paintDoomed(press, view.doomed);
  paintPowerUps(press, view.tiles, time);
  for (const { place, owner, due } of waiting) {
    paintBomb(press, place, lookOf(view, owner).colour, due - time);
  }
  const blasts = bombs.filter((bomb) => isBurning(bomb, time));
  paintFlames(press.context, blasts, time);
  const backToFront = figures.toSorted(
    (one, other) => Number(one.own ?? 0) - Number(other.own ?? 0) || one.place.y - other.place.y,
  );
  for (const figure of backToFront) paintFigure(press, figure, time);
  for (const figure of backToFront) paintLabel(press, figure);
}

/** Gets ready to paint what these figures are about to do. */
export function prepareScene(press: Press, { figures }: Scene): void {
  const colours = figures.map(({ look }) => look.colour);
  press.prepare([...hazardStamps(colours), ...figureStamps(figures)]);
}
