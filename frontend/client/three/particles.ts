/** Bursts of small things that fly, tumble, fall and shrink away. One draw call for each shape. */
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  Euler,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
  type Vector3Like,
} from "three";
import { mix } from "../kit/easing";
import { prefersStillness } from "../kit/preferences";
import { type Paint, paletteColour } from "./blocks";
import { commit } from "./instances";

export type Shape = "cube" | "confetti" | "star";

/** Lengths are in world units, and speeds in units a second. Down is along -Y. */
export interface Burst {
  shape: Shape;
  at: Vector3Like;
  colours: readonly Paint[];
  count: number;
  size: number;
  /** The fastest that one flies outward. */
  speed: number;
  /** Added to the upward speed of each. */
  lift?: number;
  gravity?: number;
  /** They start anywhere in a box of this size around `at`. */
  spread?: Vector3Like;
  /** These two are in milliseconds. */
  life?: number;
  delay?: number;
}

interface Particle {
  born: number;
  life: number;
  from: Vector3;
  velocity: Vector3;
  spin: Vector3;
  gravity: number;
  size: number;
  colour: Color;
}

/** Of each shape. Past it, the oldest make way. */
const MOST = 400;
const pose = new Matrix4();
const rotation = new Euler();
const part = new Vector3();

export class Particles {
  readonly group = new Group();
  private readonly swarms: Record<Shape, Swarm> = {
    cube: new Swarm(new BoxGeometry(), new MeshLambertMaterial()),
    confetti: new Swarm(new PlaneGeometry(1, 0.6), new MeshBasicMaterial({ side: DoubleSide })),
    star: new Swarm(starGeometry(), new MeshBasicMaterial({ side: DoubleSide })),
  };

  constructor() {
    this.group.matrixAutoUpdate = false;
    this.group.add(...Object.values(this.swarms).map((swarm) => swarm.mesh));
  }

  /** Wake the stage afterwards. It does nothing for a player who prefers reduced motion. */
  burst(burst: Burst): void {
    if (prefersStillness()) return;
    const born = performance.now() + (burst.delay ?? 0);
    const tints = burst.colours.map((colour) => paletteColour(colour));
    this.swarms[burst.shape].add(
      Array.from({ length: burst.count }, (_, index) =>
        launch(burst, born, tints[index % tints.length]),
      ),
    );
  }

  /** Moves everything to `instant`, and returns whether any is left. */
  animate(instant: number): boolean {
    const { cube, confetti, star } = this.swarms;
    return [cube.animate(instant), confetti.animate(instant), star.animate(instant)].includes(true);
  }

  clear(): void {
    this.animate(Number.POSITIVE_INFINITY);
  }
}

class Swarm {
  readonly mesh: InstancedMesh;
  private particles: Particle[] = [];

  constructor(geometry: BufferGeometry, material: MeshBasicMaterial | MeshLambertMaterial) {
    this.mesh = new InstancedMesh(geometry, material, MOST);
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.setColorAt(0, new Color());
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  add(particles: Particle[]): void {
    this.particles.push(...particles);
    this.particles.splice(0, this.particles.length - MOST);
  }

  animate(instant: number): boolean {
    const { mesh } = this;
    if (!mesh.visible && !this.particles.length) return false;
    this.particles = this.particles.filter(({ born, life }) => instant < born + life);
    mesh.count = 0;
    for (const particle of this.particles) {
      if (instant < particle.born) continue;
      place(particle, instant - particle.born);
      mesh.setMatrixAt(mesh.count, pose);
      mesh.setColorAt(mesh.count++, particle.colour);
    }
    commit(mesh);
    return this.particles.length > 0;
  }
}

function launch(burst: Burst, born: number, colour = new Color()): Particle {
  const { at, speed, lift = 0, spread = { x: 0, y: 0, z: 0 }, life = 800 } = burst;
  const velocity = new Vector3().randomDirection().multiplyScalar(speed * between(0.4, 1));
  velocity.y += lift;
  // A star stays nearly flat, or it would not be seen to be one.
  const tumble = burst.shape === "star" ? 0.5 : 9;
  return {
    born,
    life: life * between(0.7, 1),
    from: new Vector3().random().subScalar(0.5).multiply(spread).add(at),
    velocity,
    spin: new Vector3(between(-tumble, tumble), between(-tumble, tumble), between(-6, 6)),
    gravity: burst.gravity ?? 14,
    size: burst.size * between(0.6, 1.2),
    colour,
  };
}

/** A particle's place follows from its age alone, so it is the same at any display rate. */
function place(particle: Particle, age: number): void {
  const seconds = age / 1000;
  const { x, y, z } = particle.spin;
  pose.makeRotationFromEuler(rotation.set(x * seconds, y * seconds, z * seconds));
  pose.scale(part.setScalar(particle.size * (1 - (age / particle.life) ** 3)));
  part.copy(particle.from).addScaledVector(particle.velocity, seconds);
  pose.setPosition(part.x, part.y - (particle.gravity * seconds ** 2) / 2, part.z);
}

function between(least: number, most: number): number {
  return mix(least, most, Math.random());
}

/** A disc of ten sides, with every other corner pulled in. */
function starGeometry(): BufferGeometry {
  const geometry = new CircleGeometry(0.7, 10);
  const corners = geometry.getAttribute("position");
  for (let corner = 2; corner < corners.count; corner += 2) {
    corners.setXY(corner, corners.getX(corner) * 0.45, corners.getY(corner) * 0.45);
  }
  return geometry;
}
