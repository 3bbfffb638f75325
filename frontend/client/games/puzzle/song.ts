/** Thinking music: sixteen bars in C for marimba, plucked strings, bass and a shaker. */
import type { Song } from "../../kit/audio/music";
import { hertz, type Voice } from "../../kit/audio/synth";

const BAR = 16;
const REST = 0;
const _ = REST;

/** A bass note, then three notes to pluck. */
const C = [48, 60, 64, 67];
const AM = [45, 60, 64, 69];
const F = [41, 60, 65, 69];
const G = [43, 59, 62, 67];
const DM = [50, 62, 65, 69];
const EM = [52, 59, 64, 67];
const CHORDS = [C, AM, F, G, C, AM, DM, G, F, G, EM, AM, F, EM, DM, G];

/** Eighth notes, a bar to a line. */
const TUNE = [
  [76, _, 79, 76, _, 72, 74, _],
  [76, _, _, 72, 69, _, 72, _],
  [77, _, 81, 77, _, 72, 76, _],
  [74, _, _, 71, 67, _, _, _],
  [76, _, 79, 76, _, 84, 83, _],
  [81, _, 76, _, 72, 74, 76, _],
  [77, 76, 74, _, 69, _, 72, _],
  [71, _, 74, _, 79, _, _, _],
  [_, 81, 81, 79, 81, _, 84, _],
  [83, _, 79, _, _, 74, 76, 77],
  [_, 79, 79, 76, 79, _, 83, _],
  [81, _, 76, _, _, 72, 74, 76],
  [77, _, 72, 77, _, 81, 79, 77],
  [76, _, 71, 76, _, 79, 77, 76],
  [74, _, 77, _, 81, _, 77, _],
  [79, _, _, 74, _, 71, 74, _],
].flat();

/** Which of the chord's notes is plucked on each sixteenth. */
const PLUCKS = [_, _, 1, _, _, _, 3, 2, _, _, 1, _, _, 2, 3, _];
const BASS_STEPS: Readonly<Record<number, number>> = { 0: 0, 6: 0, 8: 7, 14: 12 };

/** A marimba's bar rings two octaves up for a moment after it is struck. */
function marimba(note: number, volume: number): Voice[] {
  return [
    { wave: "sine", pitch: hertz(note), length: 0.42, volume },
    { wave: "sine", pitch: hertz(note + 24), length: 0.06, volume: volume / 4 },
  ];
}

function pluck(note: number): Voice {
  const filter = { type: "lowpass", at: 2400, to: 400 } as const;
  return { wave: "sawtooth", pitch: hertz(note), length: 0.16, volume: 0.07, filter };
}

export const SONG: Song = {
  beatsPerMinute: 108,
  /** `intensity` is the streak, which brings in a drum and then an echo of the tune. */
  voicesAt(step, intensity) {
    const beat = step % BAR;
    const chord = CHORDS[Math.floor(step / BAR) % CHORDS.length] ?? C;
    const note = TUNE[Math.floor(step / 2) % TUNE.length];
    const [plucked, bass] = [PLUCKS[beat], BASS_STEPS[beat]];
    const voices: Voice[] = [];
    if (note && step % 2 === 0) voices.push(...marimba(note, 0.22));
    if (note && step % 2 === 1 && intensity > 1) voices.push(...marimba(note + 12, 0.06));
    if (plucked) voices.push(pluck(chord[plucked] ?? 60));
    if (bass !== undefined) {
      const pitch = hertz((chord[0] ?? 48) + bass);
      voices.push({ wave: "triangle", pitch, length: 0.3, volume: 0.26 });
    }
    if (beat % 2 === 0) {
      const volume = beat % 4 ? 0.04 : 0.015;
      voices.push({ wave: "noise", length: 0.05, volume, filter: { type: "highpass", at: 6500 } });
    }
    if (intensity > 0 && beat % 4 === 0) {
      voices.push({ wave: "sine", pitch: 130, toPitch: 50, length: 0.12, volume: 0.25 });
    }
    return voices;
  },
};
