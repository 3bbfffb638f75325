import { type Attributes, type Child, element } from "./dom";
import { render } from "./render";

/** A modal dialog, which is part of `parent` so that it takes on a game's colours. */
export class Modal {
  readonly element: HTMLDialogElement;

  /** `dismissed` is called when the player closes it with Escape or the back gesture. */
  constructor(parent: Element, attributes: Attributes, dismissed?: () => void) {
    this.element = parent.appendChild(element("dialog", { class: "dialog", ...attributes }));
    this.element.addEventListener("cancel", () => dismissed?.());
    // A key still held from play must not press whichever button has just taken the focus.
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.target instanceof HTMLButtonElement && event.key !== "Tab")
        event.preventDefault();
    });
  }

  get open(): boolean {
    return this.element.open;
  }

  show(...children: Child[]): void {
    render(this.element, element("div", { class: "stack" }, ...children));
    if (!this.open) this.element.showModal();
  }

  close(): void {
    this.element.close();
  }
}
