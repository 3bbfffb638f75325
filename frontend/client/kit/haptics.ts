import { isOn } from "./preferences";

export function vibrate(pattern: number | number[]): void {
  // Safari has no vibration, and Chrome logs an error for one that comes before any gesture.
  if ("vibrate" in navigator && navigator.userActivation.hasBeenActive && isOn("vibration")) {
    navigator.vibrate(pattern);
  }
}
