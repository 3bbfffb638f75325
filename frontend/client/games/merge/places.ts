/** Where every block belongs just now: in the well, in the hand, or waiting its turn. */
import type { Hand } from "./hand";
import { COMING_Y, cellCentre, columnX, LOOSE, NEXT, SMALL } from "./layout";
import type { Pile } from "./pile";
import type { Place } from "./sprites";

const HELD_SIZE = 1.2;
/** How far above its column a block that is held by the keys hovers, in cells. */
const HOVER = 0.45;

export function placesOf(pile: Pile, hand: Hand): Place[] {
  const keyed = hand.byKeyboard && !hand.grip ? hand.aim : null;
  const places: Place[] = [];
  pile.columns.forEach((blocks, column) => {
    blocks.forEach((block, row) => {
      const { x, y } = cellCentre(column, row);
      if (block) places.push({ block, x, y, size: 1, falls: true });
    });
  });
  pile.coming.forEach((block, column) => {
    if (block) places.push({ block, x: columnX(column), y: COMING_Y, size: SMALL });
  });
  places.push(
    { block: pile.loose, x: keyed === null ? LOOSE.x : columnX(keyed), y: LOOSE.y, size: 1 },
    { block: pile.next, ...NEXT, size: SMALL },
  );
  return places.map((place) => {
    if (place.block !== hand.grip?.block) return place;
    const { aim, byKeyboard, carriedTo, grip } = hand;
    const hovering = byKeyboard && aim !== null && grip.source !== null;
    const to = hovering ? cellCentre(aim, landingRow(pile, hand, aim) + HOVER) : carriedTo;
    return { ...place, ...to, size: HELD_SIZE, falls: false, held: true };
  });
}

/** The row in which the held block would come to rest. */
export function landingRow(pile: Pile, hand: Hand, column: number): number {
  return (pile.columns[column]?.length ?? 0) - (hand.grip?.source === column ? 1 : 0);
}
