/** The top of a tower, drawn isometrically without WebGL. */
import type { Block, View } from "../../generated/tower";
import type { Thumbnail } from "../contract";
import { blockColour, skyColours } from "./palette";
import { type Box, boxOf, THICKNESS } from "./space";
import { swungBlock } from "./swing";

const ACROSS = Math.SQRT1_2;
const BACK = Math.sqrt(1 / 6);
const UP = Math.sqrt(2 / 3);

interface Face {
  readonly path: Path2D;
  readonly colour: string;
}

/** Standing blocks are traced once. The base also stands for each floor under the ground. */
const traced = new WeakMap<Block, Map<number, Face[]>>();

const paint: Thumbnail<View> = (context, view, { width, height, moving }) => {
  const { blocks, palette } = view;
  const [base, top, summit] = [blocks[0], blocks.at(-1), blocks.length - 1];
  if (!base || !top) return;
  const sky = skyColours(palette, summit);
  const gradient = context.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, sky.top);
  gradient.addColorStop(1, sky.bottom);
  context.fillStyle = gradient;
  context.fillRect(0, 0, width, height);

  // A young tower rises up the picture, so that rivals' heights can be compared at a glance.
  const scale = Math.min(width / 3.2, height / 2.6);
  const peak = Math.max(height * 0.36, height * 0.68 - summit * THICKNESS * UP * scale);
  const focus = project(boxOf(top, summit).middle);
  const frame = (target: CanvasRenderingContext2D, { x, y }: typeof focus) =>
    target.transform(scale, 0, 0, scale, width / 2 - x * scale, peak - y * scale);
  context.save();
  frame(context, focus);
  const lowest = summit - Math.ceil(((height - peak) / scale + 1) / (THICKNESS * UP));
  for (let floor = lowest; floor <= summit; floor++) {
    paintFaces(context, standingFaces(blocks[floor] ?? base, floor, palette));
  }
  context.restore();
  if (view.over) return;
  // The moving block is traced over the top one, and the frame is shifted by its swing.
  const faces = standingFaces(top, summit + 1, palette);
  moving((over, time) => {
    const swung = swungBlock(top, view.swing, time - (view.appears ?? time));
    const { x, y } = project(boxOf(swung, summit).middle);
    frame(over, { x: 2 * focus.x - x, y: 2 * focus.y - y });
    paintFaces(over, faces);
  });
};

export default paint;

function project({ x, y, z }: Box["middle"]): { x: number; y: number } {
  return { x: (x - z) * ACROSS, y: (x + z) * BACK - y * UP };
}

function paintFaces(context: CanvasRenderingContext2D, faces: readonly Face[]): void {
  for (const { colour, path } of faces) {
    context.fillStyle = colour;
    context.fill(path);
  }
}

function standingFaces(block: Block, floor: number, palette: string): Face[] {
  const floors = traced.get(block) ?? new Map<number, Face[]>();
  const faces = floors.get(floor) ?? facesOf(block, floor, palette);
  traced.set(block, floors.set(floor, faces));
  return faces;
}

function facesOf(block: Block, floor: number, palette: string): Face[] {
  const box = boxOf(block, floor);
  const { x, y } = project(box.middle);
  const [wide, deep] = [box.size.x / 2, box.size.z / 2];
  const corner = (towardX: number, towardZ: number) =>
    project({ x: towardX * wide, y: THICKNESS / 2, z: towardZ * deep });
  const [back, left, front, right] = [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)];
  const under = (point: typeof back) => ({ x: point.x, y: point.y + THICKNESS * UP });
  const faces = [
    { shade: 0, outline: [back, left, front, right] },
    { shade: 9, outline: [left, front, under(front), under(left)] },
    { shade: 19, outline: [front, right, under(right), under(front)] },
  ];
  return faces.map(({ shade, outline }) => {
    const path = new Path2D();
    for (const point of outline) path.lineTo(x + point.x, y + point.y);
    return { path, colour: blockColour(palette, Math.max(floor, 0), shade) };
  });
}
