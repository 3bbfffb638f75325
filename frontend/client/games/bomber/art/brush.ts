/** Strokes that all the art uses. Its unit is one cell, and 0, 0 is the first cell's centre. */
import { clamp } from "../../../kit/easing";
import { Stamp } from "../../../kit/stamps";
import { type Point, WIDTH } from "../arena";

export type Context = CanvasRenderingContext2D;
export const INK = "#14112b";
export const HALF_CELL = { x: 0.5, y: 0.5 };

export function box(
  context: Context,
  colour: string | CanvasGradient,
  [x, y, width, height]: readonly [number, number, number, number],
  radius = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

export function oval(
  context: Context,
  colour: string | CanvasGradient,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  context.fill();
}

export function pen(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
}

/** Paints with the origin moved to `place`, and then puts the context back as it was. */
export function at(context: Context, place: Point, paint: () => void): void {
  context.save();
  context.translate(place.x, place.y);
  paint();
  context.restore();
}

/** The nearest place to `x` at which centred words do not run off the arena's side. */
export function keptInside(x: number, text: string, size: number): number {
  const overhang = Math.max(0, text.length * size * 0.32 - 0.7);
  return clamp(x, overhang, WIDTH - 1 - overhang);
}

/** Outlined words, `size` cells high. Browsers will not set a font smaller than a pixel well. */
export function words(text: string, size: number, colour: string): Stamp {
  return new Stamp({ x: (text.length * 0.6 + 0.2) * size, y: 0.9 * size }, (context) => {
    context.scale(size / 20, size / 20);
    context.font = "900 20px system-ui, sans-serif";
    context.textAlign = "center";
    context.textBaseline = "middle";
    pen(context, INK, 6);
    context.strokeText(text, 0, 0);
    context.fillStyle = colour;
    context.fillText(text, 0, 0);
  });
}
