/** A festival march in D minor pentatonic: drums, bass, plucked strings, and then a flute. */
import type { Song } from "../../kit/audio/music";
import { hertz, type Voice } from "../../kit/audio/synth";

/** Each bar's bass note, and its tune in eighths, where 0 holds the note before. */
const BARS: [root: number, tune: number[]][] = [
  [38, [74, 0, 74, 77, 79, 0, 77, 74]],
  [38, [72, 74, 69, 0, 0, 0, 69, 72]],
  [41, [77, 0, 77, 79, 81, 0, 79, 77]],
  [43, [79, 0, 74, 0, 0, 0, 77, 79]],
  [46, [81, 0, 84, 81, 79, 0, 77, 79]],
  [41, [81, 79, 77, 0, 72, 0, 74, 77]],
  [36, [79, 0, 77, 74, 72, 0, 69, 72]],
  [38, [74, 0, 0, 0, 0, 0, 0, 0]],
  [46, [86, 0, 0, 84, 86, 0, 81, 0]],
  [36, [84, 0, 0, 81, 84, 0, 79, 0]],
  [38, [81, 0, 79, 77, 79, 81, 74, 0]],
  [38, [0, 0, 74, 77, 79, 81, 84, 0]],
  [46, [86, 0, 0, 89, 86, 0, 84, 81]],
  [43, [79, 0, 0, 81, 79, 0, 77, 74]],
  [45, [72, 0, 69, 72, 74, 77, 79, 72]],
  [38, [74, 0, 0, 0, 0, 0, 69, 72]],
];
const BEATS_PER_MINUTE = 136;
const EIGHTH = 30 / BEATS_PER_MINUTE;

/** Patterns of sixteenths. In the pitched ones, a digit picks from `INTERVALS`. */
const BIG_DRUM = "x..x..x.x...x...";
const DRUM_FILL = "x..x..x.x.xxx.xx";
const RIM = "....x..x....x.x.";
const BASS = "0..0..2.0..0.1.2";
const STRINGS = "..2.3.21..2.3.42";
const INTERVALS = [0, 7, 12, 19, 24];

function drums(bar: number, beat: number, urgent: boolean): Voice[] {
  const voices: Voice[] = [];
  if ((bar % 4 === 3 || urgent ? DRUM_FILL : BIG_DRUM)[beat] === "x") {
    voices.push({ wave: "sine", pitch: 140, toPitch: 52, length: 0.26, volume: beat ? 0.3 : 0.45 });
  }
  if (RIM[beat] === "x") {
    const filter = { type: "bandpass", at: 1900, resonance: 4 } as const;
    voices.push({ wave: "noise", length: 0.07, volume: 0.4, filter });
  }
  if (urgent || beat % 4 === 2) {
    voices.push({
      wave: "noise",
      length: 0.04,
      volume: 0.05,
      filter: { type: "highpass", at: 8000 },
    });
  }
  return voices;
}

function pluck(
  pattern: string,
  beat: number,
  root: number,
  bright: number,
  volume: number,
): Voice[] {
  const interval = INTERVALS[Number(pattern[beat])];
  if (interval === undefined) return [];
  const filter = { type: "lowpass", at: bright, to: bright / 5, resonance: 3 } as const;
  return [{ wave: "sawtooth", pitch: hertz(root + interval), length: 0.24, volume, filter }];
}

function flute(tune: number[], beat: number): Voice[] {
  const note = tune[beat / 2];
  if (!note) return [];
  const next = tune.findIndex((later, eighth) => eighth > beat / 2 && later > 0);
  const length = ((next < 0 ? tune.length : next) - beat / 2) * EIGHTH * 1.6;
  return [
    { wave: "triangle", pitch: hertz(note), attack: 0.025, length, volume: 0.17 },
    { wave: "sine", pitch: hertz(note), delay: EIGHTH * 1.5, length, volume: 0.04 },
  ];
}

/** An intensity of 1 is for the closing walls. */
export const SONG: Song = {
  beatsPerMinute: BEATS_PER_MINUTE,
  voicesAt(step, intensity) {
    const [bar, beat] = [Math.floor(step / 16), step % 16];
    const [root, tune] = BARS[bar % BARS.length] as (typeof BARS)[number];
    const resting = Math.floor(bar / 8) % 3 === 2 && intensity < 1;
    return [
      ...drums(bar, beat, intensity >= 1),
      ...pluck(BASS, beat, root, 800, 0.2),
      ...pluck(STRINGS, beat, root + 12, 3600, 0.06),
      ...(resting ? [] : flute(tune, beat)),
    ];
  },
};
