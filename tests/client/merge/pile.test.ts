import { expect, test } from "vitest";
import { Pile } from "../../../frontend/client/games/merge/pile";
import type { Landed, View } from "../../../frontend/client/generated/merge";

function view(columns: number[][], loose = 1, next = 2, coming: number[] = []): View {
  return { columns, loose, next, coming } as View;
}

function numbers(pile: Pile): number[][] {
  return pile.columns.map((column) => column.map((block) => block?.number ?? 0));
}

function hand(pile: Pile): number[] {
  return [pile.loose.number, pile.next.number];
}

function landed(column: number, row: number, number: number, source: number | null): Landed {
  return { kind: "land", column, row, number, source, points: 0 };
}

test("a drop shows before the server answers, and the next block comes to hand", () => {
  const pile = new Pile(view([[5], []]));
  pile.launch({ column: 0, source: null });
  expect(numbers(pile)).toEqual([[5, 1], []]);
  expect(hand(pile)).toEqual([2, 0]);
});

test("a block that was dropped unseen gets its number when the server deals it", () => {
  const pile = new Pile(view([[], [], []]));
  for (const column of [0, 1, 2]) pile.launch({ column, source: null });
  pile.answer(1, view([[1], [], []], 2, 4));
  expect(numbers(pile)).toEqual([[1], [2], [4]]);
  expect(hand(pile)).toEqual([0, 0]);
});

test("a refused move goes back to where it came from", () => {
  const before = view([[5, 0, 6], []]);
  const pile = new Pile(before);
  pile.launch({ column: 1, source: 0 });
  pile.launch({ column: 0, source: null });
  expect(numbers(pile)).toEqual([[5, 1], [6]]);
  pile.recall(before);
  expect(numbers(pile)).toEqual([[5, 0, 6, 1], []]);
  pile.recall(before);
  expect(numbers(pile)).toEqual(before.columns);
  expect(hand(pile)).toEqual([1, 2]);
});

test("a move in flight rides on top while the chain before it plays out", () => {
  const pile = new Pile(view([[1, 7], []]));
  pile.launch({ column: 1, source: null });
  pile.launch({ column: 0, source: null });
  pile.land(landed(1, 0, 1, null));
  pile.absorb({
    kind: "absorb",
    column: 1,
    row: 0,
    cells: [[0, 0]],
    number: 2,
    link: 1,
    points: 0,
  });
  expect(numbers(pile)[0]).toEqual([0, 7, 2]);
  expect(pile.settle([0, 1])).toBe(true);
  expect(numbers(pile)[0]).toEqual([7, 2]);
});

test("a block that is moved twice before it lands is shown once", () => {
  const pile = new Pile(view([[], [], []]));
  pile.launch({ column: 0, source: null });
  pile.launch({ column: 2, source: 0 });
  for (const event of [landed(0, 0, 1, null), landed(2, 0, 1, 0)]) {
    expect(numbers(pile)).toEqual([[], [], [1]]);
    pile.land(event);
  }
  expect([numbers(pile), pile.inFlight]).toEqual([[[], [], [1]], 0]);
});

test("rows rise and clear with their holes, and the very blocks that were waiting come up", () => {
  const pile = new Pile(view([[5], [6, 0, 7], []], 1, 2, [0, 3, 0]));
  const waiting = pile.coming[1];
  pile.rise([0, 3, 0]);
  pile.clear([1]);
  expect(numbers(pile)).toEqual([[], [3, 0, 7], []]);
  expect(pile.blockAt(1, 0)).toBe(waiting);
});

test("a board that disagrees with the server takes the server's word", () => {
  const pile = new Pile(view([[5, 6], [7]]));
  pile.correct(view([[5], [8, 0, 2]]));
  expect(numbers(pile)).toEqual([[5], [8, 0, 2]]);
});
