/** A first game's tips, one at a time, each gone within a few moves. */
import type { View } from "../../generated/merge";
import { element, setFlag, setStyle, setText } from "../../kit/dom";
import { markLearned, needsLesson } from "../../kit/preferences";
import { columnX, LOOSE } from "./layout";

const TIPS = [
  { name: "merge-drop", moves: 1, text: "Drag the block down", keys: "or ← → to aim, ↓ to drop" },
  { name: "merge-match", moves: 2, text: "Equal numbers merge", keys: "" },
  { name: "merge-row", moves: 3, text: "Fill a row to clear it", keys: "" },
  { name: "merge-shift", moves: 3, text: "Top blocks move too", keys: "↑ picks one up" },
];

export class Lesson {
  private readonly text = element("b");
  private readonly keys = element("small");
  private readonly finger = element("i", { class: "merge-finger" });
  readonly element = element(
    "div",
    { class: "merge-lesson", hidden: true },
    element("p", { class: "merge-tip" }, this.text, this.keys),
    this.finger,
  );
  private readonly tips = TIPS.filter((tip) => needsLesson(tip.name));
  private moves = 0;

  moved(): void {
    const [tip] = this.tips;
    if (!tip || ++this.moves < tip.moves) return;
    markLearned(tip.name);
    this.tips.shift();
    this.moves = 0;
  }

  show(view: View, wanted: boolean): void {
    const [tip] = this.tips;
    setFlag(this.element, "hidden", !tip || !wanted);
    if (!tip) return;
    setText(this.text, tip.text);
    setText(this.keys, tip.keys);
    setFlag(this.finger, "hidden", tip !== TIPS[0]);
    const column = view.merges[0] ?? 1;
    const depth = LOOSE.y - (view.columns[column]?.length ?? 0) - 0.5;
    setStyle(this.finger, "--to", `${columnX(column)}em ${depth}em`);
  }
}
