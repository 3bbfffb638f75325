/** The page's one audio context, with a bus for music and one for effects. */
import { isOn, onSwitchChange } from "../preferences";

export type Bus = "music" | "effects";

export interface Output {
  readonly context: AudioContext;
  readonly buses: Readonly<Record<Bus, GainNode>>;
}

const VOLUMES: Record<Bus, number> = { music: 0.5, effects: 0.9 };
let output: Output | undefined;
const audible = { music: false, effects: false };

/** Null before the first gesture and while the bus is off, so that silence costs nothing. */
export function outputFor(bus: Bus): Output | null {
  return output && audible[bus] && !document.hidden ? output : null;
}

function open(): Output {
  const context = new AudioContext({ latencyHint: "interactive" });
  const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 8 });
  limiter.connect(context.destination);
  const buses = { music: new GainNode(context), effects: new GainNode(context) };
  for (const bus of Object.values(buses)) bus.connect(limiter);
  return { context, buses };
}

function applySwitches(): void {
  for (const bus of ["music", "effects"] as const) {
    audible[bus] = isOn("sound") && isOn(bus);
    if (output) output.buses[bus].gain.value = audible[bus] ? VOLUMES[bus] : 0;
  }
}

/** Browsers start sound only in a gesture, and a call or a locked screen stops it again. */
function wake(): void {
  if (!output) {
    output = open();
    applySwitches();
  }
  if (output.context.state !== "running") void output.context.resume();
}

// A touch counts as a gesture when it ends, and a mouse or key when it goes down.
for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  window.addEventListener(gesture, wake, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", () => output && !document.hidden && wake());
onSwitchChange(applySwitches);
