/** Sixteen bars in E minor: a music box over slow chords. A sprint adds a beat, then a ripple. */
import type { Song } from "../../kit/audio/music";
import { hertz, type Voice } from "../../kit/audio/synth";
import { bell } from "./sounds";

const E_MINOR = [40, 55, 59, 66];
const C_MAJOR = [36, 55, 59, 64];
const G_MAJOR = [43, 55, 59, 62];
const D_MAJOR = [38, 54, 57, 64];
const A_MINOR = [45, 55, 60, 64];
const B_MINOR = [35, 54, 57, 62];

/** Each bar's chord, bass note first, and its tune in eighth notes, where 0 is a rest. */
const BARS: readonly (readonly [number[], number[]])[] = [
  [E_MINOR, [76, 0, 0, 79, 83, 0, 78, 0]],
  [C_MAJOR, [79, 0, 0, 76, 0, 0, 71, 74]],
  [G_MAJOR, [74, 0, 0, 79, 83, 0, 86, 0]],
  [D_MAJOR, [81, 0, 0, 0, 0, 0, 78, 74]],
  [E_MINOR, [76, 0, 0, 79, 83, 0, 88, 0]],
  [C_MAJOR, [86, 0, 83, 0, 79, 0, 76, 0]],
  [A_MINOR, [81, 0, 0, 79, 76, 0, 72, 0]],
  [B_MINOR, [74, 0, 78, 0, 71, 0, 0, 0]],
  [C_MAJOR, [0, 0, 88, 86, 83, 0, 79, 0]],
  [D_MAJOR, [0, 0, 86, 83, 81, 0, 78, 0]],
  [B_MINOR, [0, 0, 83, 81, 78, 0, 74, 78]],
  [E_MINOR, [79, 0, 0, 78, 76, 0, 0, 0]],
  [A_MINOR, [72, 0, 76, 79, 84, 0, 83, 81]],
  [G_MAJOR, [83, 0, 0, 79, 74, 0, 79, 0]],
  [C_MAJOR, [76, 0, 79, 0, 83, 0, 79, 76]],
  [D_MAJOR, [78, 0, 0, 0, 74, 0, 0, 0]],
];

export const INTENSITY = { calm: 0, racing: 1, closing: 2 } as const;

const KICK: Voice = { wave: "sine", pitch: 130, toPitch: 45, length: 0.16, volume: 0.3 };

function frost(length: number, volume: number, above: number): Voice {
  return { wave: "noise", length, volume, filter: { type: "highpass", at: above } };
}

export const song: Song = {
  beatsPerMinute: 100,
  voicesAt(step, intensity) {
    const [[bass = 40, ...chord] = [], tune = []] = BARS[Math.floor(step / 16) % BARS.length] ?? [];
    const beat = step % 16;
    const voices: Voice[] = [];
    const note = beat % 2 ? 0 : tune[beat / 2];
    if (note) voices.push(...bell(note, 0.1, 0.9), ...bell(note, 0.025, 0.7, 0.45));
    if (beat === 0) {
      for (const tone of chord) {
        voices.push({
          wave: "triangle",
          pitch: hertz(tone),
          length: 3.6,
          attack: 0.7,
          volume: 0.05,
        });
      }
    }
    if (beat === 0 || beat === 10 || (intensity && beat === 6)) {
      voices.push({ wave: "triangle", pitch: hertz(bass), length: 0.8, attack: 0.02, volume: 0.2 });
    }
    if (beat % 4 === 2) voices.push(frost(0.05, 0.025, 8000));
    if (intensity >= INTENSITY.racing && beat % 4 === 0) {
      voices.push(KICK);
      if (beat % 8) voices.push(frost(0.13, 0.07, 2200));
    }
    if (intensity >= INTENSITY.closing) {
      const pitch = hertz((chord[beat % chord.length] ?? bass) + 12);
      voices.push({ wave: "triangle", pitch, length: 0.12, volume: 0.06 });
    }
    return voices;
  },
};
