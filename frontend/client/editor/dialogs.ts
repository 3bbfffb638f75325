/** The editor's questions. */
import { button } from "../kit/controls";
import { element, setText } from "../kit/dom";
import { Modal } from "../kit/modal";
import { messageOf } from "./api";

interface Answer {
  verb: string;
  /** If it throws, the dialog stays open and says why. */
  run(): unknown;
}

interface Question extends Answer {
  title: string;
  words: string;
  field?: HTMLElement;
  /** Other answers than the first, which is the one suggested. */
  others?: Answer[];
}

let open: Modal | undefined;

/** Asks a question, in place of any that is open. */
export function prompt(question: Question): void {
  open?.close();
  const modal = new Modal(document.body, { "aria-label": question.title });
  modal.element.addEventListener("close", () => modal.element.remove());
  open = modal;

  const problem = element("p", { class: "errorlist", role: "alert" });
  let isBusy = false;
  const give = async ({ run }: Answer) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await run();
      modal.close();
    } catch (error) {
      setText(problem, messageOf(error));
    }
    isBusy = false;
  };
  const buttons = [question, ...(question.others ?? [])].map((answer, index) =>
    button(index ? "" : "primary", answer.verb, () => void give(answer)),
  );
  question.field?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    // Leaving the box is what makes it report its number.
    buttons[0]?.focus();
    void give(question);
  });
  modal.show(
    element("h2", {}, question.title),
    element("p", { class: "muted" }, question.words),
    question.field,
    problem,
    ...buttons,
    button("quiet", "Cancel", () => modal.close()),
  );
  const box = modal.element.querySelector<HTMLInputElement>("input, textarea");
  box?.focus();
  box?.select();
}
