/** The game's pictures, painted once when the board is mounted. */
import type { CanvasTexture } from "three";
import { fillBlurred, paintedTexture } from "../../three/textures";
import { INK, numeralFont, UNKNOWN } from "./palette";

const PLANKS = 4;

/** Pictures to a side. All but the last two are numerals: a 33 would take millions of blocks. */
export const ATLAS_SIDE = 6;
export const HALO = ATLAS_SIDE ** 2 - 2;
export const SHADOW = HALO + 1;
/** The share of its picture's width that a shadow's block would fill. */
export const SHADOW_SHARE = 0.7;
const CELL = 160;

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

/** Everything flat, in a grid from the top left. */
export function atlasTexture(): CanvasTexture {
  return paintedTexture(CELL * ATLAS_SIDE, (context) => {
    for (let glyph = 0; glyph < ATLAS_SIDE ** 2; glyph++) {
      context.save();
      const [column, row] = [glyph % ATLAS_SIDE, Math.floor(glyph / ATLAS_SIDE)];
      context.translate((column + 0.5) * CELL, (row + 0.5) * CELL);
      if (glyph === HALO) paintHalo(context);
      else if (glyph === SHADOW) paintShadow(context);
      else paintNumeral(context, glyph === UNKNOWN ? "?" : String(glyph));
      context.restore();
    }
  });
}

function paintNumeral(context: CanvasRenderingContext2D, text: string): void {
  context.fillStyle = INK;
  context.textAlign = "center";
  context.font = numeralFont(CELL * (text.length > 1 ? 0.58 : 0.76));
  context.fillText(text, 0, context.measureText("1").actualBoundingBoxAscent / 2, CELL * 0.8);
}

function paintHalo(context: CanvasRenderingContext2D): void {
  const light = context.createRadialGradient(0, 0, CELL * 0.2, 0, 0, CELL / 2);
  light.addColorStop(0, "rgb(255 255 255 / 1)");
  light.addColorStop(0.45, "rgb(255 250 200 / 0.5)");
  light.addColorStop(1, "rgb(255 250 200 / 0)");
  context.fillStyle = light;
  context.fillRect(-CELL / 2, -CELL / 2, CELL, CELL);
}

function paintShadow(context: CanvasRenderingContext2D): void {
  const side = CELL * SHADOW_SHARE;
  fillBlurred(context, "rgb(0 0 0 / 0.34)", CELL * 0.1, [-side / 2, -side / 2, side, side]);
}
