import { button } from "../kit/controls";
import { element, setText } from "../kit/dom";
import { icon } from "../kit/icons";
import { onGameKey } from "../kit/keys";
import { onSwitchChange } from "../kit/preferences";
import { render } from "../kit/render";
import { clockText } from "../room/format";
import { muteButton } from "../room/switches";
import type { Playback } from "./playback";

const SPEEDS = [1, 2, 4, 0.5];
const SKIP_MILLIS = 5000;
const SKIPS: Record<string, number | undefined> = {
  ArrowLeft: -SKIP_MILLIS,
  ArrowRight: SKIP_MILLIS,
};

/** Pause, seek, speed and sound. */
export class Controls {
  readonly element: HTMLElement;
  private readonly toggle = button("primary square", null, () => this.playOrPause());
  private readonly speed = button("quiet square small", null, () => this.nextSpeed());
  private readonly clock = element("span", { class: "replay-clock small" });
  private readonly slider = element("input", { type: "range", min: 0, "aria-label": "Time" });

  constructor(private readonly playback: Playback) {
    const mute = element("span", {}, muteButton());
    onSwitchChange(() => render(mute, muteButton()));
    this.slider.max = String(playback.recording.duration);
    this.slider.oninput = () => playback.seek(this.slider.valueAsNumber);
    // The slider's own step is a millisecond, which is no use from a keyboard.
    this.slider.onkeydown = (event) => void (this.press(event) && event.preventDefault());
    onGameKey((event) => this.press(event), new AbortController().signal);
    const parts = [this.toggle, this.slider, this.clock, this.speed, mute];
    this.element = element("div", { class: "replay-controls" }, ...parts);
    playback.on("clock", () => this.show());
    playback.on("jumped", () => this.show());
  }

  showTime(): void {
    const { playback } = this;
    const now = clockText(playback.time());
    this.slider.valueAsNumber = playback.time();
    this.slider.ariaValueText = `${now} of ${clockText(playback.recording.duration)}`;
    setText(this.clock, now);
  }

  private show(): void {
    const { playing, ended, speed } = this.playback;
    this.element.dataset.state = playing ? "playing" : ended ? "ended" : "paused";
    this.toggle.ariaLabel = playing ? "Pause" : ended ? "Play again" : "Play";
    const still = ended ? icon("restart") : element("span", { class: "replay-play" });
    render(this.toggle, playing ? icon("pause") : still);
    this.speed.ariaLabel = `Speed ${speed}×`;
    setText(this.speed, `${speed}×`);
    this.showTime();
  }

  private press(event: KeyboardEvent): boolean {
    const skip = SKIPS[event.code];
    if (skip) this.playback.seek(this.playback.time() + skip);
    else if (event.code === "Space") this.playOrPause();
    else return false;
    return true;
  }

  private playOrPause(): void {
    if (this.playback.playing) this.playback.pause();
    else this.playback.play();
  }

  private nextSpeed(): void {
    this.playback.setSpeed(SPEEDS[SPEEDS.indexOf(this.playback.speed) + 1] ?? 1);
  }
}
