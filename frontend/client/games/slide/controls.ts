/** Every way to ask for a move: buttons, keys and swipes. */
import { element } from "../../kit/dom";
import { DIRECTION_KEYS, type Direction, onGameKey } from "../../kit/keys";
import type { Move } from "./position";

const KEYS: Readonly<Record<string, Move | undefined>> = {
  ...DIRECTION_KEYS,
  KeyZ: "undo",
  KeyU: "undo",
  Backspace: "undo",
  KeyR: "reset",
  KeyN: "skip",
};
const SWIPE_PIXELS = 22;
const FLASH_MILLIS = 110;

export class Controls {
  readonly buttons: Readonly<Record<Move, HTMLButtonElement>>;

  /** `press` returns whether the move counted. */
  constructor(
    private readonly press: (move: Move) => boolean,
    private readonly signal: AbortSignal,
  ) {
    // U+FE0E keeps iOS from drawing the sideways triangles as emoji.
    const arrow = (way: Direction, glyph: string) =>
      this.button(way, "slide-arrow", `Slide ${way}`, `${glyph}\uFE0E`);
    this.buttons = {
      up: arrow("up", "▲"),
      left: arrow("left", "◀"),
      down: arrow("down", "▼"),
      right: arrow("right", "▶"),
      undo: this.button("undo", "slide-extra", "Undo the last slide", "UNDO"),
      skip: this.button("skip", "slide-extra", "Skip this level", "SKIP"),
      reset: this.button("reset", "slide-reset", "Reset level", "RESET"),
    };
  }

  /** Takes keys and swipes, for as long as `isSeated` says that they are the game's. */
  listen(area: HTMLElement, isSeated: () => boolean): void {
    onGameKey((event) => {
      const move = KEYS[event.code];
      if (!move || !isSeated()) return false;
      // A held key would otherwise run straight through a win and into the next level.
      if (!event.repeat) this.ask(move);
      return true;
    }, this.signal);
    onSwipe(area, (direction) => this.ask(direction), this.signal);
  }

  private ask(move: Move): void {
    if (!this.press(move)) return;
    const { classList } = this.buttons[move];
    classList.add("slide-pressed");
    window.setTimeout(() => classList.remove("slide-pressed"), FLASH_MILLIS);
  }

  private button(move: Move, style: string, label: string, text: string): HTMLButtonElement {
    const attributes = { type: "button", class: style, "aria-label": label, "data-move": move };
    const button = element("button", attributes, text);
    const { signal } = this;
    // A pointer moves the block as it goes down. Only a click made by the keyboard has no detail.
    button.addEventListener("pointerdown", (event) => event.button || this.ask(move), { signal });
    button.addEventListener("click", (event) => event.detail || this.ask(move), { signal });
    return button;
  }
}

/** One slide for each stroke, made as soon as its direction is clear. */
function onSwipe(area: HTMLElement, swiped: (direction: Direction) => void, signal: AbortSignal) {
  let down: PointerEvent | null = null;
  const begin = (event: PointerEvent) => {
    if (event.button || (event.target as Element).closest("button, a")) return;
    down = event;
    area.setPointerCapture(event.pointerId);
  };
  const follow = (event: PointerEvent) => {
    if (event.pointerId !== down?.pointerId) return;
    const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (Math.hypot(across, along) < SWIPE_PIXELS) return;
    down = null;
    if (Math.abs(across) > Math.abs(along)) swiped(across > 0 ? "right" : "left");
    else swiped(along > 0 ? "down" : "up");
  };
  const end = (event: PointerEvent) => {
    if (event.pointerId === down?.pointerId) down = null;
  };
  area.addEventListener("pointerdown", begin, { signal });
  area.addEventListener("pointermove", follow, { signal });
  area.addEventListener("pointerup", end, { signal });
  area.addEventListener("pointercancel", end, { signal });
}
