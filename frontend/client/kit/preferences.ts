/** The player's switches, remembered in this browser. All are on until turned off. */
export type Switch = "sound" | "music" | "effects" | "vibration";

const changes = new EventTarget();

export function isOn(name: Switch): boolean {
  return localStorage.getItem(`blockyard.${name}`) !== "off";
}

export function setSwitch(name: Switch, on: boolean): void {
  localStorage.setItem(`blockyard.${name}`, on ? "on" : "off");
  changes.dispatchEvent(new Event("change"));
}

export function onSwitchChange(listener: () => void): void {
  changes.addEventListener("change", listener);
}

let stillness: MediaQueryList | undefined;

export function prefersStillness(): boolean {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}

/** Whether the player has yet to do `lesson`, so that a game should still show how. */
export function needsLesson(lesson: string): boolean {
  return localStorage.getItem(`blockyard.learned.${lesson}`) === null;
}

export function markLearned(lesson: string): void {
  if (needsLesson(lesson)) localStorage.setItem(`blockyard.learned.${lesson}`, "yes");
}
