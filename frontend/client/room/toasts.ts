import "./toasts.css";
import { announce, element } from "../kit/dom";

const TOAST_MILLIS = 3500;
const MOST_TOASTS = 3;

const toasts = element("div", { class: "toasts", "data-toasts": true });

/** Shows a sentence for a moment, over whatever else is on screen. */
export function toast(text: string): void {
  const note = element("p", { class: "toast", dir: "auto" }, text);
  const others = [...toasts.children].filter((other) => other.textContent !== text);
  toasts.replaceChildren(...others.slice(1 - MOST_TOASTS), note);
  raise(toasts);
  announce(text);
  setTimeout(() => note.remove(), TOAST_MILLIS);
}

/** Puts `layer` above everything, open dialogs included. */
export function raise(layer: HTMLElement): void {
  if (!layer.isConnected) document.body.append(layer);
  layer.popover = "manual";
  layer.togglePopover(false);
  layer.togglePopover(true);
}
