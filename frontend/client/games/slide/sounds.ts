import { hertz, playEffect, type Voice } from "../../kit/audio/synth";
import { vibrate } from "../../kit/haptics";

/** E minor pentatonic, so that each landing rings in the music's key and a route makes a tune. */
const LANDING_NOTES = [76, 79, 81, 83, 86, 88, 91, 88, 86, 83, 81, 79];

export function bell(note: number, volume: number, length: number, delay = 0): Voice[] {
  return [
    { wave: "sine", pitch: hertz(note), length, volume, delay },
    { wave: "sine", pitch: hertz(note + 19), length: length / 3, volume: volume / 4, delay },
  ];
}

export const sounds = {
  press(): void {
    playEffect([{ wave: "triangle", pitch: 1400, toPitch: 900, length: 0.035, volume: 0.06 }]);
  },
  slide(): void {
    const filter = { type: "bandpass", at: 1500, to: 6000, resonance: 1.4 } as const;
    playEffect([{ wave: "noise", length: 0.22, attack: 0.03, volume: 0.26, filter }]);
  },
  land(moves: number): void {
    playEffect([
      { wave: "sine", pitch: 190, toPitch: 65, length: 0.13, volume: 0.45 },
      { wave: "noise", length: 0.05, volume: 0.1, filter: { type: "highpass", at: 3500 } },
      ...bell(LANDING_NOTES[moves % LANDING_NOTES.length] ?? 76, 0.09, 0.35),
    ]);
  },
  blocked(): void {
    playEffect([{ wave: "triangle", pitch: 130, toPitch: 85, length: 0.1, volume: 0.3 }]);
  },
  rewind(): void {
    playEffect([{ wave: "sine", pitch: 880, toPitch: 330, length: 0.16, volume: 0.16 }]);
  },
  enter(): void {
    playEffect([...bell(71, 0.1, 0.25), ...bell(78, 0.1, 0.4, 0.06)]);
  },
  win(): void {
    playEffect([79, 83, 86, 91].flatMap((note, index) => bell(note, 0.17, 0.7, index * 0.065)));
  },
  allClear(): void {
    const notes = [74, 79, 83, 86, 83, 86, 91, 95];
    playEffect(notes.flatMap((note, index) => bell(note, 0.15, 1.2, 0.35 + index * 0.1)));
  },
};

export const buzzes = {
  land: () => vibrate(8),
  win: () => vibrate([15, 40, 30]),
};
