const MOST_PIXEL_RATIO = 2;

export function pixelRatio(): number {
  return Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO);
}

/** Paints on display frames for as long as something moves, and costs nothing otherwise. */
export class Painter {
  private request = 0;

  /** `paint` gets a `performance.now()` time, and returns whether it needs another frame. */
  constructor(private readonly paint: (instant: number) => boolean) {}

  wake(): void {
    this.request ||= requestAnimationFrame((instant) => {
      this.request = 0;
      if (this.paint(instant)) this.wake();
    });
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }
}

/** Calls `resized` with an element's size in CSS pixels, now and whenever it changes. */
export function onResize(
  target: Element,
  resized: (width: number, height: number) => void,
  signal: AbortSignal,
): void {
  const observer = new ResizeObserver(([entry]) => {
    const box = entry?.contentRect;
    if (box?.width && box.height) resized(box.width, box.height);
  });
  observer.observe(target);
  signal.addEventListener("abort", () => observer.disconnect());
}
