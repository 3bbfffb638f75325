/** What the first frame after a rest counts as, so that it already shows some movement. */
const FIRST_FRAME_MILLIS = 16;

/** Measures the time between frames, leaving out the rests in which nothing is drawn. */
export class Stopwatch {
  private last: number | null = null;

  /** `paint` returns whether it needs another frame, and so does this. */
  lap(instant: number, paint: (elapsed: number) => boolean): boolean {
    const more = paint(this.last === null ? FIRST_FRAME_MILLIS : instant - this.last);
    this.last = more ? instant : null;
    return more;
  }
}
