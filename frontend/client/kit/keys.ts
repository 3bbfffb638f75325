export type Direction = "up" | "right" | "down" | "left";

/** By `KeyboardEvent.code`, so that WASD is in the same place on every layout. */
export const DIRECTION_KEYS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};

/** Gives a game the key presses that the page has no use for. Return true to claim one. */
export function onGameKey(handle: (event: KeyboardEvent) => boolean, signal: AbortSignal): void {
  const listener = (event: KeyboardEvent) => {
    if (!belongsToPage(event) && handle(event)) event.preventDefault();
  };
  window.addEventListener("keydown", listener, { signal });
}

/** The same, and a claimed key brings the focus to `host`, or a button would take the next Enter. */
export function onBoardKey(
  host: HTMLElement,
  handle: (event: KeyboardEvent) => boolean,
  signal: AbortSignal,
): void {
  onGameKey((event) => {
    const claimed = handle(event);
    if (claimed) host.focus({ preventScroll: true });
    return claimed;
  }, signal);
}

function belongsToPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  const pressesButton = event.code === "Space" || event.code === "Enter";
  const takers = `input, textarea, select, dialog${pressesButton ? ", button, a, summary" : ""}`;
  return event.target.closest(takers) !== null;
}
