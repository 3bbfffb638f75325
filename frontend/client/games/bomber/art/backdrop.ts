import type { View } from "../../../generated/bomber";
import { type Frame, Layer } from "../../../kit/canvas";
import { type Point, placeOf, WIDTH } from "../arena";
import { fitArena, isStanding, paintScenery } from "./scenery";

/** Past this many changed cells, as when a round begins, painting everything costs less. */
const MOST_RETOUCHED = 12;
const AROUND = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);

/** The scenery, kept from frame to frame. When a crate goes, only its surroundings are painted. */
export class Backdrop {
  private readonly layer = new Layer();
  private tiles: readonly string[] = [];
  /** Replaced when everything must be painted again. */
  private edition: { theme?: View["theme"] } = {};

  /** `shake` is in CSS pixels. */
  show(frame: Frame, theme: View["theme"], tiles: readonly string[], shake: Point): void {
    if (theme !== this.edition.theme) this.edition = { theme };
    if (tiles !== this.tiles) this.follow(theme, tiles);
    this.layer.setPose(1, shake.x, shake.y);
    this.layer.show(frame, this.edition, ({ context, width, height }) => {
      fitArena(context, width, height);
      paintScenery(context, theme, tiles);
    });
  }

  private follow(theme: View["theme"], tiles: readonly string[]): void {
    const changed: number[] = [];
    tiles.forEach((tile, cell) => {
      const before = this.tiles[cell];
      if (tile !== before && (isStanding(tile) || isStanding(before))) changed.push(cell);
    });
    this.tiles = tiles;
    if (changed.length > MOST_RETOUCHED) this.edition = { theme };
    else for (const cell of changed) this.retouch(theme, cell);
  }

  private retouch(theme: View["theme"], cell: number): void {
    const { x, y } = placeOf(cell);
    const cells = AROUND.map((step) => cell + step).filter((near) => near in this.tiles);
    // A shadow reaches a little way into the cell below.
    this.layer.retouch({ x: x - 0.5, y: y - 0.5 }, { x: x + 0.5, y: y + 0.7 }, (context) =>
      paintScenery(context, theme, this.tiles, cells),
    );
  }
}
