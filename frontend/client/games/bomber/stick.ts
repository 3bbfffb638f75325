import { element } from "../../kit/dom";
import type { Way } from "./arena";
import { tiltWishes } from "./tilt";

/** CSS pixels from the stick's middle to full tilt. */
const THROW = 36;

/** A thumb stick that comes to wherever the board is touched, and trails a thumb that strays. */
export class Stick {
  private readonly knob = element("i");
  readonly element = element("div", { class: "bomber-stick" }, this.knob);
  wishes: Way[] = [];
  private grip: { pointer: number; x: number; y: number; homeX: number; homeY: number } | null =
    null;

  constructor(
    area: HTMLElement,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    const grab = (event: PointerEvent) => {
      if (this.grip || event.button !== 0 || !this.element.offsetParent) return;
      area.setPointerCapture(event.pointerId);
      const home = this.element.getBoundingClientRect();
      const [homeX, homeY] = [home.x + home.width / 2, home.y + home.height / 2];
      this.grip = { pointer: event.pointerId, x: event.clientX, y: event.clientY, homeX, homeY };
      this.element.toggleAttribute("data-held", true);
      this.tilt(event);
    };
    const letGo = (event: PointerEvent) => event.pointerId === this.grip?.pointer && this.release();
    area.addEventListener("pointerdown", grab, { signal });
    area.addEventListener("pointermove", (event) => this.tilt(event), { signal });
    area.addEventListener("pointerup", letGo, { signal });
    area.addEventListener("pointercancel", letGo, { signal });
  }

  release(): void {
    this.grip = null;
    this.wishes = [];
    this.element.toggleAttribute("data-held", false);
    this.element.style.translate = this.knob.style.translate = "";
    this.changed();
  }

  private tilt({ pointerId, clientX, clientY }: PointerEvent): void {
    const { grip } = this;
    if (grip?.pointer !== pointerId) return;
    const stretch = Math.max(1, Math.hypot(clientX - grip.x, clientY - grip.y) / THROW);
    const [x, y] = [(clientX - grip.x) / stretch, (clientY - grip.y) / stretch];
    [grip.x, grip.y] = [clientX - x, clientY - y];
    this.element.style.translate = `${grip.x - grip.homeX}px ${grip.y - grip.homeY}px`;
    this.knob.style.translate = `${x}px ${y}px`;
    this.wishes = tiltWishes(x / THROW, y / THROW, this.wishes);
    this.changed();
  }
}
