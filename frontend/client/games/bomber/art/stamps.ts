import { element } from "../../../kit/dom";
import type { Context } from "./brush";

/** A stamp has at least this many pixels to one of the screen's, so it stays sharp as it moves. */
const FINENESS = 1.25;
const stamps = new Map<string, HTMLCanvasElement>();

/**
 * Copies what `paint` draws within `reach` of the origin. It is painted once for each `name`,
 * which must therefore say everything that it depends on.
 */
export function stamp(
  context: Context,
  name: string,
  reach: number,
  paint: (context: Context) => void,
): void {
  const { a, b } = context.getTransform();
  const side = 2 ** Math.ceil(Math.log2(2 * reach * Math.hypot(a, b) * FINENESS));
  const key = `${name} ${side}`;
  const picture = stamps.get(key) ?? carve(Math.max(side, 1), reach, paint);
  stamps.set(key, picture);
  context.drawImage(picture, -reach, -reach, 2 * reach, 2 * reach);
}

function carve(side: number, reach: number, paint: (context: Context) => void): HTMLCanvasElement {
  const canvas = element("canvas", { width: side, height: side });
  const context = canvas.getContext("2d") as Context;
  const scale = side / 2 / reach;
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  paint(context);
  return canvas;
}
