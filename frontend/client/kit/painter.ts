const MOST_PIXEL_RATIO = 2;

export function pixelRatio(): number {
  return Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO);
}

/** Paints on display frames for as long as something moves, and costs nothing otherwise. */
export class Painter {
  /** They share one request, since each call to and from the browser has its own cost. */
  private static readonly woken = new Set<Painter>();
  private static request = 0;

  /** `paint` gets a `performance.now()` time, and returns whether it needs another frame. */
  constructor(private readonly paint: (instant: number) => boolean) {}

  wake(): void {
    Painter.woken.add(this);
    Painter.request ||= requestAnimationFrame(Painter.paintAll);
  }

  stop(): void {
    Painter.woken.delete(this);
  }

  private static paintAll(instant: number): void {
    Painter.request = 0;
    for (const painter of [...Painter.woken]) {
      try {
        if (Painter.woken.delete(painter) && painter.paint(instant)) painter.wake();
      } catch (error) {
        reportError(error);
      }
    }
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
