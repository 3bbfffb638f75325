import { onGameKey } from "../../kit/keys";

const KEYS = ["Space", "Enter", "ArrowDown"];

/**
 * Reports when each touch, click or key press began, by the event's own time. Only the pointer's
 * going down counts, so the click that follows a touch drops nothing more.
 */
export function onTap(board: HTMLElement, tap: (instant: number) => void, signal: AbortSignal) {
  const pressed = ({ target, button, timeStamp }: PointerEvent) => {
    // The empty page around the board counts as well, but nothing that sits on that page does.
    const counts = target instanceof Node && (board.contains(target) || target.contains(board));
    if (counts && button === 0) tap(timeStamp);
  };
  window.addEventListener("pointerdown", pressed, { signal });
  onGameKey((event) => {
    if (!KEYS.includes(event.code)) return false;
    if (!event.repeat) tap(event.timeStamp);
    return true;
  }, signal);
}
