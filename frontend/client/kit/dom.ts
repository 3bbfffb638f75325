import { later } from "./later";

export type Attributes = Record<string, string | number | boolean | null | undefined>;
export type Child = Node | string | null | undefined | false;

/** Makes an element. Strings become text nodes, so a player's words can never be markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** Even reading an element is slow next to this, and boards set most things in every frame. */
const written = new WeakMap<Element, Map<string, unknown>>();

function isNews(target: Element, name: string, value: unknown): boolean {
  const values = written.get(target) ?? new Map<string, unknown>();
  if (values.get(name) === value) return false;
  written.set(target, values.set(name, value));
  return true;
}

/** These four leave the page alone when nothing changes. What they set, nothing else may. */
export function setText(target: Element, text: string | number): void {
  if (isNews(target, "text", text)) target.textContent = String(text);
}

export function setFlag(target: Element, attribute: string, on: boolean): void {
  if (isNews(target, attribute, on)) target.toggleAttribute(attribute, on);
}

export function setValue(target: Element, attribute: string, value: string | number): void {
  if (isNews(target, attribute, value)) target.setAttribute(attribute, String(value));
}

export function setStyle(target: HTMLElement, property: string, value: string): void {
  if (isNews(target, property, value)) target.style.setProperty(property, value);
}

let announcer: HTMLElement | undefined;

/** Tells screen readers what just happened. A long description can be left to a quiet frame. */
export function announce(text: string | (() => string)): void {
  announcer ??= document.body.appendChild(
    element("div", { class: "visually-hidden", "aria-live": "polite", "data-announcer": true }),
  );
  // A new element is read out even if its words are the same as the last one's.
  later(() =>
    announcer?.replaceChildren(element("p", {}, typeof text === "string" ? text : text())),
  );
}

/** What a template passed to the page with `json_script`. */
export function pageData<Data>(id: string): Data {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/** The element that a template marked with `data-part`. */
export function part(name: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(`[data-part="${name}"]`);
  if (!found) throw new Error(`The page has no part called ${name}`);
  return found;
}
