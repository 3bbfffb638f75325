/** The blocks on the board: landing, lit up by a preview, bursting, and greying at the end. */
import type { Piece } from "../../generated/puzzle";
import { easeOut, progress } from "../../kit/easing";
import { prefersStillness } from "../../kit/preferences";
import type { Point } from "../../three/drag";
import { type Aim, distance } from "./aim";
import { type Brushes, blend } from "./brushes";
import type { Layout } from "./layout";
import { colourOf, EMPTY, type Region, type Spot, spotsIn, spotsUnder } from "./pieces";

interface Landing {
  readonly piece: Piece;
  readonly at: Spot;
  readonly spots: readonly Spot[];
  readonly start: number;
}

export interface Leaving extends Spot {
  readonly colour: string;
  /** When it bursts. It swells until then. */
  readonly bursts: number;
}

const SQUASH_MILLIS = 380;
const SWELL_MILLIS = 130;
const SHRINK_MILLIS = 170;
/** A clear spreads outward from the piece that made it, at this many milliseconds a cell. */
const SPREAD = 26;
const GREY_MILLIS = 900;
const GREY = "#6d6390";
const LIGHT = "#fff3a8";

export class Cells {
  private grid: string[][] = [];
  private landings: Landing[] = [];
  private leaving: Leaving[] = [];
  private greyFrom: number | null = null;

  reset(grey: boolean): void {
    this.landings = [];
    this.leaving = [];
    this.greyFrom = grey ? Number.NEGATIVE_INFINITY : null;
  }

  show(grid: readonly string[][]): void {
    this.grid = grid.map((row) => [...row]);
  }

  land(piece: Piece, at: Spot): void {
    const spots = spotsUnder(piece, at);
    for (const spot of spots) this.set(spot, piece.colour);
    if (!prefersStillness()) this.landings.push({ piece, at, spots, start: performance.now() });
  }

  /** Takes the blocks of these regions off the board, and returns them. */
  sweep(regions: readonly Region[], from: Spot): Leaving[] {
    const swept: Leaving[] = [];
    for (const spot of regions.flatMap(spotsIn)) {
      const symbol = this.symbolAt(spot);
      if (symbol === EMPTY) continue;
      this.set(spot, EMPTY);
      const bursts = performance.now() + SWELL_MILLIS + SPREAD * distance(spot, from);
      swept.push({ ...spot, colour: colourOf(symbol), bursts });
    }
    this.leaving.push(...swept);
    return swept;
  }

  turnGrey(): void {
    this.greyFrom = performance.now();
  }

  /** Returns whether anything still moves. */
  draw(brushes: Brushes, layout: Layout, instant: number, aim: Aim | null, lit: Region[]): boolean {
    this.landings = this.landings.filter(({ start }) => instant < start + SQUASH_MILLIS);
    this.leaving = this.leaving.filter(({ bursts }) => instant < bursts + SHRINK_MILLIS);
    const { size, cell } = layout;
    const grey = this.greyFrom === null ? 0 : progress(instant, this.greyFrom, GREY_MILLIS);
    const litSpots = lit.flatMap(spotsIn);
    for (const spot of spotsIn([0, 0, size, size])) {
      const symbol = this.symbolAt(spot);
      const isLit = aim !== null && includes(litSpots, spot);
      if (symbol === EMPTY && !isLit) continue;
      const centre = layout.centreOf(spot);
      if (isLit)
        brushes.glows.add({ ...centre, z: -0.3, width: cell, height: cell, colour: LIGHT });
      if (symbol === EMPTY) continue;
      const own = isLit ? blend(colourOf(aim.piece.colour), LIGHT, 0.15) : colourOf(symbol);
      const colour = blend(own, GREY, progress(grey * 2, 1 - spot.row / size, 0.5));
      const { x, y, z, width, height } = this.squashed(layout, spot, centre, instant);
      brushes.blocks.add({ x, y, z, width, height, colour });
      if (!isLit) brushes.shadows.add({ x, y: y - 0.1, z: -0.4, width, height, colour: "#000" });
    }
    for (const block of this.leaving) drawLeaving(brushes, layout, block, instant);
    return this.landings.length + this.leaving.length > 0 || (this.greyFrom !== null && grey < 1);
  }

  /** A piece that has just landed squashes and stretches as one, around its own centre. */
  private squashed(layout: Layout, spot: Spot, centre: Point, instant: number) {
    const landing = this.landings.findLast(({ spots }) => includes(spots, spot));
    if (!landing)
      return { x: centre.x, y: centre.y, z: 0, width: layout.cell, height: layout.cell };
    const share = progress(instant, landing.start, SQUASH_MILLIS);
    const squash = 0.16 * Math.cos(share * 3 * Math.PI) * (1 - share) ** 2;
    const middle = layout.centreOver(landing.piece, landing.at);
    return {
      x: middle.x + (centre.x - middle.x) * (1 + squash / 2),
      y: middle.y + (centre.y - middle.y) * (1 - squash),
      z: 0.3,
      width: layout.cell * (1 + squash),
      height: layout.cell * (1 - squash),
    };
  }

  private symbolAt({ column, row }: Spot): string {
    return this.grid[row]?.[column] ?? EMPTY;
  }

  private set({ column, row }: Spot, symbol: string): void {
    this.grid[row]?.splice(column, 1, symbol);
  }
}

function drawLeaving(brushes: Brushes, layout: Layout, block: Leaving, instant: number): void {
  const swell = progress(instant, block.bursts - SWELL_MILLIS, SWELL_MILLIS);
  const shrink = progress(instant, block.bursts, SHRINK_MILLIS);
  const centre = layout.centreOf(block);
  const size = prefersStillness()
    ? Number(shrink === 0)
    : (1 + 0.12 * swell) * (1 - easeOut(shrink));
  const side = layout.cell * size;
  const colour = blend(block.colour, "#ffffff", 0.1 + 0.5 * swell);
  brushes.blocks.add({ ...centre, z: 0.7, width: side, height: side, colour });
  const glow = layout.cell * (1 - shrink ** 2);
  brushes.glows.add({ ...centre, z: -0.3, width: glow, height: glow, colour: LIGHT });
}

export function includes(spots: readonly Spot[], wanted: Spot): boolean {
  return spots.some(({ column, row }) => column === wanted.column && row === wanted.row);
}
