/** The site's buttons, switches and lists, made from script. */
import { type Attributes, type Child, element } from "./dom";
import { type IconName, icon } from "./icons";

export function button(
  look: string,
  label: Child | Child[],
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const all = { type: "button", class: `button ${look}`, ...attributes };
  return Object.assign(element("button", all, ...[label].flat()), { onclick });
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return button("quiet square", icon(name), onclick, { "aria-label": label, title: label });
}

export function link(
  look: string,
  label: string,
  href: string,
  attributes: Attributes = {},
): HTMLAnchorElement {
  return element("a", { class: `button ${look}`, href, ...attributes }, label);
}

export function toggle(
  label: string,
  checked: boolean,
  changed: (on: boolean) => void,
): HTMLElement {
  const box = element("input", { type: "checkbox", role: "switch", checked });
  box.onchange = (event) => changed((event.target as HTMLInputElement).checked);
  return element("label", { class: "switch" }, label, box);
}

export type Option = readonly [value: string, text: string];

export function dropdown(
  label: string,
  options: readonly Option[],
  chosen: string,
  changed: (value: string) => void,
): HTMLElement {
  const items = options.map(([value, text]) =>
    element("option", { value, selected: value === chosen }, text),
  );
  const list = element("select", { "aria-label": label }, ...items);
  list.onchange = (event) => changed((event.target as HTMLSelectElement).value);
  return element(
    "label",
    { class: "field", "data-key": label },
    element("span", { class: "small muted" }, label),
    list,
  );
}
