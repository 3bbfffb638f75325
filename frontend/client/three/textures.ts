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
