/** The score, the level's target, the combo and the ending's banner. */
import type { View } from "../../generated/merge";
import { element, setFlag, setText } from "../../kit/dom";
import { pulser } from "../../kit/pulse";
import { endingText, targetText } from "./words";

class Chip {
  readonly element: HTMLElement;
  private readonly label = element("small");
  private readonly value = element("b");

  constructor(name: string) {
    this.element = element("p", { class: `merge-chip merge-${name}` }, this.label, " ", this.value);
  }

  show(words: [label: string, value: string | number] | null): void {
    setFlag(this.element, "hidden", !words);
    if (!words) return;
    setText(this.label, words[0]);
    setText(this.value, words[1]);
  }
}

export class Hud {
  private readonly score = element("b", { "data-score": true });
  private readonly pulse = pulser(this.score, 1.18, 180);
  private readonly aim = new Chip("aim");
  private readonly moves = new Chip("moves");
  private readonly combo = new Chip("combo");
  private readonly next = new Chip("next");
  private readonly banner = element("p", { class: "merge-banner", hidden: true });
  readonly parts = [
    element(
      "p",
      { class: "merge-score" },
      element("span", { class: "visually-hidden" }, "Score "),
      this.score,
    ),
    this.aim.element,
    this.moves.element,
    this.combo.element,
    this.banner,
  ];
  /** It goes behind the canvas, which draws the next block on it. */
  readonly nextSlot = this.next.element;
  private scoreShown = 0;

  show(view: View, score: number, best: number | null): void {
    const { target } = view;
    if (score > this.scoreShown) this.pulse();
    this.scoreShown = score;
    setText(this.score, score);
    if (target) this.aim.show(targetText(target));
    else this.aim.show(best === null ? null : ["Best", Math.max(best, score)]);
    const left = target?.moves_left ?? null;
    this.moves.show(target && (left === null ? ["Moves", view.moves] : ["Moves left", left]));
    this.combo.show(view.streak > 1 && !view.over ? ["Combo", `×${view.streak}`] : null);
    this.next.show(["Next", ""]);
    setFlag(this.banner, "hidden", !view.over);
    setText(this.banner, endingText(view));
  }
}
