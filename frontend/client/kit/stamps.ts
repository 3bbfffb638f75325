/** Small pictures that are painted once and then copied, which is one call instead of many. */

type Context = CanvasRenderingContext2D;
type Point = { readonly x: number; readonly y: number };

/**
 * Copies to `place` what `paint` draws within `reach` of the origin. It is painted once for each
 * `name`, which must therefore say everything that it depends on.
 */
export type Stamp = (
  name: string,
  place: Point,
  reach: Point,
  paint: (blank: Context) => void,
) => void;

/** A stamp has at least this many pixels to one of the screen's, so it stays sharp as it moves. */
const FINENESS = 1.25;
const pictures = new Map<string, ImageBitmap>();

/** Stamps on `context`, finely enough for the scale that it has now. */
export function stampFor(context: Context): Stamp {
  const { a, b } = context.getTransform();
  const density = 2 ** Math.ceil(Math.log2(Math.hypot(a, b) * FINENESS));
  return (name, { x, y }, reach, paint) => {
    const key = `${density} ${name}`;
    const picture = pictures.get(key) ?? carve(density, reach, paint);
    pictures.set(key, picture);
    context.drawImage(picture, x - reach.x, y - reach.y, 2 * reach.x, 2 * reach.y);
  };
}

function carve(density: number, reach: Point, paint: (blank: Context) => void): ImageBitmap {
  const pixels = (length: number) => Math.max(Math.ceil(2 * length * density), 1);
  const [width, height] = [pixels(reach.x), pixels(reach.y)];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as unknown as Context;
  context.setTransform(width / 2 / reach.x, 0, 0, height / 2 / reach.y, width / 2, height / 2);
  paint(context);
  // Unlike a canvas, a bitmap need not be checked for changes each time that it is copied.
  return canvas.transferToImageBitmap();
}
