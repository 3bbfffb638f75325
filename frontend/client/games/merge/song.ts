/** Sixteen plucky bars in C: a tune and its answer, over a bouncing bass and woodblocks. */
import type { Song } from "../../kit/audio/music";
import { hertz, type Voice } from "../../kit/audio/synth";

const _ = 0;
const C = [48, 64, 67, 72];
const AM = [45, 64, 69, 72];
const F = [41, 65, 69, 72];
const G = [43, 62, 67, 71];
const EM = [40, 64, 67, 71];
const DM = [38, 62, 65, 69];

/** Each bar is a chord, with its bass note first, and eight quavers of tune. */
const BARS: [chord: number[], tune: number[]][] = [
  [C, [76, _, 79, 76, _, 72, 74, 76]],
  [AM, [_, 72, _, 69, 72, _, 76, _]],
  [F, [77, _, 81, 77, _, 72, 74, 77]],
  [G, [_, 74, _, 71, 74, _, 79, _]],
  [C, [76, _, 79, 76, _, 79, 81, 84]],
  [AM, [_, 81, _, 76, 79, _, 76, _]],
  [DM, [77, 76, 74, _, 77, _, 81, _]],
  [G, [79, _, 74, 71, 74, _, _, _]],
  [F, [81, _, _, 84, _, 81, 79, _]],
  [G, [79, _, _, 83, _, 79, 77, _]],
  [EM, [76, _, 79, _, 83, 81, 79, _]],
  [AM, [81, _, _, 76, _, _, 72, 74]],
  [DM, [77, _, 74, 77, _, 81, _, 77]],
  [F, [84, _, 81, 77, _, 81, _, 84]],
  [G, [86, _, 83, 79, _, 77, 74, 71]],
  [C, [72, _, 79, _, 72, _, _, _]],
];

/** By sixteenth note: semitones above the bass note, and which note of the chord. */
const BASS: Record<number, number> = { 0: 0, 6: 0, 8: 7, 11: 12, 14: 7 };
const RIPPLE: Record<number, number> = { 2: 1, 3: 2, 6: 3, 10: 2, 13: 1, 14: 3 };

function pluck(note: number, volume: number, length: number, wave: Voice["wave"]): Voice {
  const pitch = hertz(note);
  return { wave, pitch, length, volume, filter: { type: "lowpass", at: pitch * 6, to: pitch } };
}

function drums(beat: number, urgent: boolean): Voice[] {
  const voices: Voice[] = [];
  if (beat % (urgent ? 4 : 8) === 0) {
    voices.push({ wave: "sine", pitch: 130, toPitch: 45, length: 0.14, volume: 0.4 });
  }
  if (beat % 8 === 4) {
    voices.push({ wave: "triangle", pitch: 1050, toPitch: 820, length: 0.05, volume: 0.14 });
  }
  if (urgent || beat % 4 === 2) {
    const filter = { type: "highpass", at: 7500 } as const;
    voices.push({ wave: "noise", length: 0.04, volume: beat % 2 ? 0.03 : 0.06, filter });
  }
  return voices;
}

/** Its intensity is how near the stack is to the danger line, from 0 to 1. */
export const song: Song = {
  beatsPerMinute: 120,
  voicesAt(step, intensity) {
    const beat = step % 16;
    const [chord = [], tune = []] = BARS[Math.floor(step / 16) % BARS.length] ?? [];
    const voices = drums(beat, intensity > 0.8);
    const [note, bass, ripple] = [tune[beat / 2], BASS[beat], chord[RIPPLE[beat] ?? -1]];
    if (note) voices.push(pluck(note, 0.13, 0.34, "square"));
    if (bass !== undefined) voices.push(pluck((chord[0] ?? 0) + bass, 0.34, 0.26, "triangle"));
    if (ripple) voices.push(pluck(ripple, 0.07, 0.16, "sawtooth"));
    return voices;
  },
};
