/** The effects. Their notes are from the song's scale, D minor pentatonic. */
import { hertz, type Voice } from "../../kit/audio/synth";

function run(notes: number[], gap: number, voice: Omit<Voice, "pitch">): Voice[] {
  return notes.map((note, index) => ({
    ...voice,
    pitch: hertz(note),
    delay: (voice.delay ?? 0) + index * gap,
  }));
}

function crackle(pops: number, from: number): Voice[] {
  return Array.from({ length: pops }, () => ({
    wave: "noise",
    delay: from + Math.random() * 0.35,
    length: 0.03,
    volume: 0.13,
    filter: { type: "highpass", at: 3000 + Math.random() * 3000 },
  }));
}

function drop(volume: number): Voice[] {
  return [
    { wave: "sine", pitch: 330, toPitch: 110, length: 0.14, volume },
    { wave: "noise", length: 0.35, volume: volume / 6, filter: { type: "highpass", at: 6000 } },
  ];
}

const mellow = { type: "lowpass", at: 2600 } as const;

export const SOUNDS = {
  step: [{ wave: "triangle", pitch: 240, toPitch: 170, length: 0.05, volume: 0.09 }],
  drop: drop(0.5),
  distantDrop: drop(0.15),
  noBomb: [{ wave: "triangle", pitch: 130, length: 0.07, volume: 0.2 }],
  roll: [{ wave: "triangle", pitch: 190, toPitch: 280, length: 0.06, volume: 0.18 }],
  blast: (bombs: number): Voice[] => [
    { wave: "sine", pitch: 130, toPitch: 34, length: 0.45, volume: 0.6 },
    {
      wave: "noise",
      length: Math.min(0.45 + 0.12 * bombs, 1),
      volume: 0.5,
      filter: { type: "lowpass", at: 3200, to: 140 },
    },
    ...crackle(Math.min(3 + 2 * bombs, 9), 0.14),
  ],
  thud: [
    { wave: "sine", pitch: 95, toPitch: 42, length: 0.2, volume: 0.5 },
    { wave: "noise", length: 0.12, volume: 0.25, filter: { type: "lowpass", at: 700 } },
  ],
  powerUp: run([74, 77, 81, 86], 0.05, { wave: "triangle", length: 0.18, volume: 0.28 }),
  fall: [
    { wave: "sine", pitch: 700, toPitch: 2100, length: 0.3, volume: 0.2 },
    ...crackle(6, 0.28),
  ],
  ownFall: [
    { wave: "sawtooth", pitch: 590, toPitch: 70, length: 0.7, volume: 0.25, filter: mellow },
  ],
  go: run([74, 86], 0.07, { wave: "triangle", length: 0.3, volume: 0.3 }),
  alarm: run([81, 77, 81, 77, 81, 77], 0.17, {
    wave: "square",
    length: 0.2,
    volume: 0.13,
    filter: mellow,
  }),
  victory: [
    ...run([69, 72, 74, 77, 81, 86, 86], 0.1, {
      wave: "square",
      delay: 0.3,
      length: 0.4,
      volume: 0.13,
      filter: mellow,
    }),
    ...crackle(10, 0.9),
  ],
  defeat: run([69, 67, 65, 62], 0.19, { wave: "triangle", delay: 0.5, length: 0.5, volume: 0.28 }),
} satisfies Record<string, Voice[] | ((bombs: number) => Voice[])>;
