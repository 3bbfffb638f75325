/** Does something, and returns how many milliseconds to let it show before the next. */
export type Beat = () => number;

/** Plays beats one after another, at any speed and at any display rate. */
export class Script {
  private beats: Beat[] = [];
  private wait = 0;

  get length(): number {
    return this.beats.length;
  }

  add(...beats: Beat[]): void {
    this.beats.push(...beats);
  }

  /** Lets `elapsed` milliseconds pass, and returns whether there is more to play. */
  run(elapsed: number): boolean {
    // Time that passed with nothing to play must not shorten the first beat.
    this.wait = this.wait > 0 ? this.wait - elapsed : 0;
    while (this.wait <= 0 && this.beats.length) this.wait += this.beats.shift()?.() ?? 0;
    return this.wait > 0;
  }
}
