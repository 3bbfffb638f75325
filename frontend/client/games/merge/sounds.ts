import { hertz, playEffect, type Voice } from "../../kit/audio/synth";

const MAJOR_CHORD = [0, 4, 7];
/** Each link of a chain starts its chord a step further up the scale. */
const LINK_ROOTS = [72, 77, 79, 84, 89, 91];

function chime(note: number, delay: number, volume = 0.2): Voice[] {
  return [
    { wave: "sine", pitch: hertz(note), length: 0.5, delay, volume },
    { wave: "triangle", pitch: hertz(note + 12), length: 0.16, delay, volume: volume / 3 },
  ];
}

function knock(pitch: number, delay: number): Voice[] {
  return [
    { wave: "triangle", pitch, toPitch: pitch * 0.55, length: 0.09, delay, volume: 0.45 },
    { wave: "noise", length: 0.04, delay, volume: 0.2, filter: { type: "bandpass", at: 1300 } },
  ];
}

export const sounds = {
  select: () =>
    playEffect([{ wave: "sine", pitch: 620, toPitch: 1750, length: 0.09, volume: 0.35 }]),

  aim: () => playEffect([{ wave: "triangle", pitch: 880, length: 0.035, volume: 0.1 }]),

  /** A whoosh, and wood on wood as it arrives. */
  move: () =>
    playEffect([
      {
        wave: "noise",
        length: 0.19,
        attack: 0.03,
        volume: 0.4,
        filter: { type: "bandpass", at: 2600, to: 450, resonance: 1.6 },
      },
      ...knock(290, 0.13),
    ]),

  refuse: () =>
    playEffect(
      [0, 0.09].map((delay) => ({
        wave: "square",
        pitch: 150 - delay * 300,
        length: 0.09,
        delay,
        volume: 0.16,
        filter: { type: "lowpass", at: 700 },
      })),
    ),

  merge(link: number): void {
    const root = LINK_ROOTS[Math.min(link, LINK_ROOTS.length) - 1] ?? 72;
    playEffect(MAJOR_CHORD.flatMap((step, index) => chime(root + step, index * 0.05)));
  },

  clear(rows: number): void {
    const run = [67, 72, 76, 79, 84, 88, 91, 96].slice(0, 3 + 2 * rows);
    playEffect([
      { wave: "sine", pitch: 190, toPitch: 50, length: 0.22, volume: 0.5 },
      {
        wave: "noise",
        length: 0.35,
        volume: 0.2,
        filter: { type: "highpass", at: 1500, to: 7000 },
      },
      ...run.flatMap((note, index) => chime(note, index * 0.04, 0.14)),
    ]);
  },

  rise: () =>
    playEffect([
      { wave: "noise", length: 0.28, volume: 0.4, filter: { type: "lowpass", at: 180, to: 700 } },
      ...knock(130, 0.02),
      ...knock(170, 0.12),
    ]),

  warn: () =>
    playEffect(
      [81, 77, 81, 77].map((note, index) => ({
        wave: "square",
        pitch: hertz(note),
        length: 0.13,
        delay: index * 0.13,
        volume: 0.09,
      })),
    ),

  strike: () =>
    playEffect([{ wave: "sawtooth", pitch: 160, toPitch: 40, length: 0.35, volume: 0.3 }]),

  attack: () =>
    playEffect([{ wave: "sawtooth", pitch: 300, toPitch: 1800, length: 0.25, volume: 0.1 }]),

  /** Womp, womp, womp, wommp. */
  lose: () =>
    playEffect(
      [58, 57, 56, 55].map((note, index) => ({
        wave: "sawtooth",
        pitch: hertz(note),
        toPitch: hertz(note - (index === 3 ? 5 : 0.7)),
        length: index === 3 ? 1.2 : 0.42,
        attack: 0.06,
        delay: index * 0.27,
        volume: 0.32,
        filter: { type: "lowpass", at: 1300, to: 250, resonance: 6 },
      })),
    ),

  win: () =>
    playEffect([72, 76, 79, 84, 79, 84, 88].flatMap((note, index) => chime(note, index * 0.1))),
};
