/** Plays animations one after another, and faster while more are waiting. */

export interface Step {
  readonly millis: number;
  /** Called on each frame with how far along the step is, and last of all with exactly 1. */
  pose?(share: number): void;
  done?(): void;
}

export class Timeline {
  private steps: Step[] = [];
  private elapsed = 0;
  private last = 0;

  get busy(): boolean {
    return this.steps.length > 0;
  }

  add(step: Step, instant: number): void {
    if (!this.busy) this.last = instant;
    this.steps.push(step);
  }

  clear(): void {
    this.steps = [];
    this.elapsed = 0;
  }

  advance(instant: number): void {
    let time = Math.max(instant - this.last, 0);
    this.last += time;
    for (let step = this.steps[0]; step; step = this.steps[0]) {
      const speed = (1 + this.steps.length) / 2;
      const needed = (step.millis - this.elapsed) / speed;
      if (time < needed) {
        this.elapsed += time * speed;
        step.pose?.(this.elapsed / step.millis);
        return;
      }
      time -= needed;
      this.elapsed = 0;
      this.steps.shift();
      step.pose?.(1);
      step.done?.();
    }
  }
}
