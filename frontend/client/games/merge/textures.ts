/** The game's pictures, painted once when the board is mounted. */
import type { CanvasTexture } from "three";
import { paintedTexture } from "../../three/textures";
import { INK, numeralFont, UNKNOWN } from "./palette";

const PLANKS = 4;

/** Numerals to a side. A 35 would take millions of blocks to make. */
export const ATLAS_SIDE = 6;

/** Stacked planks in greys, which each block's colour then paints. It is also their relief. */
export function planksTexture(): CanvasTexture {
  const side = 256;
  const plank = side / PLANKS;
  return paintedTexture(side, (context) => {
    for (let index = 0; index < PLANKS; index++) {
      const top = index * plank;
      const shade = context.createLinearGradient(0, top, 0, top + plank);
      shade.addColorStop(0, "#ffffff");
      shade.addColorStop(0.25, index % 2 ? "#f1f1f1" : "#f9f9f9");
      shade.addColorStop(1, "#e0e0e0");
      context.fillStyle = shade;
      context.fillRect(0, top, side, plank);
      paintGrain(context, index, top, plank, side);
    }
    context.fillStyle = "#a08f88";
    for (let index = 1; index < PLANKS; index++) context.fillRect(0, index * plank - 4, side, 7);
    // A dark foot sets a block apart from the one that it stands on.
    const foot = context.createLinearGradient(0, side * 0.88, 0, side);
    foot.addColorStop(0, "rgb(40 10 30 / 0)");
    foot.addColorStop(1, "rgb(40 10 30 / 0.6)");
    context.fillStyle = foot;
    context.fillRect(0, 0, side, side);
  });
}

function paintGrain(
  context: CanvasRenderingContext2D,
  index: number,
  top: number,
  plank: number,
  side: number,
): void {
  context.strokeStyle = "rgb(90 50 20 / 0.13)";
  context.lineWidth = 3;
  context.lineCap = "round";
  for (const line of [0.35, 0.68]) {
    const y = top + plank * line;
    const start = ((index * 0.37 + line * 1.3) % 0.5) * side;
    context.beginPath();
    context.moveTo(start, y);
    context.bezierCurveTo(start + 40, y - 7, start + 70, y + 7, start + 125, y - 1);
    context.stroke();
  }
}

/** Every numeral in a grid, from the top left. */
export function numeralsTexture(): CanvasTexture {
  const cell = 160;
  return paintedTexture(cell * ATLAS_SIDE, (context) => {
    context.fillStyle = INK;
    context.textAlign = "center";
    for (let number = 0; number < ATLAS_SIDE ** 2; number++) {
      const text = number === UNKNOWN ? "?" : String(number);
      context.font = numeralFont(cell * (text.length > 1 ? 0.58 : 0.76));
      const x = ((number % ATLAS_SIDE) + 0.5) * cell;
      const y = (Math.floor(number / ATLAS_SIDE) + 0.5) * cell;
      context.fillText(
        text,
        x,
        y + context.measureText("1").actualBoundingBoxAscent / 2,
        cell * 0.8,
      );
    }
  });
}

export function haloTexture(): CanvasTexture {
  return paintedTexture(128, (context) => {
    const light = context.createRadialGradient(64, 64, 26, 64, 64, 64);
    light.addColorStop(0, "rgb(255 255 255 / 1)");
    light.addColorStop(0.45, "rgb(255 250 200 / 0.5)");
    light.addColorStop(1, "rgb(255 250 200 / 0)");
    context.fillStyle = light;
    context.fillRect(0, 0, 128, 128);
  });
}
