import { playEffect } from "../kit/audio/synth";
import { announce, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";

/** What covers the board while the match is about to run: 3, 2, 1, or a word on why it waits. */
export class Countdown {
  readonly element = element("div", { class: "countdown", "data-countdown": true, hidden: true });
  private showing: number | null = null;

  update({ status, countdownEnd, sync }: LiveMatch): void {
    const counting = status.state === "countdown";
    const number = counting
      ? Math.max(1, Math.ceil((countdownEnd - performance.now()) / 1000))
      : null;
    this.element.hidden = !counting && status.state !== "waiting";
    if (status.state === "waiting" && !this.element.querySelector("[role=status]")) {
      const words = "Waiting for the server. Your game is safe.";
      this.element.replaceChildren(element("p", { role: "status" }, words));
    }
    if (number === this.showing) return;
    this.showing = number;
    if (number !== null) {
      const opening = status.time === 0 && sync.seats.length > 1;
      const hint = opening ? sync.mode.summary : "Get ready…";
      this.element.replaceChildren(element("b", {}, String(number)), element("p", {}, hint));
      signal(String(number), 440, 0.15);
    } else if (status.state === "running") {
      signal("Go!", 880, 0.4);
    }
  }
}

function signal(words: string, pitch: number, length: number): void {
  announce(words);
  playEffect([{ wave: "triangle", pitch, length, volume: 0.35 }]);
}
