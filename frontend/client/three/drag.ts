/** Turns a mouse, finger or pen on a canvas into picks, drags and taps on the world's z = 0 plane. */
import type { OrthographicCamera } from "three";
import { mix } from "../kit/easing";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pointing extends Point {
  /** A finger hides what is under it, so a game may hold the item above it. */
  readonly byTouch: boolean;
}

export interface DragHandlers<Item> {
  /** A press began. Return what it takes hold of: one of drop, tap or cancel then follows. */
  pick(at: Pointing): Item | null;
  move(item: Item, to: Pointing): void;
  drop(item: Item, at: Pointing): void;
  /** The press ended without having travelled. It may have held nothing. */
  tap(item: Item | null, at: Pointing): void;
  /** The system or the game took the press away. Put the item back. */
  cancel(item: Item): void;
  /** A mouse moved with no button down. */
  hover?(at: Pointing): void;
}

/** A rectangle in the world, by its centre. */
export interface HitArea extends Point {
  readonly width: number;
  readonly height: number;
}

/** The closest area that is within `reach` of the point, so that a near miss still counts. */
export function nearestArea<Area extends HitArea>(
  areas: readonly Area[],
  point: Point,
  reach: number,
): Area | null {
  let nearest: Area | null = null;
  let least = reach;
  for (const area of areas) {
    const gap = Math.hypot(
      Math.max(Math.abs(point.x - area.x) - area.width / 2, 0),
      Math.max(Math.abs(point.y - area.y) - area.height / 2, 0),
    );
    if (gap <= least) [nearest, least] = [area, gap];
  }
  return nearest;
}

interface Press<Item> {
  readonly began: PointerEvent;
  /** Measuring forces a layout, so a drag keeps the canvas's box as it was at the start. */
  readonly box: DOMRect;
  readonly item: Item | null;
  travelled: boolean;
}

/** How far a press may wander, in CSS pixels, and still be a tap. */
const TAP_SLOP = 8;

export class DragController<Item> {
  private press: Press<Item> | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    /** It looks straight at the plane. */
    private readonly camera: OrthographicCamera,
    private readonly handlers: DragHandlers<Item>,
    signal: AbortSignal,
  ) {
    canvas.style.touchAction = "none";
    canvas.addEventListener("pointerdown", (event) => this.down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.moved(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.up(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.lost(event), { signal });
    canvas.addEventListener("lostpointercapture", (event) => this.lost(event), { signal });
    // A long press would open a menu over the piece.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    for (const upset of ["blur", "orientationchange"]) {
      window.addEventListener(upset, () => this.cancel(), { signal });
    }
  }

  /** Ends the press in progress, as when the game pauses. Letting go then does nothing. */
  cancel(): void {
    const item = this.press?.item ?? null;
    this.press = null;
    if (item !== null) this.handlers.cancel(item);
  }

  private down(event: PointerEvent): void {
    // A thumb that rests on the edge of the screen holds nothing, and must not block play.
    const holding = this.press !== null && this.press.item !== null;
    if (holding || event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    const box = this.canvas.getBoundingClientRect();
    const item = this.handlers.pick(this.locate(event, box));
    this.press = { began: event, box, item, travelled: false };
  }

  private moved(event: PointerEvent): void {
    if (!this.press && event.buttons === 0)
      this.handlers.hover?.(this.locate(event, this.canvas.getBoundingClientRect()));
    const press = this.pressOf(event);
    if (!press) return;
    press.travelled ||= hasTravelled(press.began, event);
    if (press.item !== null) this.handlers.move(press.item, this.locate(event, press.box));
  }

  private up(event: PointerEvent): void {
    const press = this.pressOf(event);
    if (!press) return;
    const at = this.locate(event, press.box);
    this.press = null;
    if (!press.travelled && !hasTravelled(press.began, event)) this.handlers.tap(press.item, at);
    else if (press.item !== null) this.handlers.drop(press.item, at);
  }

  private lost(event: PointerEvent): void {
    if (this.pressOf(event)) this.cancel();
  }

  /** Null for a second finger, which is ignored. */
  private pressOf(event: PointerEvent): Press<Item> | null {
    return this.press?.began.pointerId === event.pointerId ? this.press : null;
  }

  private locate({ clientX, clientY, pointerType }: PointerEvent, box: DOMRect): Pointing {
    const { position, left, right, top, bottom } = this.camera;
    return {
      x: position.x + mix(left, right, (clientX - box.left) / box.width),
      y: position.y + mix(top, bottom, (clientY - box.top) / box.height),
      byTouch: pointerType === "touch",
    };
  }
}

function hasTravelled(from: PointerEvent, to: PointerEvent): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > TAP_SLOP;
}
