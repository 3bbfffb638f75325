/** Taking a piece, moving it and letting go: by dragging, by tapping twice, or by keys. */
import type { Piece } from "../../generated/puzzle";
import { clamp } from "../../kit/easing";
import { DIRECTION_KEYS, type Direction } from "../../kit/keys";
import { DragController, nearestArea, type Point, type Pointing } from "../../three/drag";
import type { Stage } from "../../three/stage";
import { type Aim, type Held, nearestFit, snap } from "./aim";
import type { Forecast } from "./forecast";
import type { Layout } from "./layout";
import { extentOf, type Spot, slotOf } from "./pieces";

export interface Playing {
  readonly active: boolean;
  readonly forecast: Forecast;
  readonly layout: Layout;
  pickedUp(): void;
  /** The held piece moved, or went back. */
  aimChanged(byKey: boolean): void;
  /** Returns whether the piece was played. */
  dropped(aim: Aim): boolean;
}

interface Grab {
  readonly piece: Piece;
  readonly fromTray: boolean;
}

/** How far outside its third of the tray a press still takes a piece. */
const REACH = 0.9;
/** The room between a fingertip and the bottom of the piece that it holds. */
const FINGER_GAP = 1.2;
const STEPS: Record<Direction, [number, number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export class Controls {
  private held: Held | null = null;
  private heldByKey = false;
  private lastDrop: Spot = { column: 3, row: 3 };
  private readonly drag: DragController<Grab>;

  constructor(
    stage: Stage,
    private readonly game: Playing,
  ) {
    this.drag = new DragController<Grab>(
      stage.canvas,
      stage.camera,
      {
        pick: (at) => this.pick(at),
        move: (grab, to) => this.carry(grab, to),
        drop: (grab, at) => this.letGo(grab, at),
        tap: (grab, at) => {
          if (grab?.fromTray) this.holdAt(grab.piece, this.layout.slot(slotOf(grab.piece)));
          else if (grab) this.letGo(grab, at);
        },
        cancel: () => this.putBack(),
        hover: (at) => this.held && !this.heldByKey && this.holdAt(this.held.piece, at),
      },
      stage.signal,
    );
  }

  get aim(): Aim | null {
    if (!this.held) return null;
    const { piece, centre } = this.held;
    return {
      piece,
      centre,
      ...snap(this.game.forecast, piece, this.layout.cornerOf(piece, centre)),
    };
  }

  putBack(): void {
    this.held = null;
    this.drag.cancel();
    this.game.aimChanged(false);
  }

  private get layout(): Layout {
    return this.game.layout;
  }

  private pick(at: Pointing): Grab | null {
    if (!this.game.active) return null;
    const slots = this.game.forecast.hand.flatMap((piece, slot) =>
      piece ? [{ ...this.layout.slot(slot), piece }] : [],
    );
    const chosen = nearestArea([this.layout.plate], at, 0) && this.held?.piece;
    const piece = chosen ?? nearestArea(slots, at, REACH)?.piece;
    if (!piece) {
      this.putBack();
      return null;
    }
    const grab = { piece, fromTray: !chosen };
    if (grab.fromTray) this.game.pickedUp();
    this.carry(grab, at);
    return grab;
  }

  private carry({ piece, fromTray }: Grab, to: Pointing): void {
    const above = (extentOf(piece).height * this.layout.cell) / 2 + FINGER_GAP;
    this.holdAt(piece, { x: to.x, y: to.y + (to.byTouch && fromTray ? above : 0) });
  }

  private holdAt(piece: Piece, centre: Point, byKey = false): void {
    this.held = { piece, centre };
    this.heldByKey = byKey;
    this.game.aimChanged(byKey);
  }

  private letGo(grab: Grab, at: Pointing): void {
    this.carry(grab, at);
    if (!this.play()) this.putBack();
  }

  private play(): boolean {
    const { aim } = this;
    if (!aim || !this.game.dropped(aim)) return false;
    this.lastDrop = aim.spot;
    this.putBack();
    return true;
  }

  /** Returns whether the key is one of the game's. */
  pressed(event: KeyboardEvent): boolean {
    const { forecast } = this.game;
    const direction = DIRECTION_KEYS[event.code];
    const digit = /^(?:Digit|Numpad)([123])$/.exec(event.code)?.[1];
    if (!direction && !digit && !["Enter", "NumpadEnter", "Space"].includes(event.code)) {
      return false;
    }
    if (event.repeat && !direction) return true;
    this.drag.cancel();
    const { aim } = this;
    if (digit) this.take(forecast.hand[Number(digit) - 1]);
    else if (!aim) this.take(forecast.hand.find((piece) => piece && !forecast.fitsNowhere(piece)));
    else if (direction) this.step(aim, direction);
    else this.play();
    return true;
  }

  private take(piece: Piece | null | undefined): void {
    if (!piece) return;
    const near = this.aim?.spot ?? this.lastDrop;
    this.game.pickedUp();
    this.holdOver(piece, nearestFit(this.game.forecast, piece, near) ?? near);
  }

  private step({ piece, spot }: Aim, direction: Direction): void {
    const [across, down] = STEPS[direction];
    this.holdOver(piece, { column: spot.column + across, row: spot.row + down });
  }

  private holdOver(piece: Piece, spot: Spot): void {
    const { width, height } = extentOf(piece);
    const column = clamp(spot.column, 0, this.layout.size - width);
    const row = clamp(spot.row, 0, this.layout.size - height);
    this.holdAt(piece, this.layout.centreOver(piece, { column, row }), true);
  }
}
