/** Draws the blocks: one batch of wooden cubes, one of numerals, a halo and the shadows. */
import {
  AmbientLight,
  Color,
  DirectionalLight,
  InstancedBufferAttribute,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  ShadowMaterial,
  Vector3,
} from "three";
import { BlockBatch, bevelledBlock, paletteColour } from "../../three/blocks";
import type { Stage } from "../../three/stage";
import { COLUMNS, FRAME, ROWS } from "./layout";
import { colourOf } from "./palette";
import type { Sprite } from "./sprites";
import { ATLAS_SIDE, haloTexture, numeralsTexture, planksTexture } from "./textures";

const CAPACITY = 96;
const SIDE = 0.94;
const DEPTH = 0.9;
/** The back of a cube sits this much higher than its front, so that its top can be seen. */
const LEAN = 0.2;
const WHITE = new Color("#ffffff");
const ASH = new Color("#77708c");

export class BlockScene {
  private readonly glyphs = new InstancedBufferAttribute(new Float32Array(2 * CAPACITY), 2);
  private readonly cubes = woodenCubes();
  private readonly numerals = numeralPlates(this.glyphs);
  private readonly halo = new BlockBatch(
    new PlaneGeometry(1.9, 1.9),
    new MeshBasicMaterial({ map: haloTexture(), transparent: true, depthWrite: false }),
    CAPACITY,
  );
  private readonly paint = new Color();

  constructor(stage: Stage) {
    const middle = FRAME.bottom + FRAME.height / 2;
    stage.camera.position.y = middle;
    const sun = stage.addSun(new Vector3(-3, middle + 5, 16), 1.75, FRAME.height / 2 + 1);
    sun.target.position.y = middle;
    const wall = new Mesh(new PlaneGeometry(COLUMNS, ROWS), new ShadowMaterial({ opacity: 0.3 }));
    wall.position.set(0, ROWS / 2, -DEPTH);
    wall.receiveShadow = true;
    // It shines straight down, so it brightens the cubes' tops and leaves their fronts true.
    const skylight = new DirectionalLight(WHITE, 2.6);
    const { cubes, numerals, halo } = this;
    stage.scene.add(
      new AmbientLight(WHITE, 1.75),
      skylight,
      wall,
      cubes.mesh,
      numerals.mesh,
      halo.mesh,
    );
  }

  /** Blocks above `ashLine` have lost their paint, as they do when the game is lost. */
  show(sprites: Iterable<Sprite>, ashLine: number): void {
    const { cubes, numerals, halo, paint } = this;
    const batches = [cubes, numerals, halo];
    for (const batch of batches) batch.begin();
    for (const { block, x, y, z, size, tilt, glow, squash, pop, flash } of sprites) {
      const swollen = size * (1 + 0.3 * pop);
      const width = swollen * (1 + 0.16 * squash);
      const height = swollen * (1 - 0.22 * squash);
      const middle = y - (swollen - height) / 2;
      // A block that pops is drawn over its neighbours.
      const front = z + 0.3 * pop;
      paint.copy(paletteColour(colourOf(block.number)));
      if (y > ashLine) paint.lerp(ASH, 0.85);
      if (glow || flash) paint.lerp(WHITE, flash).multiplyScalar(1 + 0.25 * glow + 0.5 * flash);
      cubes.add({ x, y: middle, z: front, width, height, depth: size, turn: tilt, colour: paint });
      const row = Math.floor(block.number / ATLAS_SIDE);
      this.glyphs.setXY(numerals.mesh.count, block.number % ATLAS_SIDE, ATLAS_SIDE - 1 - row);
      numerals.add({ x, y: middle, z: front + 0.01, width, height, turn: tilt, colour: WHITE });
      if (glow) halo.add({ x, y, z: 0.05, width: size * glow, height: size * glow, colour: WHITE });
    }
    for (const batch of batches) batch.end();
    this.glyphs.needsUpdate = true;
  }
}

/** Their fronts lie in the plane z = 0, so they line up exactly with the grid and with touches. */
function woodenCubes(): BlockBatch {
  const geometry = bevelledBlock(SIDE, SIDE, DEPTH, 0.17, 0.1)
    .translate(0, 0, -DEPTH / 2)
    .applyMatrix4(new Matrix4().makeShear(0, 0, 0, 0, 0, -LEAN / DEPTH));
  const planks = planksTexture();
  const material = new MeshPhongMaterial({ map: planks, bumpMap: planks, bumpScale: 1.5 });
  const batch = new BlockBatch(geometry, material, CAPACITY);
  batch.mesh.castShadow = true;
  return batch;
}

/** Each plate shows the cell of the atlas that its `glyph` names. */
function numeralPlates(glyphs: InstancedBufferAttribute): BlockBatch {
  const map = numeralsTexture();
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec2 glyph;\n${shader.vertexShader}`.replace(
      "#include <uv_vertex>",
      `vMapUv = (uv + glyph) / ${ATLAS_SIDE}.0;`,
    );
  };
  const geometry = new PlaneGeometry(SIDE, SIDE).setAttribute("glyph", glyphs);
  return new BlockBatch(geometry, material, CAPACITY);
}
