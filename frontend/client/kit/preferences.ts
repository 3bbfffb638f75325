/** The player's switches, remembered in this browser. All are on until turned off. */
export type Switch = "sound" | "music" | "effects" | "vibration";

const changes = new EventTarget();

/** Games ask on every move, and storage is slow to answer. Another tab may change it. */
const known = new Map<string, string | null>();
const forget = () => known.clear();

function read(key: string): string | null {
  if (!known.size) addEventListener("storage", forget);
  if (!known.has(key)) known.set(key, localStorage.getItem(`blockyard.${key}`));
  return known.get(key) ?? null;
}

function write(key: string, value: string): void {
  known.delete(key);
  localStorage.setItem(`blockyard.${key}`, value);
}

export function isOn(name: Switch): boolean {
  return read(name) !== "off";
}

export function setSwitch(name: Switch, on: boolean): void {
  write(name, on ? "on" : "off");
  changes.dispatchEvent(new Event("change"));
}

export function onSwitchChange(listener: () => void): void {
  changes.addEventListener("change", listener);
}

let stillness: MediaQueryList | undefined;
let isStill = false;

/** Animations ask in every frame, so the browser is asked only once. */
export function prefersStillness(): boolean {
  if (!stillness) {
    stillness = matchMedia("(prefers-reduced-motion: reduce)");
    isStill = stillness.matches;
    stillness.onchange = ({ matches }) => {
      isStill = matches;
    };
  }
  return isStill;
}

/** Whether the player has yet to do `lesson`, so that a game should still show how. */
export function needsLesson(lesson: string): boolean {
  return read(`learned.${lesson}`) === null;
}

export function markLearned(lesson: string): void {
  if (needsLesson(lesson)) write(`learned.${lesson}`, "yes");
}
