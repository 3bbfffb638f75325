/** Where everything is, in world units: one is a cell of the full-size board, and Y points up. */
import type { Piece } from "../../generated/puzzle";
import { clamp, mix } from "../../kit/easing";
import type { HitArea, Point } from "../../three/drag";
import { extentOf, type Spot } from "./pieces";

/** The least that must show, as on a phone in a race. */
export const FRAME = { width: 9.9, height: 14.2 };
const ROOMY_HEIGHT = 16.4;
const GRID = 9;
const PLATE = 9.5;
const SLOT = PLATE / 3;

export interface Pose extends Point {
  /** The size of one of the piece's cells. */
  readonly scale: number;
}

export class Layout {
  readonly header: HitArea;
  readonly plate: HitArea;
  readonly grid: HitArea;
  readonly tray: HitArea;
  readonly next: HitArea;
  readonly cell: number;

  constructor(
    visibleHeight: number,
    readonly size: number,
  ) {
    const height = clamp(visibleHeight, FRAME.height, ROOMY_HEIGHT);
    const room = (height - FRAME.height) / (ROOMY_HEIGHT - FRAME.height);
    let top = height / 2;
    const band = (least: number, most: number): HitArea => {
      const tall = mix(least, most, room);
      top -= tall;
      return { x: 0, y: top + tall / 2, width: PLATE, height: tall };
    };
    this.header = band(1.2, 2.2);
    this.plate = band(PLATE, PLATE);
    this.tray = band(2.55, 3.4);
    this.next = band(0.95, 1.3);
    this.grid = { ...this.plate, width: GRID, height: GRID };
    this.cell = GRID / size;
  }

  slot(slot: number): HitArea {
    return { ...this.tray, x: (slot - 1) * SLOT, width: SLOT };
  }

  centreOf({ column, row }: Spot): Point {
    return {
      x: this.grid.x - GRID / 2 + (column + 0.5) * this.cell,
      y: this.grid.y + GRID / 2 - (row + 0.5) * this.cell,
    };
  }

  /** The centre of a piece whose top left corner is on `at`. */
  centreOver(piece: Piece, at: Spot): Point {
    const { width, height } = extentOf(piece);
    return this.centreOf({ column: at.column + (width - 1) / 2, row: at.row + (height - 1) / 2 });
  }

  /** The reverse of `centreOver`, in fractions of a cell. */
  cornerOf(piece: Piece, centre: Point): Spot {
    const origin = this.centreOver(piece, { column: 0, row: 0 });
    return { column: (centre.x - origin.x) / this.cell, row: (origin.y - centre.y) / this.cell };
  }

  inTray(piece: Piece, slot: number): Pose {
    return fitInto(piece, this.slot(slot), 0.66, 0.4);
  }

  inNext(piece: Piece, slot: number): Pose {
    return fitInto(piece, { ...this.next, x: (slot - 0.5) * 1.5, width: 1.5 }, 0.24, 0.3);
  }
}

function fitInto(piece: Piece, area: HitArea, largest: number, margin: number): Pose {
  const { width, height } = extentOf(piece);
  const scale = Math.min(largest, (area.width - margin) / width, (area.height - margin) / height);
  return { x: area.x, y: area.y, scale };
}
