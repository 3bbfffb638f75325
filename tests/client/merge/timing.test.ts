import { expect, test, vi } from "vitest";
import type { Effects } from "../../../frontend/client/games/merge/effects";
import { meterShare } from "../../../frontend/client/games/merge/gauge";
import { Playback } from "../../../frontend/client/games/merge/playback";
import { Sprites } from "../../../frontend/client/games/merge/sprites";
import type { GameEvent, View } from "../../../frontend/client/generated/merge";

// Importing the audio engine needs a window.
vi.mock("../../../frontend/client/kit/audio/engine", () => ({ outputFor: () => null }));

const BEFORE = { columns: [[2, 1], []], loose: 1, next: 3, coming: [], score: 0 };
const AFTER = { columns: [[3], []], loose: 3, next: 4, coming: [], score: 160 };
const CHAIN: GameEvent[] = [
  { kind: "land", column: 0, row: 2, number: 1, source: null, points: 10 },
  { kind: "absorb", column: 0, row: 2, cells: [[0, 1]], number: 2, link: 1, points: 50 },
  { kind: "settle", columns: [0] },
  { kind: "absorb", column: 0, row: 1, cells: [[0, 0]], number: 3, link: 2, points: 100 },
  { kind: "settle", columns: [0] },
];

/** Each different picture of the first column, and how long the chain took. */
function playChain({ frame = 10, waiting = 0, own = 1 }) {
  const effects = { merged() {} } as unknown as Effects;
  const playback = new Playback(BEFORE as unknown as View, effects);
  if (own) playback.pile.launch({ column: 0, source: null });
  playback.follow(AFTER as unknown as View, CHAIN, own);
  for (let move = 0; move < waiting; move++) playback.pile.launch({ column: 1, source: null });
  const pictures = new Set<string>();
  let millis = 0;
  for (; playback.run(frame, false); millis += frame) {
    pictures.add((playback.pile.columns[0] ?? []).map((block) => block?.number ?? ".").join(""));
  }
  return { pictures: [...pictures], millis, score: playback.score };
}

test.each([1, 0])("a chain is shown one step at a time, to a player or a watcher", (own) => {
  const { pictures, score } = playChain({ own });
  expect(pictures).toEqual(["211", "2.1", "2.2", "22", ".2", ".3", "3"]);
  expect(score).toBe(160);
});

test("a chain hurries when another move is waiting", () => {
  expect(playChain({ waiting: 1 }).millis).toBeLessThan(playChain({}).millis / 2);
});

test("a chain takes as long at ten frames a second as at a hundred", () => {
  const [slow, fast] = [playChain({ frame: 100 }), playChain({ frame: 10 })];
  expect(Math.abs(slow.millis - fast.millis)).toBeLessThan(100);
});

test("a block falls as far in one long frame as in many short ones", () => {
  const heightAfter = (frames: number[]) => {
    const [sprites, block] = [new Sprites(), { number: 1 }];
    sprites.move([{ block, x: 0, y: 8, size: 1 }], 0);
    for (const frame of frames) sprites.move([{ block, x: 0, y: 0, size: 1, falls: true }], frame);
    return [...sprites.all][0]?.y ?? 0;
  };
  expect(heightAfter([100])).toBeCloseTo(5.5);
  expect(heightAfter(Array(10).fill(10))).toBeCloseTo(5.5);
});

test("with reduced motion a block is in its place at once, unsquashed", () => {
  const [sprites, block] = [new Sprites(), { number: 1 }];
  sprites.move([{ block, x: 0, y: 8, size: 1 }], 0, true);
  sprites.move([{ block, x: 2, y: 0, size: 1, falls: true }], 1, true);
  expect([...sprites.all]).toMatchObject([{ x: 2, y: 0, squash: 0, tilt: 0 }]);
});

test("the meter runs on from the view, and counts moves that are still on their way", () => {
  const view = {
    meter: { fill: 100, at: 1000, rate: 2 },
    meter_size: 1000,
    move_fill: 250,
  } as View;
  expect([meterShare(view, 1200), meterShare(view, 1200, 1), meterShare(view, 9000)]).toEqual([
    0.5, 0.75, 1,
  ]);
});
