import { outputFor } from "./engine";
import { playVoices, type Voice } from "./synth";

export interface Song {
  beatsPerMinute: number;
  /** What starts on this sixteenth note. `step` counts up for ever, so a song loops with `%`. */
  voicesAt(step: number, intensity: number): Voice[];
}

/** Notes are handed to the audio clock this many seconds early, so a busy page keeps time. */
const LOOK_AHEAD = 0.45;
const TOP_UP_MILLIS = 250;

export class Music {
  /** Passed to the song, which may add layers as it rises. */
  intensity = 0;
  private step = 0;
  private nextAt = 0;
  private timer: number | undefined;

  constructor(private readonly song: Song) {}

  play(): void {
    if (this.timer !== undefined) return;
    this.topUp();
    this.timer = window.setInterval(() => this.topUp(), TOP_UP_MILLIS);
  }

  stop(): void {
    window.clearInterval(this.timer);
    this.timer = undefined;
  }

  private topUp(): void {
    const context = outputFor("music")?.context;
    if (context?.state !== "running") return;
    const now = context.currentTime;
    this.nextAt = Math.max(this.nextAt, now);
    while (this.nextAt < now + LOOK_AHEAD) {
      playVoices("music", this.song.voicesAt(this.step++, this.intensity), this.nextAt);
      this.nextAt += 15 / this.song.beatsPerMinute;
    }
  }
}
