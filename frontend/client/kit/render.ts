import type { Child } from "./dom";

/**
 * Makes `target` hold `children`, changing as little as it can, so that focus, typing and a press
 * in progress all survive. An element is reused for another of the same tag and `data-key`.
 * Listen with `onclick`, `onchange` and `onsubmit`, which are carried over.
 */
export function render(target: Element, ...children: Child[]): void {
  const wanted = children
    .filter((child): child is Node | string => Boolean(child))
    .map((child) => (typeof child === "string" ? new Text(child) : child));
  const kinds = new Set(wanted.map(kindOf));
  for (const old of [...target.childNodes]) if (!kinds.has(kindOf(old))) old.remove();
  wanted.forEach((node, index) => {
    const old = target.childNodes[index];
    if (old && kindOf(old) === kindOf(node)) update(old, node);
    else target.insertBefore(node, old ?? null);
  });
  for (const extra of [...target.childNodes].slice(wanted.length)) extra.remove();
}

function kindOf(node: Node): string {
  return node instanceof HTMLElement ? `${node.nodeName} ${node.dataset.key}` : node.nodeName;
}

function update(old: Node, fresh: Node): void {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    const { onclick, onchange, onsubmit } = fresh;
    Object.assign(old, { onclick, onchange, onsubmit });
  }
  render(old, ...fresh.childNodes);
  // Once a player has touched a control, its attributes no longer say what it shows.
  if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  if (old instanceof HTMLSelectElement)
    old.selectedIndex = [...old.options].findIndex((option) => option.defaultSelected);
}
