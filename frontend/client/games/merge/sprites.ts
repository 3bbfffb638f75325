/** How blocks travel to their places: they glide, fall, squash on landing, and pop. */
import { approach, clamp } from "../../kit/easing";
import type { Point } from "../../three/drag";
import type { Block } from "./pile";

/** Where a block belongs at this moment, and how it should look there. */
export interface Place extends Point {
  readonly block: Block;
  readonly size: number;
  /** It drops to its place under gravity, and does not glide. */
  readonly falls?: boolean;
  readonly held?: boolean;
  readonly depth?: number;
}

export interface Sprite {
  readonly block: Block;
  x: number;
  y: number;
  z: number;
  size: number;
  speed: number;
  tilt: number;
  /** These run from 0 to 1. A squash, a pop and a flash each die away by themselves. */
  glow: number;
  squash: number;
  pop: number;
  flash: number;
}

/** In cells and milliseconds. The longest fall takes about a fifth of a second. */
const THROW = 0.012;
const GRAVITY = 0.00026;
const NEAR = 0.002;

export class Sprites {
  private byBlock = new Map<Block, Sprite>();

  get all(): Iterable<Sprite> {
    return this.byBlock.values();
  }

  excite(block: Block | null, how: "pop" | "flash"): void {
    const sprite = block && this.byBlock.get(block);
    if (sprite) sprite[how] = 1;
  }

  /** How many milliseconds a block needs to get down to the height `y`. */
  timeToFall(block: Block, y: number): number {
    const sprite = this.byBlock.get(block);
    if (!sprite || sprite.y <= y) return 0;
    const speed = sprite.speed || THROW;
    return (Math.sqrt(speed ** 2 + 2 * GRAVITY * (sprite.y - y)) - speed) / GRAVITY;
  }

  /**
   * Moves each block on, forgets those with no place, and returns whether any still moves.
   * For a player who prefers things `still`, blocks are in their places at once.
   */
  move(places: readonly Place[], elapsed: number, still = false): boolean {
    const travel = still ? Number.POSITIVE_INFINITY : elapsed;
    const first = this.byBlock.size === 0;
    const sprites = new Map<Block, Sprite>();
    let moving = false;
    for (const place of places) {
      const sprite = this.byBlock.get(place.block) ?? appear(place, first ? place.size : 0.01);
      sprite.flash = sprite.flash < NEAR ? 0 : approach(sprite.flash, 0, elapsed, 110);
      moving = advance(sprite, place, travel) || sprite.flash > 0 || moving;
      sprites.set(place.block, sprite);
    }
    this.byBlock = sprites;
    return moving;
  }
}

function appear({ block, x, y }: Place, size: number): Sprite {
  return { block, x, y, z: 0, size, speed: 0, tilt: 0, glow: 0, squash: 0, pop: 0, flash: 0 };
}

function advance(sprite: Sprite, place: Place, elapsed: number): boolean {
  let moving = false;
  const ease = (value: number, target: number, halfLife: number) => {
    if (value === target) return target;
    const eased = approach(value, target, elapsed, halfLife);
    if (Math.abs(eased - target) < NEAR) return target;
    moving = true;
    return eased;
  };
  const halfLife = place.held ? 14 : 26;
  sprite.x = ease(sprite.x, place.x, halfLife);
  if (place.falls && sprite.y > place.y) {
    fall(sprite, place.y, elapsed);
    moving = true;
  } else {
    sprite.y = ease(sprite.y, place.y, halfLife);
    sprite.speed = 0;
  }
  // A block that is changing column passes in front of the others.
  const crossing = Math.abs(sprite.x - place.x) > 0.1;
  sprite.z = place.depth ?? (place.held || crossing ? 1 : 0);
  sprite.tilt = ease(sprite.tilt, place.held ? clamp((sprite.x - place.x) / 2, -0.3, 0.3) : 0, 40);
  sprite.size = ease(sprite.size, place.size, 28);
  sprite.glow = ease(sprite.glow, place.held ? 1 : 0, 28);
  sprite.squash = ease(sprite.squash, 0, 45);
  sprite.pop = ease(sprite.pop, 0, 55);
  return moving;
}

function fall(sprite: Sprite, floor: number, elapsed: number): void {
  const speed = sprite.speed || THROW;
  sprite.y -= speed * elapsed + (GRAVITY * elapsed ** 2) / 2;
  sprite.speed = speed + GRAVITY * elapsed;
  if (sprite.y <= floor) {
    sprite.squash = clamp(sprite.speed / 0.05);
    [sprite.y, sprite.speed] = [floor, 0];
  }
}
