/** The frames of light that spread from a perfect drop. */
import { Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import { easeOut, progress } from "../../kit/easing";
import { prefersStillness } from "../../kit/preferences";
import { type Box, THICKNESS } from "./space";

const MOST = 3;
const LIFE_MILLIS = 650;
const GAP_MILLIS = 110;

export class Ripples {
  readonly group = new Group();
  private readonly frames: Mesh<RingGeometry, MeshBasicMaterial>[];
  private source: { box: Box; count: number; born: number } | null = null;

  constructor() {
    // A ring of four sides is a square frame, here one unit across.
    const square = new RingGeometry(0.655, Math.SQRT1_2, 4, 1, Math.PI / 4).rotateX(-Math.PI / 2);
    const light = new MeshBasicMaterial({ transparent: true, depthWrite: false });
    this.frames = Array.from({ length: MOST }, () => new Mesh(square, light.clone()));
    this.group.add(...this.frames);
  }

  /** A longer run of perfect drops makes more of them. */
  spread(box: Box, combo: number, instant: number): void {
    this.source = { box, count: combo, born: instant };
  }

  clear(): void {
    this.source = null;
  }

  animate(instant: number): boolean {
    const { source } = this;
    const moving = this.frames.map((frame, index) => {
      frame.visible = frame.matrixAutoUpdate = false;
      if (!source || index >= source.count) return false;
      const { middle, size } = source.box;
      const share = progress(instant, source.born + index * GAP_MILLIS, LIFE_MILLIS);
      const gap = prefersStillness() ? 0.2 : 0.12 + 0.8 * easeOut(share);
      frame.position.copy(middle).y -= THICKNESS * 0.49;
      frame.scale.set(size.x + gap, 1, size.z + gap);
      frame.material.opacity = 1 - share;
      frame.visible = frame.matrixAutoUpdate = share < 1 && (index === 0 || share > 0);
      return share < 1;
    });
    return moving.includes(true);
  }
}
