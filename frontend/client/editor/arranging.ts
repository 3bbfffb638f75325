/** Orders packs, and levels within and between them, by dragging or with the arrow keys. */
import type { Move } from "../generated/editor";
import { announce } from "../kit/dom";
import { toast } from "../room/toasts";
import { ask, messageOf } from "./api";
import { parts } from "./page";

const MOVABLE = "[data-level], [data-pack]";
const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
const SCROLL_EDGE = 70;
const SCROLL_STEP = 12;

export function offerArranging(shelf: HTMLElement): void {
  let saving: Promise<unknown> = Promise.resolve();
  const save = (item: HTMLElement) => {
    const move = moveOf(item);
    announce(placeInWords(item));
    shelf.setAttribute("aria-busy", "true");
    // One after another, so that the server ends on the last of several quick moves.
    saving = saving
      .then(() => ask(shelf.dataset.shelf ?? "", move))
      .catch((error) => toast(`The new order was not saved. ${messageOf(error)}`))
      .finally(() => shelf.removeAttribute("aria-busy"));
  };
  for (const grip of parts("[data-grip]", shelf)) {
    const item = grip.closest(MOVABLE) as HTMLElement;
    grip.addEventListener("pointerdown", (event) => drag(item, event, () => save(item)));
    grip.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const places = placesFor(item);
      const neighbour = places[places.indexOf(item) + step];
      if (!neighbour) return;
      stepPast(item, neighbour, places[places.indexOf(item) + 2]);
      grip.focus();
      save(item);
    });
  }
}

/** What `item` can be put next to, in order. Each pack's empty slot marks its end. */
function placesFor(item: HTMLElement): HTMLElement[] {
  return parts(item.dataset.level ? "[data-level], .level-slot" : "[data-pack]");
}

function stepPast(item: HTMLElement, neighbour: HTMLElement, beyond?: HTMLElement): void {
  if (precedes(neighbour, item)) neighbour.before(item);
  else if (neighbour.matches(MOVABLE)) neighbour.after(item);
  else beyond?.before(item);
}

function drag(item: HTMLElement, press: PointerEvent, dropped: () => void): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const home = { parent: item.parentElement, next: item.nextElementSibling };
  const held = new AbortController();
  const { signal } = held;
  let pointer = press;
  const follow = () => {
    if (signal.aborted) return;
    if (pointer !== press) hover(item, pointer);
    requestAnimationFrame(follow);
  };
  const release = (event: PointerEvent) => {
    if (event.pointerId !== press.pointerId) return;
    held.abort();
    if (event.type === "pointercancel") home.parent?.insertBefore(item, home.next);
    else if (pointer !== press) hover(item, event);
    item.removeAttribute("data-held");
    if (item.parentElement !== home.parent || item.nextElementSibling !== home.next) dropped();
  };
  const track = (event: PointerEvent) => {
    if (event.pointerId === press.pointerId) pointer = event;
  };
  // On the window, since moving an element in the page ends its capture of the pointer.
  window.addEventListener("pointermove", track, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", release, { signal });
  item.setAttribute("data-held", "");
  follow();
}

function hover(item: HTMLElement, { clientX, clientY }: PointerEvent): void {
  if (clientY < SCROLL_EDGE) window.scrollBy(0, -SCROLL_STEP);
  if (clientY > window.innerHeight - SCROLL_EDGE) window.scrollBy(0, SCROLL_STEP);
  const under = document.elementFromPoint(clientX, clientY);
  const over = placesFor(item).find((place) => place.contains(under));
  if (!over || over === item) return;
  // A short pack must get far enough into a tall one to stay under the pointer, or they would flicker.
  const { top, bottom } = over.getBoundingClientRect();
  const depthLeft = precedes(item, over) ? bottom - clientY : clientY - top;
  if (item.dataset.pack && depthLeft > item.offsetHeight) return;
  const isSibling = over.parentElement === item.parentElement && over.matches(MOVABLE);
  if (isSibling && precedes(item, over)) over.after(item);
  else if (item.nextElementSibling !== over) over.before(item);
}

function precedes(one: Node, other: Node): boolean {
  return Boolean(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
}

function moveOf(item: HTMLElement): Move {
  const idOf = (row: Element | null, kind: string) =>
    Number(row?.getAttribute(`data-${kind}`)) || null;
  return {
    pack: idOf(item.closest("[data-pack]"), "pack") as number,
    level: idOf(item, "level"),
    before: idOf(item.nextElementSibling, item.dataset.level ? "level" : "pack"),
  };
}

function placeInWords(item: HTMLElement): string {
  const place = [...(item.parentElement?.children ?? [])].indexOf(item) + 1;
  const pack = item.parentElement?.closest<HTMLElement>("[data-pack]");
  return `${item.dataset.name} is number ${place}${pack ? ` in ${pack.dataset.name}` : ""}`;
}
