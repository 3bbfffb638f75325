/** Flat frames around the tower: the ripples of a perfect drop, and a level's finishing line. */
import { Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import { easeOut, progress } from "../../kit/easing";
import { prefersStillness } from "../../kit/preferences";
import { type Box, THICKNESS } from "./space";

const RIPPLES = 3;
const RIPPLE_MILLIS = 650;
const RIPPLE_GAP_MILLIS = 110;
const GOAL_COLOUR = 0xf2a516;

export class Outlines {
  readonly group = new Group();
  /** A ring of four sides is a square frame, here one unit across. */
  private readonly square = new RingGeometry(0.655, Math.SQRT1_2, 4, 1, Math.PI / 4).rotateX(
    -Math.PI / 2,
  );
  private readonly ripples = Array.from({ length: RIPPLES }, () => this.addFrame(0xffffff));
  private readonly goal = this.addFrame(GOAL_COLOUR);
  private source: { box: Box; count: number; born: number } | null = null;

  /** A longer run of perfect drops makes more ripples. */
  ripple(box: Box, combo: number, instant: number): void {
    this.source = { box, count: Math.min(combo, RIPPLES), born: instant };
  }

  /** Draws the line around where the winning block will lie, or nowhere. */
  markGoal(box: Box | null): void {
    this.goal.material.opacity = box ? 0.85 : 0;
    if (box) surround(this.goal, box, 0.22);
  }

  clear(): void {
    this.source = null;
  }

  animate(instant: number): boolean {
    const { source } = this;
    const moving = this.ripples.map((frame, index) => {
      frame.material.opacity = 0;
      if (!source || index >= source.count) return false;
      const share = progress(instant, source.born + index * RIPPLE_GAP_MILLIS, RIPPLE_MILLIS);
      surround(frame, source.box, prefersStillness() ? 0.2 : 0.12 + 0.8 * easeOut(share));
      if (index === 0 || share > 0) frame.material.opacity = 1 - share;
      return share < 1;
    });
    return moving.includes(true);
  }

  private addFrame(color: number): Mesh<RingGeometry, MeshBasicMaterial> {
    const material = new MeshBasicMaterial({ color, transparent: true, depthWrite: false });
    const frame = new Mesh(this.square, material);
    frame.renderOrder = 1;
    this.group.add(frame);
    return frame;
  }
}

function surround(frame: Mesh, { middle, size }: Box, gap: number): void {
  frame.position.set(middle.x, middle.y - THICKNESS / 2 + 0.002, middle.z);
  frame.scale.set(size.x + gap, 1, size.z + gap);
}
