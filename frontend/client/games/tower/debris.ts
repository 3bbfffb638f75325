/** Sliced pieces, which tip away from the tower, fall and fade. */
import { type BoxGeometry, Group, Mesh, MeshLambertMaterial, Vector3 } from "three";
import { progress } from "../../kit/easing";
import { prefersStillness } from "../../kit/preferences";
import type { Box } from "./space";

const PIECES = 3;
const LIFE_MILLIS = 1200;
const GRAVITY = 7;
const PUSH = 0.55;
const TUMBLE = 2.4;
const UP = new Vector3(0, 1, 0);

class Piece {
  readonly mesh: Mesh<BoxGeometry, MeshLambertMaterial>;
  readonly from = new Vector3();
  readonly away = new Vector3(1, 0, 0);
  born = Number.NEGATIVE_INFINITY;

  constructor(cube: BoxGeometry) {
    this.mesh = new Mesh(cube, new MeshLambertMaterial({ transparent: true }));
    this.mesh.receiveShadow = true;
  }

  animate(instant: number): boolean {
    const { mesh } = this;
    const share = progress(instant, this.born, LIFE_MILLIS);
    mesh.visible = mesh.matrixAutoUpdate = share < 1;
    if (!mesh.visible) return false;
    const seconds = prefersStillness() ? 0 : (share * LIFE_MILLIS) / 1000;
    mesh.position.copy(this.from).addScaledVector(this.away, PUSH * seconds);
    mesh.position.y -= (GRAVITY * seconds ** 2) / 2;
    mesh.setRotationFromAxisAngle(UP.clone().cross(this.away), TUMBLE * seconds ** 1.5);
    mesh.material.opacity = 1 - share ** 2;
    return true;
  }
}

export class Debris {
  readonly group = new Group();
  private readonly pieces: Piece[];

  constructor(cube: BoxGeometry) {
    this.pieces = Array.from({ length: PIECES }, () => new Piece(cube));
    this.group.add(...this.pieces.map((piece) => piece.mesh));
  }

  /** Lets `box` fall from beside `support`. */
  release(box: Box, support: Box, colour: string, instant: number): void {
    const piece = this.pieces.reduce((oldest, other) =>
      other.born < oldest.born ? other : oldest,
    );
    piece.born = instant;
    piece.from.copy(box.middle);
    piece.away.copy(box.middle).sub(support.middle).setY(0).normalize();
    piece.mesh.scale.copy(box.size);
    piece.mesh.material.color.set(colour);
  }

  clear(): void {
    for (const piece of this.pieces) piece.born = Number.NEGATIVE_INFINITY;
  }

  animate(instant: number): boolean {
    return this.pieces.map((piece) => piece.animate(instant)).includes(true);
  }
}
