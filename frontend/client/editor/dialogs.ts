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
  const buttons = [question, ...(question.others ?? [])].map(({ verb, run }, index) =>
    button(index ? "" : "primary", verb, async () => {
      try {
        await run();
        modal.close();
      } catch (error) {
        setText(problem, messageOf(error));
      }
    }),
  );
  modal.show(
    element("h2", {}, question.title),
    element("p", { class: "muted" }, question.words),
    question.field,
    problem,
    ...buttons,
    button("quiet", "Cancel", () => modal.close()),
  );
}
