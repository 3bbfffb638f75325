import { hertz, playEffect, type Voice } from "../../kit/audio/synth";

/** The song's own five notes, so that every chime is in tune with it. */
const PENTATONIC = [0, 2, 4, 7, 9];

function chime(degree: number, delay: number, volume: number): Voice[] {
  const pitch = hertz(72 + 12 * Math.floor(degree / 5) + (PENTATONIC[degree % 5] ?? 0));
  return [
    { wave: "sine", pitch, delay, length: 0.45, volume },
    { wave: "triangle", pitch: pitch * 2, delay, length: 0.16, volume: volume / 4 },
  ];
}

export function playPickUp(): void {
  playEffect([
    { wave: "sine", pitch: 380, toPitch: 920, length: 0.09, volume: 0.3 },
    { wave: "noise", length: 0.1, volume: 0.05, filter: { type: "bandpass", at: 900, to: 4000 } },
  ]);
}

export function playStep(): void {
  playEffect([{ wave: "sine", pitch: 700, length: 0.03, volume: 0.1 }]);
}

export function playDrop(): void {
  playEffect([
    { wave: "sine", pitch: 210, toPitch: 70, length: 0.13, volume: 0.6 },
    { wave: "triangle", pitch: 820, toPitch: 540, length: 0.04, volume: 0.22 },
    {
      wave: "noise",
      length: 0.05,
      volume: 0.5,
      filter: { type: "bandpass", at: 2100, resonance: 3 },
    },
  ]);
}

/** Two low tones a little apart beat against each other, which is the wobble. */
export function playInvalid(): void {
  playEffect(
    [138, 149].map((pitch) => ({
      wave: "sawtooth",
      pitch,
      toPitch: pitch * 0.7,
      length: 0.34,
      volume: 0.2,
      filter: { type: "lowpass", at: 900, to: 300 },
    })),
  );
}

/** A streak starts higher. A combo starts higher still, climbs further and adds a second voice. */
export function playClear(regions: number, streak: number): void {
  const extra = Math.min(regions - 1, 3);
  const first = Math.min(streak - 1, 4) + extra;
  const run = Array.from({ length: 4 + 2 * extra }, (_, note) => {
    const delay = 0.05 + note * 0.055;
    const harmony = extra ? chime(first + note + 2, delay, 0.08) : [];
    return [...chime(first + note, delay, 0.2), ...harmony];
  });
  playEffect([
    ...run.flat(),
    {
      wave: "noise",
      length: 0.5,
      attack: 0.1,
      volume: 0.05,
      filter: { type: "highpass", at: 7000 },
    },
  ]);
}

export function playWin(): void {
  playEffect(
    [0, 2, 3, 5, 3, 5, 7].flatMap((degree, note) => chime(degree, 0.4 + note * 0.1, 0.22)),
  );
}

export function playGameOver(): void {
  playEffect(
    [76, 72, 69, 68, 64, 57].map((note, index, tune) => ({
      wave: "triangle",
      pitch: hertz(note),
      delay: 0.2 + index * 0.13,
      length: index === tune.length - 1 ? 0.8 : 0.25,
      volume: 0.32,
    })),
  );
}
