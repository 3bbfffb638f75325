import { expect, test, vi } from "vitest";
import { intensityAfter, SONG } from "../../../frontend/client/games/tower/song";
import { chimeNote } from "../../../frontend/client/games/tower/sounds";

// The engine listens to the window as it loads, and composing needs no sound.
vi.mock("../../../frontend/client/kit/audio/engine", () => ({}));

const loop = (intensity: number, from = 0) =>
  Array.from({ length: 8 * 16 }, (_, step) => SONG.voicesAt(from + step, intensity)).flat();

test("perfect chimes climb C major", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map(chimeNote)).toEqual([72, 74, 76, 77, 79, 81, 83, 84, 86]);
});

test("a very long run stays within two octaves", () => {
  expect([14, 15, 700].map(chimeNote)).toEqual([95, 84, 95]);
});

test("each step of the combo adds a layer to the music", () => {
  for (const combo of [1, 2, 3, 4]) {
    const [before, after] = [intensityAfter(0, combo - 1), intensityAfter(0, combo)];
    expect(loop(after).length).toBeGreaterThan(loop(before).length);
  }
});

test("a slip takes one layer away", () => {
  expect([intensityAfter(4, 0), intensityAfter(3, 1), intensityAfter(0, 0)]).toEqual([3, 3, 0]);
});

test("the song loops after eight bars, and not after four", () => {
  expect(loop(4, 128)).toEqual(loop(4));
  expect(loop(4, 64)).not.toEqual(loop(4));
});
