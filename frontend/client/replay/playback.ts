import { Emitter } from "../kit/emitter";
import { after, type Recording, type Views } from "./recording";

/** Further behind than this, as after a hidden tab, it is better to jump than to animate it all. */
const MOST_STEPS_AT_ONCE = 200;

/** A recording's clock, and the views at that moment. Instants are `performance.now()` times. */
export class Playback extends Emitter<{
  jumped: [];
  frame: [board: number, events: readonly unknown[], time: number];
  clock: [];
}> {
  views: Views;
  playing = false;
  speed = 1;
  private done: number;
  private anchor = { time: 0, instant: 0 };

  constructor(readonly recording: Recording) {
    super();
    this.views = recording.viewsAt(0);
    this.done = recording.stepsBy(0);
  }

  time(instant = performance.now()): number {
    const run = this.playing ? Math.max(0, instant - this.anchor.instant) * this.speed : 0;
    return Math.min(this.anchor.time + run, this.recording.duration);
  }

  get ended(): boolean {
    return !this.playing && this.anchor.time >= this.recording.duration;
  }

  play(instant = performance.now()): void {
    if (this.ended) this.seek(0, instant);
    this.changeClock(instant, true, this.speed);
  }

  pause(instant = performance.now()): void {
    this.advance(instant);
    this.changeClock(instant, false, this.speed);
  }

  setSpeed(speed: number, instant = performance.now()): void {
    this.changeClock(instant, this.playing, speed);
  }

  seek(to: number, instant = performance.now()): void {
    const time = Math.min(Math.max(to, 0), this.recording.duration);
    this.anchor = { time, instant };
    this.views = this.recording.viewsAt(time);
    this.done = this.recording.stepsBy(time);
    this.emit("jumped");
  }

  /** Shows whatever has fallen due. */
  advance(instant: number): void {
    const time = this.time(instant);
    const due = this.recording.stepsBy(time);
    if (due - this.done > MOST_STEPS_AT_ONCE) this.seek(time, instant);
    for (const step of this.recording.steps.slice(this.done, due)) {
      this.views = after(this.views, step);
      this.done++;
      if (Array.isArray(step)) this.emit("frame", step[2], step[4], step[1]);
      else this.emit("jumped");
    }
    if (this.playing && time >= this.recording.duration) {
      this.changeClock(instant, false, this.speed);
    }
  }

  private changeClock(instant: number, playing: boolean, speed: number): void {
    this.anchor = { time: this.time(instant), instant };
    this.playing = playing;
    this.speed = speed;
    this.emit("clock");
  }
}
