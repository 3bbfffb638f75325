import type { Canvas, Tile } from "../generated/blueprint";
import { Surface } from "../kit/canvas";
import { announce } from "../kit/dom";
import { FOREVER, part, parts } from "./page";
import { drawTile } from "./picture";
import type { Brush, Tool } from "./stroke";

const TOOL_KEYS: Record<string, Tool | undefined> = { b: "brush", r: "rectangle", f: "fill" };

/** The palette, the tools and the mirrors. Their inputs hold the state. */
export class Toolbox {
  readonly empty: Tile;

  constructor(readonly canvas: Canvas) {
    this.empty = canvas.tiles[0] as Tile;
    canvas.tiles.forEach((tile, index) => {
      new Surface(
        part(`[data-swatch="${index}"]`),
        ({ context, width }) => {
          drawTile(context, [0, 0], width, tile, tile === this.empty);
          return false;
        },
        FOREVER,
      );
    });
  }

  get brush(): Brush {
    const chosen = (name: string) => part<HTMLInputElement>(`[name="${name}"]:checked`).value;
    const isOn = (name: string) => part<HTMLInputElement>(`[name="${name}"]`).checked;
    return {
      tool: chosen("tool") as Tool,
      tile: this.tileOf(chosen("tile")),
      empty: this.empty.symbol,
      mirrors: { across: isOn("across"), down: isOn("down") },
    };
  }

  get eraser(): Brush {
    return { ...this.brush, tile: this.empty };
  }

  tileOf(symbol: string | undefined): Tile {
    return this.canvas.tiles.find((tile) => tile.symbol === symbol) ?? this.empty;
  }

  /** Picks the tile or tool that a key stands for, and says whether there was one. */
  pickByKey(key: string): boolean {
    const input = /^\d$/.test(key)
      ? parts<HTMLInputElement>('[name="tile"]')[Number(key)]
      : parts<HTMLInputElement>('[name="tool"]').find((it) => it.value === TOOL_KEYS[key]);
    if (!input) return false;
    input.checked = true;
    announce(input.getAttribute("aria-label") ?? "");
    return true;
  }
}
