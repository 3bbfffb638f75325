const MOST_PIXEL_RATIO = 2;
/** The share of the usual cost of a frame that each new one makes up. */
const RECENCY = 0.1;
/** Browsers round their clocks, to about this. */
const SLACK_MILLIS = 0.1;

export function pixelRatio(): number {
  return Math.min(window.devicePixelRatio, MOST_PIXEL_RATIO);
}

/** Paints on display frames for as long as something moves, and costs nothing otherwise. */
export class Painter {
  /** They share one request, since each call to and from the browser has its own cost. */
  private static readonly woken = new Set<Painter>();
  private static request = 0;
  /** Whether the coming frame already has more to bear than its animations, such as a tap. */
  private static busy = false;
  private static usualMillis = 0;
  private passedOverAt: number | null = null;

  /**
   * `paint` gets a `performance.now()` time, and returns whether it needs another frame.
   * With `patience`, it waits up to that many milliseconds for a frame that has time to spare.
   */
  constructor(
    private readonly paint: (instant: number) => boolean,
    public patience = 0,
  ) {}

  wake(): void {
    if (!this.patience) Painter.busy = true;
    this.askForFrame();
  }

  stop(): void {
    Painter.woken.delete(this);
  }

  private askForFrame(): void {
    Painter.woken.add(this);
    Painter.request ||= requestAnimationFrame(Painter.paintAll);
  }

  private static paintAll(instant: number): void {
    Painter.request = 0;
    const [woken, began] = [[...Painter.woken], performance.now()];
    for (const painter of woken) if (!painter.patience) painter.takeTurn(instant);
    const millis = performance.now() - began;
    Painter.busy ||= millis > Painter.usualMillis + SLACK_MILLIS;
    Painter.usualMillis += (millis - Painter.usualMillis) * RECENCY;
    for (const painter of woken) if (painter.patience) painter.awaitTurn(instant);
    Painter.busy = false;
  }

  private awaitTurn(instant: number): void {
    if (!Painter.woken.has(this)) return;
    this.passedOverAt ??= instant;
    if (Painter.busy && instant < this.passedOverAt + this.patience) {
      this.askForFrame();
    } else {
      Painter.busy = true;
      this.takeTurn(instant);
    }
  }

  private takeTurn(instant: number): void {
    this.passedOverAt = null;
    try {
      if (Painter.woken.delete(this) && this.paint(instant)) this.askForFrame();
    } catch (error) {
      reportError(error);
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
