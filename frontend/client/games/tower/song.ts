/** Eight lazy bars in C major, so that every chime is in tune. Perfect drops bring in the band. */
import type { Song } from "../../kit/audio/music";
import { hertz, type Voice } from "../../kit/audio/synth";

interface Bar {
  root: number;
  chord: number[];
  /** Notes by the sixteenth on which they start. */
  tune: Record<number, number>;
}

const BARS: Bar[] = [
  { root: 41, chord: [57, 60, 64, 67], tune: { 0: 76, 6: 72, 10: 69, 12: 72 } },
  { root: 40, chord: [55, 59, 62, 67], tune: { 2: 74, 6: 71, 12: 67 } },
  { root: 38, chord: [53, 57, 60, 64], tune: { 0: 69, 4: 72, 6: 74, 10: 77, 14: 76 } },
  { root: 36, chord: [52, 55, 59, 62], tune: { 4: 74, 6: 71, 8: 67 } },
  { root: 41, chord: [57, 60, 64, 67], tune: { 0: 76, 6: 79, 10: 81, 12: 79 } },
  { root: 43, chord: [55, 59, 62, 64], tune: { 2: 76, 6: 74, 12: 71, 14: 74 } },
  { root: 45, chord: [55, 60, 64, 71], tune: { 0: 72, 6: 76, 8: 71, 12: 69 } },
  { root: 43, chord: [53, 57, 60, 62], tune: { 2: 67, 6: 69, 10: 72, 14: 74 } },
];
const BASS_LINE: Record<number, number> = { 0: 0, 6: 0, 10: 7, 14: 12 };
const SWING_SECONDS = 0.04;

/** What one player of the band plays on a sixteenth of a bar. */
type Part = (bar: Bar, tick: number) => Voice[];

const keys: Part = ({ chord }, tick) =>
  (tick === 0 || tick === 10 ? chord : []).map((note, finger) => ({
    wave: "triangle",
    pitch: hertz(note),
    delay: finger * 0.018,
    attack: 0.03,
    length: tick ? 1.6 : 3.4,
    volume: tick ? 0.05 : 0.085,
    filter: { type: "lowpass", at: 1400, to: 500 },
  }));

const hats: Part = (_, tick) => {
  if (tick % 2 && tick !== 15) return [];
  const volume = tick % 4 === 2 ? 0.07 : 0.035;
  return [{ wave: "noise", length: 0.05, volume, filter: { type: "highpass", at: 7000 } }];
};

const drums: Part = (_, tick) => {
  if ([0, 7, 10].includes(tick)) {
    return [{ wave: "sine", pitch: 130, toPitch: 42, length: 0.26, volume: 0.55 }];
  }
  if (tick % 8 !== 4) return [];
  return [{ wave: "noise", length: 0.19, volume: 0.24, filter: { type: "bandpass", at: 1700 } }];
};

const bass: Part = ({ root }, tick) => {
  const interval = BASS_LINE[tick];
  if (interval === undefined) return [];
  const filter = { type: "lowpass", at: 520, to: 160 } as const;
  return [{ wave: "sawtooth", pitch: hertz(root + interval), length: 0.8, volume: 0.2, filter }];
};

const melody: Part = ({ tune }, tick) => {
  const note = tune[tick];
  if (note === undefined) return [];
  const voice: Voice = { wave: "sine", pitch: hertz(note), attack: 0.02, length: 1, volume: 0.11 };
  return [voice, { ...voice, delay: 0.54, volume: 0.03 }];
};

const shimmer: Part = ({ chord }, tick) => {
  const note = chord[(tick * 3) % chord.length] ?? 0;
  return [{ wave: "triangle", pitch: hertz(note + 24), length: 0.2, volume: 0.03 }];
};

/** In the order in which they join. The first two always play. */
const BAND = [keys, melody, hats, drums, bass, shimmer];
const ALWAYS = 2;

export const SONG: Song = {
  beatsPerMinute: 84,
  voicesAt(step, intensity) {
    const bar = BARS[Math.floor(step / 16) % BARS.length];
    const late = (step % 2) * SWING_SECONDS;
    return BAND.slice(0, ALWAYS + intensity)
      .flatMap((part) => (bar ? part(bar, step % 16) : []))
      .map((voice) => ({ ...voice, delay: (voice.delay ?? 0) + late }));
  },
};

/** The band grows with the combo, and after a slip leaves one at a time instead of all at once. */
export function intensityAfter(intensity: number, combo: number): number {
  return Math.min(Math.max(combo, combo ? intensity : intensity - 1), BAND.length - ALWAYS);
}
