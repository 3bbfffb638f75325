import { element } from "./dom";
import { onResize, Painter, pixelRatio } from "./painter";

/** One display frame. The context is scaled so that everything is in CSS pixels. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** A `performance.now()` time. */
  readonly instant: number;
}

type Paint = (context: CanvasRenderingContext2D) => void;

const FILLING = "position: absolute; inset: 0; width: 100%; height: 100%";

/** A Canvas 2D that fills a positioned parent, stays crisp, and paints only while woken. */
export class Surface {
  readonly canvas = element("canvas");
  private readonly context = contextOf(this.canvas);
  private readonly painter = new Painter((instant) => this.paintAt(instant));
  private width = 0;
  private height = 0;

  /** `paint` gets a cleared canvas, and returns whether it needs another frame. */
  constructor(
    parent: HTMLElement,
    private readonly paint: (frame: Frame) => boolean,
    private readonly signal: AbortSignal,
  ) {
    this.canvas.style.cssText = FILLING;
    parent.append(this.canvas);
    onResize(this.canvas, (width, height) => this.resize(width, height), signal);
    this.canvas.addEventListener("contextrestored", () => this.wake(), { signal });
    signal.addEventListener("abort", () => this.painter.stop());
  }

  wake(): void {
    if (!this.signal.aborted) this.painter.wake();
  }

  private resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    setSize(this.canvas, width, height);
    // Sizing a canvas wipes it, and waiting for the next frame would show that as a flicker.
    if (this.paintAt(performance.now())) this.wake();
  }

  private paintAt(instant: number): boolean {
    const { context, width, height } = this;
    if (!width) return false;
    clear(context, width, height);
    return this.paint({ context, width, height, instant });
  }
}

/** Scenery that seldom changes, on a canvas of its own behind the one that is painted each frame. */
export class Layer {
  private readonly canvas = element("canvas", { "aria-hidden": "true" });
  private readonly context = contextOf(this.canvas);
  private shows: { subject: unknown; width: number; height: number } | null = null;
  private pose = { opacity: 1, across: 0, down: 0 };

  constructor() {
    this.canvas.style.cssText = FILLING;
    this.canvas.addEventListener("contextrestored", () => this.remove());
  }

  /** `paint` is called only when the frame's size or the identity of `subject` has changed. */
  show(frame: Frame, subject: unknown, paint: (frame: Frame) => void): void {
    const { canvas, context, shows } = this;
    const { width, height } = frame;
    if (shows && shows.subject === subject && shows.width === width && shows.height === height)
      return;
    if (!shows) frame.context.canvas.before(canvas);
    this.shows = { subject, width, height };
    setSize(canvas, width, height);
    clear(context, width, height);
    paint({ ...frame, context });
  }

  /** Fades it, or shifts it by some CSS pixels, with no need to paint it again. */
  setPose(opacity: number, across = 0, down = 0): void {
    const { pose, canvas } = this;
    if (opacity !== pose.opacity) canvas.style.opacity = String(opacity);
    if (across !== pose.across || down !== pose.down)
      canvas.style.translate = `${across}px ${down}px`;
    this.pose = { opacity, across, down };
  }

  remove(): void {
    if (this.shows) this.canvas.remove();
    this.shows = null;
  }

  /** Paints one part again, with the transform that the last whole painting left. */
  retouch(from: DOMPointInit, to: DOMPointInit, paint: Paint): void {
    const { context } = this;
    const transform = context.getTransform();
    const [near, far] = [transform.transformPoint(from), transform.transformPoint(to)];
    // Whole pixels, or the edge would show as a seam.
    const [left, top] = [Math.floor(near.x), Math.floor(near.y)];
    const area = [left, top, Math.ceil(far.x) - left, Math.ceil(far.y) - top] as const;
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(...area);
    context.clip();
    context.clearRect(...area);
    context.setTransform(transform);
    paint(context);
    context.restore();
  }
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function setSize(canvas: HTMLCanvasElement, width: number, height: number): void {
  canvas.width = Math.ceil(width * pixelRatio());
  canvas.height = Math.ceil(height * pixelRatio());
}

function clear(context: CanvasRenderingContext2D, width: number, height: number): void {
  const { canvas } = context;
  context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  context.clearRect(0, 0, width, height);
}
