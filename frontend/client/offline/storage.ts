/** The bests and unfinished runs in this browser. `games/offline/keeping.py` names and fills them. */
const PREFIX = "blockyard.offline.";

export function allKept(): Record<string, string> {
  const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(PREFIX.length), value]));
}

/** Throws when the browser has no room. */
export function keep(entries: Record<string, string>): void {
  for (const [key, value] of Object.entries(entries)) localStorage.setItem(PREFIX + key, value);
}

export function onKeptElsewhere(listener: (key: string, value: string) => void): void {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue) listener(key.slice(PREFIX.length), newValue);
  });
}
