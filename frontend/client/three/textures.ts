import { CanvasTexture, SRGBColorSpace } from "three";
import { element } from "../kit/dom";

/** A square texture, painted once with Canvas 2D. */
export function paintedTexture(
  side: number,
  paint: (context: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = element("canvas", { width: side, height: side });
  // This keeps the painting off the GPU, which would first compile shaders for it.
  paint(canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

const OUT_OF_SIGHT = 4096;

/** Safari has no canvas filter, so this is the shadow of a rectangle that lies out of sight. */
export function fillBlurred(
  context: CanvasRenderingContext2D,
  shadowColor: string,
  shadowBlur: number,
  [x, y, width, height]: readonly [number, number, number, number],
): void {
  Object.assign(context, { shadowColor, shadowBlur, shadowOffsetX: OUT_OF_SIGHT });
  context.fillRect(x - OUT_OF_SIGHT, y, width, height);
}
