/** The words over the tower, and the sky behind it. */
import type { Action, View } from "../../generated/tower";
import { element, setFlag, setStyle, setText, setValue } from "../../kit/dom";
import { later } from "../../kit/later";
import { needsLesson, prefersStillness } from "../../kit/preferences";
import { pulser } from "../../kit/pulse";
import type { Table } from "../contract";
import type { Forecast } from "./forecast";
import { skyColours } from "./palette";

export const LESSON = "tower.drop";

export class Hud {
  private readonly height = element("span", { class: "tower-height" });
  private readonly facts = element("p", { class: "tower-facts" });
  private readonly climb = element("progress", { class: "tower-climb", "aria-label": "Climb" });
  private readonly callout = element("p", { class: "tower-callout", "aria-hidden": "true" });
  private readonly lesson = element(
    "p",
    { class: "tower-lesson" },
    "Tap when the block is right over the tower",
  );
  private readonly title = element("p", { class: "tower-title" });
  private readonly start = element(
    "div",
    { class: "tower-start" },
    element("p", { class: "tower-prompt" }, "Tap to Start"),
    element("p", { class: "tower-keys" }, "or press Space"),
  );
  private readonly count = element(
    "p",
    { class: "tower-count" },
    element("span", { class: "visually-hidden" }, "Height "),
    this.height,
  );
  readonly root = element(
    "div",
    { class: "tower-board" },
    element(
      "div",
      { class: "tower-score" },
      this.title,
      this.count,
      this.facts,
      this.climb,
      this.callout,
    ),
    this.lesson,
    this.start,
  );
  readonly bump = pulser(this.height, 1.18, { duration: 220, easing: "ease-out" });
  private calling: Animation | undefined;

  show(table: Table<Action>, view: View, tower: Forecast): void {
    const height = tower.blocks.length - 1;
    const playing = table.seat !== null && !tower.over;
    const waiting = playing && tower.appears === null;
    setText(this.title, table.level?.name ?? "Box Tower");
    setText(this.height, height);
    setText(this.facts, factsOf(table, view, height).join(" · "));
    setFlag(this.title, "hidden", !waiting);
    setFlag(this.start, "hidden", !waiting);
    setFlag(this.count, "hidden", waiting);
    setFlag(this.climb, "hidden", !view.target);
    setValue(this.climb, "max", view.target || 1);
    setValue(this.climb, "value", Math.min(height, view.target));
    setFlag(this.lesson, "hidden", !playing || waiting || !needsLesson(LESSON));
    setValue(this.root, "data-height", height);
    setValue(this.root, "data-combo", tower.combo);
    // These go on the page's root, so that the backdrop around the board changes with it.
    const { top, bottom } = skyColours(view.palette, height);
    setStyle(document.documentElement, "--tower-sky-top", top);
    setStyle(document.documentElement, "--tower-sky-bottom", bottom);
  }

  /** Shows a few words for a moment, in place of any before them. */
  call(text: string, duration = 1100): void {
    later(() => {
      setText(this.callout, text);
      this.calling?.cancel();
      if (!text) return;
      const scale = prefersStillness() ? [1] : [1.3, 1, 1, 1, 1, 1];
      this.calling = this.callout.animate({ opacity: [1, 1, 1, 0], scale }, duration);
    });
  }
}

function factsOf(table: Table<Action>, view: View, height: number): string[] {
  if (view.target) {
    return [`Target ${view.target}`, `${view.target - height} to go`, `${view.perfects} perfect`];
  }
  const best = table.seats[0]?.best?.score;
  const facts = view.appears === null ? [] : [`Score ${view.score}`];
  return best ? [...facts, `Best ${Math.max(best, view.score)}`] : facts;
}
