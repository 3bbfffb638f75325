import { iconButton, toggle } from "../kit/controls";
import { element } from "../kit/dom";
import { isOn, type Switch, setSwitch } from "../kit/preferences";

const LABELS: [Switch, string][] = [
  ["sound", "Sound"],
  ["music", "Music"],
  ["effects", "Effects"],
  ["vibration", "Vibration"],
];

export function switches(): HTMLElement {
  const all = LABELS.map(([name, label]) => toggle(label, isOn(name), (on) => setSwitch(name, on)));
  return element("div", { class: "switches" }, ...all);
}

export function muteButton(): HTMLElement {
  const on = isOn("sound");
  return iconButton(on ? "sound" : "muted", on ? "Mute" : "Unmute", () => setSwitch("sound", !on));
}
