/** The blocks that stand, in one draw call, and the newest one, which flashes and settles. */
import {
  type BoxGeometry,
  Color,
  Group,
  InstancedMesh,
  Mesh,
  MeshDepthMaterial,
  MeshLambertMaterial,
  Object3D,
  Vector3,
} from "three";
import type { Block } from "../../generated/tower";
import { overshoot, progress } from "../../kit/easing";
import { commit } from "../../three/instances";
import { blockColour } from "./palette";
import { type Box, boxOf } from "./space";

/** More than the longest run has time for. */
const MOST_BLOCKS = 4096;
const FLASH_MILLIS = 380;
const pose = new Object3D();

export class Stack {
  readonly group = new Group();
  private readonly body: InstancedMesh;
  private readonly cap: Mesh<BoxGeometry, MeshLambertMaterial>;
  private readonly capSize = new Vector3();
  private readonly flashFrom = new Vector3();
  private shown: { palette: string; body: readonly Block[] } = { palette: "", body: [] };
  private flashed = Number.NEGATIVE_INFINITY;

  constructor(cube: BoxGeometry) {
    this.body = new InstancedMesh(cube, new MeshLambertMaterial(), MOST_BLOCKS);
    this.body.setColorAt(0, new Color());
    this.body.frustumCulled = this.body.matrixAutoUpdate = false;
    // Sharing the stock one with plain meshes would look its shader up twice in every frame.
    this.body.customDepthMaterial = new MeshDepthMaterial();
    this.cap = new Mesh(cube, new MeshLambertMaterial());
    for (const mesh of [this.body, this.cap]) mesh.castShadow = mesh.receiveShadow = true;
    this.group.add(this.body, this.cap);
  }

  show(blocks: readonly Block[], palette: string): void {
    const { body, cap } = this;
    const colour = new Color();
    body.count = blocks.length - 1;
    const placed = palette === this.shown.palette ? this.shown.body : [];
    this.shown = { palette, body: blocks.slice(0, -1) };
    blocks.forEach((block, height) => {
      if (height < body.count && block === placed[height]) return;
      const { middle, size } = boxOf(block, height);
      colour.set(blockColour(palette, height));
      if (height === body.count) {
        cap.position.copy(middle);
        cap.material.color.copy(colour);
        this.capSize.copy(size);
      } else {
        pose.position.copy(middle);
        pose.scale.copy(size);
        pose.updateMatrix();
        body.setMatrixAt(height, pose.matrix);
        body.setColorAt(height, colour);
      }
    });
    commit(body);
  }

  /** The newest block lights up, and springs to its size from the size of `from`. */
  flash(from: Box, instant: number): void {
    this.flashFrom.copy(from.size);
    this.flashed = instant;
  }

  clear(): void {
    this.flashed = Number.NEGATIVE_INFINITY;
  }

  animate(instant: number): boolean {
    const share = progress(instant, this.flashed, FLASH_MILLIS);
    this.cap.scale.lerpVectors(this.flashFrom, this.capSize, overshoot(share));
    this.cap.material.emissive.setScalar(0.6 * (1 - share) ** 2);
    return share < 1;
  }
}
