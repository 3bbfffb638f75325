/** The five things that the scene is painted with. Each is one draw call. */
import {
  type BufferGeometry,
  type Color,
  Matrix4,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
} from "three";
import { BlockBatch, bevelledBlock, type Paint, paletteColour } from "../../three/blocks";
import { fillBlurred, paintedTexture } from "../../three/textures";

const TEXELS = 128;
/** A full board, a full board on its way out, both hands and a landing place. */
const MOST_BLOCKS = 81 + 81 + 30 + 5;

export class Brushes {
  readonly plate = new BlockBatch(bevelledBlock(1, 1, 0.1, 0.045, 0.012), tinted(0.86), 1);
  readonly wells = new BlockBatch(slab(0.12, 0.07), tinted(0.8), 81 + 5);
  readonly shadows = new BlockBatch(new PlaneGeometry(1.6, 1.6), blurred(0.5), MOST_BLOCKS);
  readonly glows = new BlockBatch(new PlaneGeometry(1.9, 1.9), blurred(0.95), MOST_BLOCKS);
  readonly blocks = new BlockBatch(slab(0.45, 0.15), plastic(), MOST_BLOCKS);
  /** These are refilled for every frame, and the others only when the aim or the layout changes. */
  readonly moving = [this.shadows, this.glows, this.blocks];
  /** From back to front. */
  readonly all = [this.plate, this.wells, this.shadows, this.glows, this.blocks];
}

export function blend(from: Paint, to: Paint, share: number): Color {
  return share ? paletteColour(from).clone().lerp(paletteColour(to), share) : paletteColour(from);
}

/** Sheared upward, so that a camera straight above still sees the near side. */
function slab(depth: number, bevel: number): BufferGeometry {
  const lean = new Matrix4().makeShear(0, 0, 0, 0, 0, 0.22);
  return bevelledBlock(0.93, 0.93 - depth * 0.14, depth, 0.2, bevel).applyMatrix4(lean);
}

function tinted(opacity: number): MeshPhongMaterial {
  return new MeshPhongMaterial({ transparent: true, opacity, specular: "#0e0620" });
}

/** A flat face under a straight camera catches no highlight, so the gloss is painted on. */
function plastic(): MeshPhongMaterial {
  const emissiveMap = paintedTexture(TEXELS, (context) => {
    context.fillRect(0, 0, TEXELS, TEXELS);
    const sheen = context.createLinearGradient(0, 14, 0, 74);
    sheen.addColorStop(0, "#9a9a9a");
    sheen.addColorStop(1, "#000000");
    context.fillStyle = sheen;
    context.roundRect(16, 14, 96, 64, 14);
    context.fill();
    context.beginPath();
    context.fillStyle = "#ffffff";
    context.roundRect(24, 21, 32, 11, 6);
    context.roundRect(62, 21, 11, 11, 6);
    context.fill();
  });
  return new MeshPhongMaterial({
    emissive: "#d0d0d0",
    emissiveMap,
    specular: "#999",
    shininess: 70,
  });
}

function blurred(opacity: number): MeshBasicMaterial {
  const map = paintedTexture(TEXELS, (on) => fillBlurred(on, "#ffffff", 18, [26, 26, 76, 76]));
  return new MeshBasicMaterial({ map, transparent: true, opacity, depthWrite: false });
}
