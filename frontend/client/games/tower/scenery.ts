/** The pillar under the tower, a misty skyline around it, and clouds to climb past. */
import {
  BoxGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  Mesh,
  MeshLambertMaterial,
  Object3D,
} from "three";
import type { Block } from "../../generated/tower";
import { commit } from "../../three/instances";
import { blockColour } from "./palette";
import { boxOf, THICKNESS } from "./space";

const PILLAR_HEIGHT = 2.6;
/** Each is x, top, z and width, from the back to the front. */
const SKYLINE = [
  [-2.9, -2.7, -0.9, 0.5],
  [-1.0, -2.5, -2.7, 0.55],
  [-1.9, -2.6, -0.2, 0.6],
  [-0.1, -2.7, -2.1, 0.5],
  [-2.3, -3.3, 0.9, 0.7],
  [1.0, -3.1, -2.2, 0.65],
  [-1.0, -2.9, 0.9, 0.55],
  [0.7, -2.8, -1.0, 0.6],
] as const;
const CLOUDS = 9;
const CLOUD_SPACING = 1.25;
/** Clouds seem far off because they keep up with this share of the camera's climb. */
const CLOUD_FOLLOW = 0.45;
const pose = new Object3D();

export class Scenery {
  readonly group = new Group();
  private readonly pillar: Mesh<BoxGeometry, MeshLambertMaterial>;
  private readonly skyline: InstancedMesh<BoxGeometry, MeshLambertMaterial>;
  private readonly clouds: InstancedMesh<BoxGeometry, MeshLambertMaterial>;
  private followed: { cameraHeight: number; zoom: number } | null = null;

  constructor(cube: BoxGeometry) {
    const column = fadingColumn();
    const misty = { vertexColors: true, transparent: true, depthWrite: false };
    this.pillar = new Mesh(column, new MeshLambertMaterial({ ...misty, depthWrite: true }));
    this.pillar.receiveShadow = true;
    this.skyline = new InstancedMesh(column, new MeshLambertMaterial(misty), SKYLINE.length);
    SKYLINE.forEach(([x, top, z, width], index) => {
      place(this.skyline, index, [x, top, z], [width, 1.7, width]);
    });
    const vapour = new MeshLambertMaterial({ emissive: 0x8c8c96, transparent: true });
    this.clouds = new InstancedMesh(cube, vapour, CLOUDS * 2);
    this.clouds.frustumCulled =
      this.clouds.matrixAutoUpdate =
      this.skyline.matrixAutoUpdate =
        false;
    [this.clouds, this.skyline, this.pillar].forEach((mesh, index) => {
      mesh.renderOrder = index - 3;
      this.group.add(mesh);
    });
  }

  show(base: Block, palette: string): void {
    const { size } = boxOf(base, 0);
    this.pillar.position.y = -THICKNESS;
    this.pillar.scale.set(size.x, PILLAR_HEIGHT, size.z);
    this.pillar.material.color.set(blockColour(palette, 0, 3));
    this.skyline.material.color.set(blockColour(palette, -8)).lerp(new Color("white"), 0.35);
    this.skyline.material.opacity = 0.4;
  }

  /** Clouds that fall behind come round again above. They thin out as the camera pulls back. */
  follow(cameraHeight: number, zoom: number): void {
    if (cameraHeight === this.followed?.cameraHeight && zoom === this.followed.zoom) return;
    this.followed = { cameraHeight, zoom };
    const span = CLOUDS * CLOUD_SPACING;
    const climbed = cameraHeight * (1 - CLOUD_FOLLOW);
    this.clouds.material.opacity = 0.6 / zoom ** 2;
    this.clouds.count = 0;
    for (let cloud = 0; cloud < CLOUDS; cloud++) {
      const ahead = (((cloud * CLOUD_SPACING - climbed) % span) + span) % span;
      const across = (cloud % 2 ? 1 : -1) * (0.85 + ((cloud * 7) % 5) * 0.08);
      // Going back along the camera's own axis puts them behind the tower, and moves nothing.
      const [x, y, z] = [across - 6, cameraHeight + ahead - span / 2 - 6, -across - 6];
      const length = 0.45 + ((cloud * 3) % 4) * 0.08;
      const amongSkyline = ahead + climbed < span / 2;
      if (amongSkyline) continue;
      place(this.clouds, this.clouds.count++, [x, y + 0.09, z], [length * 0.5, 0.1, 0.22]);
      place(this.clouds, this.clouds.count++, [x, y, z], [length, 0.08, 0.34]);
    }
    commit(this.clouds);
  }
}

type Triple = [number, number, number];

function place(mesh: InstancedMesh, index: number, position: Triple, scale: Triple): void {
  pose.position.set(...position);
  pose.scale.set(...scale);
  pose.updateMatrix();
  mesh.setMatrixAt(index, pose.matrix);
}

/** A unit box that hangs from the origin, and fades to nothing at its foot. */
function fadingColumn(): BoxGeometry {
  const column = new BoxGeometry(1, 1, 1, 1, 4).translate(0, -0.5, 0);
  const corners = column.getAttribute("position");
  const colours = Array.from({ length: corners.count }, (_, corner) => {
    return [1, 1, 1, Math.min(1, 1.3 * (1 + corners.getY(corner))) ** 1.5];
  });
  return column.setAttribute("color", new Float32BufferAttribute(colours.flat(), 4));
}
