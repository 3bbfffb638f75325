/** Small pictures that are painted once and then copied, which is one call instead of many. */
import { later } from "./later";

type Context = CanvasRenderingContext2D;
type Point = { readonly x: number; readonly y: number };

/** A stamp has at least this many pixels to one of the screen's, so it stays sharp as it moves. */
const FINENESS = 1.25;
const MOST_IN_A_SET = 100;

/** What `paint` draws within `reach` of the origin. */
export class Stamp {
  private readonly pictures = new Map<number, ImageBitmap>();

  constructor(
    readonly reach: Point,
    private readonly paint: (blank: Context) => void,
  ) {}

  pictureAt(density: number): ImageBitmap {
    return this.pictures.get(density) ?? this.carve(density);
  }

  private carve(density: number): ImageBitmap {
    const { reach } = this;
    const pixels = (length: number) => Math.max(Math.ceil(2 * length * density), 1);
    const [width, height] = [pixels(reach.x), pixels(reach.y)];
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d") as unknown as Context;
    context.setTransform(width / 2 / reach.x, 0, 0, height / 2 / reach.y, width / 2, height / 2);
    this.paint(context);
    // Unlike a canvas, a bitmap need not be checked for changes each time that it is copied.
    const picture = canvas.transferToImageBitmap();
    this.pictures.set(density, picture);
    return picture;
  }
}

/** Remembers what `make` gives for each key. Keys may be names or scores, so it also forgets. */
export function stampSet<Key, Made = Stamp>(make: (key: Key) => Made): (key: Key) => Made {
  const known = new Map<Key, Made>();
  return (key) => {
    if (!known.has(key)) {
      if (known.size === MOST_IN_A_SET) known.clear();
      known.set(key, make(key));
    }
    return known.get(key) as Made;
  };
}

/** Stamps on a context, finely enough for the scale that it has now. It must not be turned. */
export class Press {
  private readonly origin: Point;
  private readonly unit: Point;
  private readonly density: number;

  constructor(readonly context: Context) {
    const { a, d, e, f } = context.getTransform();
    this.origin = { x: e, y: f };
    this.unit = { x: a, y: d };
    this.density = 2 ** Math.ceil(Math.log2(a * FINENESS));
  }

  stamp(stamp: Stamp, x: number, y: number, across = 1, down = across): void {
    const wide = stamp.reach.x * across;
    const high = stamp.reach.y * down;
    this.context.drawImage(stamp.pictureAt(this.density), x - wide, y - high, 2 * wide, 2 * high);
  }

  /** Carves one stamp in each quiet frame, so that no busy one has to. */
  prepare([first, ...rest]: readonly Stamp[]): void {
    if (!first) return;
    later(() => {
      first.pictureAt(this.density);
      requestAnimationFrame(() => this.prepare(rest));
    });
  }

  /** Moves the context's origin from where it was at first. `save` and `restore` cost far more. */
  moveTo(x: number, y: number, scale = 1, turn = 0): void {
    const { origin, unit } = this;
    const cos = scale * Math.cos(turn);
    const sin = scale * Math.sin(turn);
    const left = origin.x + unit.x * x;
    const top = origin.y + unit.y * y;
    this.context.setTransform(unit.x * cos, unit.y * sin, -unit.x * sin, unit.y * cos, left, top);
  }

  moveBack(): void {
    this.moveTo(0, 0);
  }
}
