/** The parts of the page that the server rendered. */

export function part<Found extends HTMLElement = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function parts<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** Listens to a command's button, if this game's page has one. */
export function onCommand(name: string, run: (pressed: HTMLButtonElement) => void): void {
  for (const button of parts<HTMLButtonElement>(`[data-do="${name}"]`)) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      run(button);
    });
  }
}

/** For things that last as long as the page does. */
export const FOREVER = new AbortController().signal;
