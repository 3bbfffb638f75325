/** The box behind the blocks: its lanes, the danger line, and the mark where a drop would land. */
import type { View } from "../../generated/merge";
import { element, setFlag, setStyle, setValue } from "../../kit/dom";
import type { Hand } from "./hand";
import type { Pile } from "./pile";
import { landingRow } from "./places";
import { describeBoard } from "./words";

export class Well {
  private readonly mark = element("i", { class: "merge-mark" });
  private readonly lane = element("i", { class: "merge-lane", hidden: true }, this.mark);
  private readonly danger = element("i", { class: "merge-danger" }, element("b", {}, "Danger"));
  readonly element = element("div", { class: "merge-well", role: "img" }, this.danger, this.lane);

  show(view: View, tallest: number): void {
    setValue(this.element, "aria-label", describeBoard(view));
    setFlag(this.element, "data-near-danger", tallest >= view.danger_row - 1 && !view.over);
  }

  /** `settled` says that the pile shows exactly `view`, so that what it foretells holds. */
  showAim(view: View, pile: Pile, hand: Hand, settled: boolean): void {
    const { lane } = this;
    const { aim, grip } = hand;
    setFlag(lane, "hidden", aim === null || view.over);
    if (aim === null) return;
    const row = landingRow(pile, hand, aim);
    const merges = settled && (grip?.source ?? null) === null && view.merges.includes(aim);
    setValue(lane, "data-outlook", merges ? "merge" : row >= view.danger_row ? "danger" : "plain");
    setStyle(lane, "left", `${aim}em`);
    setStyle(this.mark, "bottom", `${Math.min(row, view.danger_row)}em`);
  }
}
