import { hertz, type Voice } from "../../kit/audio/synth";

const C_MAJOR = [0, 2, 4, 5, 7, 9, 11];
const HIGH_C = 72;

/** Each perfect drop in a run is one note up C major. The second octave then goes round again. */
export function chimeNote(combo: number): number {
  const octave = combo > C_MAJOR.length ? 12 : 0;
  return HIGH_C + octave + (C_MAJOR[(combo - 1) % C_MAJOR.length] ?? 0);
}

function bell(note: number, delay = 0): Voice[] {
  const pitch = hertz(note);
  return [
    { wave: "sine", pitch, length: 1.1, volume: 0.32, delay },
    { wave: "sine", pitch: pitch * 2, length: 0.5, volume: 0.1, delay },
    { wave: "sine", pitch: pitch * 3, length: 0.18, volume: 0.05, delay },
    { wave: "sine", pitch, length: 0.7, volume: 0.06, delay: delay + 0.18 },
  ];
}

export function chime(combo: number): Voice[] {
  const knock: Voice = { wave: "sine", pitch: 180, toPitch: 110, length: 0.09, volume: 0.25 };
  return [knock, ...bell(chimeNote(combo))];
}

const THUD: Voice[] = [
  { wave: "sine", pitch: 210, toPitch: 90, length: 0.16, volume: 0.6 },
  { wave: "triangle", pitch: 520, toPitch: 380, length: 0.05, volume: 0.25 },
  {
    wave: "noise",
    length: 0.04,
    volume: 0.3,
    filter: { type: "bandpass", at: 1100, resonance: 3 },
  },
];

const CRUMBLE: Voice[] = [0.03, 0.07, 0.13, 0.17, 0.25, 0.34].map((delay, grain) => ({
  wave: "noise",
  delay,
  length: 0.1,
  volume: 0.24 - grain * 0.03,
  filter: { type: "bandpass", at: 1900 - grain * 230, to: 380, resonance: 1.6 },
}));

export const SLICE = [...THUD, ...CRUMBLE];

/** Two horns a semitone apart, sagging three times over a crash. */
export const MISS: Voice[] = [
  { wave: "noise", length: 0.9, volume: 0.3, filter: { type: "lowpass", at: 2200, to: 90 } },
  ...[55, 52, 48].flatMap((note, womp) =>
    [note, note + 1].map(
      (clash): Voice => ({
        wave: "sawtooth",
        pitch: hertz(clash),
        toPitch: hertz(clash - (womp === 2 ? 5 : 1)),
        delay: womp * 0.27,
        attack: 0.04,
        length: womp === 2 ? 1.2 : 0.42,
        volume: 0.2,
        filter: { type: "lowpass", at: 1300, to: 260, resonance: 4 },
      }),
    ),
  ),
];

export const START = [67, 72].flatMap((note, index) => bell(note, index * 0.08));
export const WIN = [72, 76, 79, 84, 88].flatMap((note, index) => bell(note, 0.2 + index * 0.1));
export const TIME_UP = [79, 76, 72].flatMap((note, index) => bell(note, index * 0.14));
export const REFUSED: Voice[] = [
  { wave: "triangle", pitch: 240, toPitch: 170, length: 0.2, volume: 0.25 },
];
