import { element, setFlag } from "../../kit/dom";
import { DIRECTION_KEYS, onBoardKey } from "../../kit/keys";
import { STEPS, type Way } from "./arena";
import { ICONS, picture } from "./art/shapes";
import { Gamepads } from "./gamepad";
import { Stick } from "./stick";

const BOMB_KEYS = ["Space", "Enter"];

export interface Orders {
  steer(): void;
  dropBomb(): void;
}

/** Keyboard, gamepad, and a thumb stick with a bomb button. */
export class Controls {
  readonly element: HTMLElement;
  private readonly stick: Stick;
  private readonly gamepads = new Gamepads();
  /** The codes of the direction keys that are down, newest first. */
  private keys: string[] = [];

  constructor(
    area: HTMLElement,
    private readonly orders: Orders,
    signal: AbortSignal,
  ) {
    this.stick = new Stick(area, orders.steer, signal);
    const button = element(
      "button",
      { type: "button", class: "bomber-button", "aria-label": "Drop a bomb" },
      picture(ICONS.b),
    );
    this.element = element(
      "div",
      { class: "bomber-pad" },
      captioned(this.stick.element, "Drag to move", "Arrows or WASD"),
      captioned(button, "Bomb", "Space"),
    );

    const press = (event: Event) => {
      event.preventDefault();
      event.stopPropagation();
      orders.dropBomb();
    };
    button.addEventListener("pointerdown", press, { signal });
    button.addEventListener("click", (event) => event.detail === 0 && press(event), { signal });
    // A mouse is busy with the stick, so its other button drops bombs.
    area.addEventListener("mousedown", (event) => event.button === 2 && press(event), { signal });
    area.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });

    onBoardKey(area, (event) => !this.element.hidden && this.keyDown(event), signal);
    window.addEventListener("keyup", (event) => this.hold(this.without(event.code)), { signal });
    // A key that is let go in another window never says so.
    window.addEventListener("blur", () => this.letGo(), { signal });
    document.addEventListener("visibilitychange", () => this.letGo(), { signal });
  }

  /** The ways that the player wants to go, the preferred one first. */
  get wishes(): Way[] {
    const typed = this.keys.map((code) => DIRECTION_KEYS[code] as Way);
    const all = [...typed, ...this.stick.wishes, ...this.gamepads.wishes];
    const isAcross = (way: Way) => STEPS[way].x !== 0;
    return all.filter((way, place) => place === 0 || isAcross(way) !== isAcross(all[0] as Way));
  }

  /** Greys what is of no use just now. It still answers, since the server knows best. */
  show({ standing, armed }: { standing: boolean; armed: boolean }): void {
    setFlag(this.element, "data-out", !standing);
    setFlag(this.element, "data-unarmed", !armed);
  }

  poll(): void {
    if (this.gamepads.poll()) this.orders.dropBomb();
  }

  private keyDown({ code, repeat }: KeyboardEvent): boolean {
    if (BOMB_KEYS.includes(code)) {
      if (!repeat) this.orders.dropBomb();
      return true;
    }
    if (!DIRECTION_KEYS[code]) return false;
    if (!this.keys.includes(code)) this.hold([code, ...this.keys]);
    return true;
  }

  private without(code: string): string[] {
    return this.keys.filter((held) => held !== code);
  }

  private hold(keys: string[]): void {
    this.keys = keys;
    this.orders.steer();
  }

  private letGo(): void {
    this.keys = [];
    this.gamepads.wishes = [];
    this.stick.release();
  }
}

function captioned(control: HTMLElement, touch: string, keys: string): HTMLElement {
  return element(
    "div",
    {},
    control,
    element("span", { class: "bomber-for-touch" }, touch),
    element("span", { class: "bomber-for-keys" }, keys),
  );
}
