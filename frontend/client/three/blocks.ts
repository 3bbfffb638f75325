/** Bevelled blocks, and a way to draw any number of one geometry in a single call. */
import {
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedMesh,
  type Material,
} from "three";
import { commit } from "./instances";

const ARC_STEPS = 4;
const BEVEL_STEPS = 3;
const QUARTER = Math.PI / 2;

/**
 * A rounded slab around the origin, facing +Z and open at the back. A texture covers its front.
 * `corner` is the outline's radius, and is at least `bevel`, the radius of the front edge.
 */
export function bevelledBlock(
  width: number,
  height: number,
  depth: number,
  corner: number,
  bevel: number,
): BufferGeometry {
  const [positions, normals, uvs, faces]: [number[], number[], number[], number[]] = [
    [],
    [],
    [],
    [],
  ];
  const addRing = (lean: number, z: number) => {
    const radius = corner - bevel * (1 - Math.cos(lean));
    for (let side = 0; side < 4; side++) {
      const centreX = (side === 0 || side === 3 ? 1 : -1) * (width / 2 - corner);
      const centreY = (side < 2 ? 1 : -1) * (height / 2 - corner);
      for (let step = 0; step <= ARC_STEPS; step++) {
        const angle = (side + step / ARC_STEPS) * QUARTER;
        const [outX, outY] = [Math.cos(angle), Math.sin(angle)];
        const [x, y] = [centreX + outX * radius, centreY + outY * radius];
        positions.push(x, y, z);
        normals.push(outX * Math.cos(lean), outY * Math.cos(lean), Math.sin(lean));
        uvs.push(x / width + 0.5, y / height + 0.5);
      }
    }
  };
  addRing(0, -depth / 2);
  for (let step = 0; step <= BEVEL_STEPS; step++) {
    const lean = (step / BEVEL_STEPS) * QUARTER;
    addRing(lean, depth / 2 - bevel * (1 - Math.sin(lean)));
  }

  const around = 4 * (ARC_STEPS + 1);
  const front = around * (BEVEL_STEPS + 1);
  for (let point = 0; point < front; point++) {
    const next = point - (point % around) + ((point + 1) % around);
    faces.push(point, next, next + around, point, next + around, point + around);
  }
  for (let point = front + 1; point < front + around - 1; point++) {
    faces.push(front, point, point + 1);
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2))
    .setIndex(faces);
}

export type Paint = Color | string;

/** One copy of a batch's geometry. The sizes scale it, and `turn` is in radians about Z. */
export interface Block {
  x: number;
  y: number;
  z?: number;
  width?: number;
  height?: number;
  depth?: number;
  turn?: number;
  colour: Paint;
}

const parsed = new Map<string, Color>();

/** A colour from a fixed palette, parsed only once. It is shared, so copy it to change it. */
export function paletteColour(colour: Paint): Color {
  if (typeof colour !== "string") return colour;
  if (!parsed.has(colour)) parsed.set(colour, new Color(colour));
  return parsed.get(colour) as Color;
}

/** Refill it for each frame: `begin`, then `add` up to `capacity` blocks, then `end`. */
export class BlockBatch {
  readonly mesh: InstancedMesh;

  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    // The shader is compiled with colours only if there are some by the first frame.
    this.mesh.setColorAt(0, new Color());
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.begin();
  }

  begin(): void {
    this.mesh.count = 0;
  }

  add({ x, y, z = 0, width = 1, height = 1, depth = 1, turn = 0, colour }: Block): void {
    const { mesh } = this;
    if (mesh.count === mesh.instanceMatrix.count) return;
    // Every matrix starts as the identity, and only these parts of it ever change.
    const matrix = mesh.instanceMatrix.array;
    const at = 16 * mesh.count;
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    matrix[at] = cos * width;
    matrix[at + 1] = sin * width;
    matrix[at + 4] = -sin * height;
    matrix[at + 5] = cos * height;
    matrix[at + 10] = depth;
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 14] = z;
    mesh.setColorAt(mesh.count++, paletteColour(colour));
  }

  end(): void {
    commit(this.mesh);
  }
}
