/** Draws the blocks: one batch of wooden cubes, and one of their numerals, halos and shadows. */
import {
  AmbientLight,
  Color,
  DirectionalLight,
  InstancedBufferAttribute,
  Matrix4,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Vector3,
} from "three";
import { type Block, BlockBatch, bevelledBlock, paletteColour } from "../../three/blocks";
import type { Stage } from "../../three/stage";
import { COLUMNS, FRAME, ROWS } from "./layout";
import { colourOf } from "./palette";
import type { Sprite } from "./sprites";
import { ATLAS_SIDE, atlasTexture, HALO, planksTexture, SHADOW, SHADOW_SHARE } from "./textures";

const CAPACITY = 96;
const PLATES = 3 * CAPACITY;
const SIDE = 0.94;
const DEPTH = 0.9;
const HALO_SIZE = 2;
/** The back of a cube sits this much higher than its front, so that its top can be seen. */
const LEAN = 0.2;
const SUN = new Vector3(-3, 5, 16);
const WHITE = new Color("#ffffff");
const ASH = new Color("#77708c");

export class BlockScene {
  private readonly glyphs = new InstancedBufferAttribute(new Float32Array(2 * PLATES), 2);
  private readonly cubes = woodenCubes();
  private readonly plates = atlasPlates(this.glyphs);
  private readonly paint = new Color();

  constructor(stage: Stage) {
    stage.camera.position.y = FRAME.bottom + FRAME.height / 2;
    const sun = new DirectionalLight(WHITE, 1.75);
    sun.position.copy(SUN);
    // It shines straight down, so it brightens the cubes' tops and leaves their fronts true.
    const skylight = new DirectionalLight(WHITE, 2.6);
    const ambient = new AmbientLight(WHITE, 1.75);
    stage.scene.add(ambient, sun, skylight, this.cubes.mesh, this.plates.mesh);
  }

  /** Blocks above `ashLine` have lost their paint, as they do when the game is lost. */
  show(sprites: Iterable<Sprite>, ashLine: number): void {
    const { cubes, plates, paint } = this;
    const halos: Block[] = [];
    cubes.begin();
    plates.begin();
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
      const face = { x, y: middle, z: front + 0.01, width, height, turn: tilt, colour: WHITE };
      this.addPlate(block.number, face);
      if (y > 0 && y < ROWS) this.addPlate(SHADOW, shadowOf(face));
      const shine = HALO_SIZE * size * glow;
      if (glow) halos.push({ x, y, z: 0.05, width: shine, height: shine, colour: WHITE });
    }
    for (const halo of halos) this.addPlate(HALO, halo);
    cubes.end();
    plates.end();
    this.glyphs.needsUpdate = true;
  }

  private addPlate(glyph: number, plate: Block): void {
    const row = Math.floor(glyph / ATLAS_SIDE);
    this.glyphs.setXY(this.plates.mesh.count, glyph % ATLAS_SIDE, ATLAS_SIDE - 1 - row);
    this.plates.add(plate);
  }
}

/** Where the sun casts a block on the well's flat back. A shadow map costs a second pass for it. */
function shadowOf({ x, y, z, width, height, turn }: Required<Omit<Block, "depth">>): Block {
  const reach = (z + DEPTH) / SUN.z;
  return {
    x: Math.min(x - SUN.x * reach, (COLUMNS - width) / 2),
    y: Math.max(y - SUN.y * reach, height / 2),
    z: -DEPTH,
    width: width / SHADOW_SHARE,
    height: height / SHADOW_SHARE,
    turn,
    colour: WHITE,
  };
}

/** Their fronts lie in the plane z = 0, so they line up exactly with the grid and with touches. */
function woodenCubes(): BlockBatch {
  const geometry = bevelledBlock(SIDE, SIDE, DEPTH, 0.17, 0.1)
    .translate(0, 0, -DEPTH / 2)
    .applyMatrix4(new Matrix4().makeShear(0, 0, 0, 0, 0, -LEAN / DEPTH));
  const planks = planksTexture();
  const material = new MeshPhongMaterial({ map: planks, bumpMap: planks, bumpScale: 1.5 });
  return new BlockBatch(geometry, material, CAPACITY);
}

/** Each plate shows the cell of the atlas that its `glyph` names. */
function atlasPlates(glyphs: InstancedBufferAttribute): BlockBatch {
  const map = atlasTexture();
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec2 glyph;\n${shader.vertexShader}`.replace(
      "#include <uv_vertex>",
      `vMapUv = (uv + glyph) / ${ATLAS_SIDE}.0;`,
    );
  };
  const geometry = new PlaneGeometry(SIDE, SIDE).setAttribute("glyph", glyphs);
  return new BlockBatch(geometry, material, PLATES);
}
