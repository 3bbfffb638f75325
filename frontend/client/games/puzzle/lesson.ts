/** Teaches a first game in two steps, each of which goes once the player has done it. */
import { element, setText } from "../../kit/dom";
import { markLearned, needsLesson } from "../../kit/preferences";

const STEPS = {
  drag: "Drag a piece onto the board",
  clear: "Fill a row, column or square",
};
type Step = keyof typeof STEPS;

export class Lesson {
  private readonly words = element("span");
  readonly root = element(
    "div",
    { class: "puzzle-lesson", hidden: true },
    element("i", { class: "puzzle-fingertip" }),
    element("p", {}, this.words, element("small", {}, "or use 1 2 3, the arrows and Enter")),
  );

  show(playing: boolean, squares: boolean): void {
    const step = (Object.keys(STEPS) as Step[]).find((name) => needsLesson(`puzzle.${name}`));
    this.root.hidden = !playing || !step;
    if (!step) return;
    this.root.dataset.step = step;
    setText(this.words, step === "clear" && !squares ? "Fill a row or a column" : STEPS[step]);
  }

  learn(step: Step): void {
    markLearned(`puzzle.${step}`);
  }
}
