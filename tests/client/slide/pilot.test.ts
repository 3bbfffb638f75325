import { afterEach, expect, test, vi } from "vitest";
import type { Sent, Table } from "../../../frontend/client/games/contract";
import { Pilot } from "../../../frontend/client/games/slide/pilot";
import type { Move } from "../../../frontend/client/games/slide/position";
import type { Action, Rink, View } from "../../../frontend/client/generated/slide";

const rink: Rink = {
  grid: ["S.", ".G"],
  start: 0,
  goal: 3,
  stops: { up: [0, 1, 0, 1], right: [1, 1, 3, 3], down: [2, 3, 2, 3], left: [0, 0, 2, 2] },
  par: 2,
  traps: [],
};
const opening: View = {
  score: 0,
  over: false,
  rink,
  upcoming: null,
  at: 0,
  trail: [],
  moves: 0,
  stars: [],
  skip_from: null,
};
const won: View = { ...opening, over: true, at: 3, trail: [0, 1], moves: 2, stars: [3] };
const sprinting: View = { ...opening, upcoming: rink, skip_from: 8000 };

function sit(view: View, overrides: object = {}) {
  const pending: Sent<Action>[] = [];
  const table = {
    mode: { id: view.upcoming ? "sprint" : "level" },
    level: { next: "second" },
    seat: 0,
    active: !view.over,
    pending,
    time: () => 0,
    send: (action: Action) => pending.push({ action, at: 0 }),
    restart: vi.fn(),
    ...overrides,
  };
  const display = { moved: vi.fn(), blocked: vi.fn(), jumped: vi.fn() };
  const pilot = new Pilot(table as unknown as Table<Action>, view, display);
  const press = (...moves: Move[]) => moves.map((move) => pilot.press(move));
  const unanswered = () => pending.map((sent) => sent.action.move);
  return { pilot, table, display, press, unanswered };
}

afterEach(() => vi.restoreAllMocks());

test("moves run ahead of the server, and a blocked one is neither sent nor counted", () => {
  const { pilot, press, unanswered, display } = sit(opening);
  press("right", "right", "undo", "down");
  expect(unanswered()).toEqual(["right", "undo", "down"]);
  expect(pilot.position).toMatchObject({ at: 2, moves: 2, trail: [0] });
  expect(display.blocked.mock.calls).toEqual([["right"]]);
});

test("an answer that agrees leaves the picture alone, and a refusal corrects it", () => {
  const { pilot, press, table, display } = sit(opening);
  press("right", "left");
  const answered = { ...opening, at: 1, trail: [0], moves: 1 };
  table.pending.shift();
  pilot.update(answered, [{ kind: "moved", move: "right" }]);
  expect(display.jumped).not.toHaveBeenCalled();
  table.pending.shift();
  pilot.update(answered, []);
  expect(display.jumped).toHaveBeenCalledWith(expect.objectContaining({ at: 1, moves: 1 }));
});

test("the next level is asked for once the win is confirmed, and later presses play on it", () => {
  const { pilot, press, table } = sit(opening);
  press("right", "down", "up", "down", "up");
  expect(table.restart).not.toHaveBeenCalled();
  table.pending.length = 0;
  pilot.update(won, []);
  expect(table.restart.mock.calls).toEqual([["second"]]);
  const next = sit(opening);
  pilot.begin(next.pilot.table, opening);
  pilot.drain();
  expect(next.unanswered()).toEqual(["down", "up"]);
});

test.each([
  ["reset after a win", won, "reset"],
  ["a direction after time ran out", { ...opening, over: true }, "up"],
] as const)("%s plays the same level again", (_, view, move) => {
  const { press, table } = sit(view);
  press(move);
  expect(table.restart.mock.calls).toEqual([[undefined]]);
});

test("a restart that was never answered can be asked for again", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const { press, table } = sit(won);
  press("up", "up");
  expect(table.restart).toHaveBeenCalledTimes(1);
  now.mockReturnValue(6000);
  press("up");
  expect(table.restart).toHaveBeenCalledTimes(2);
});

test("presses during a pause or a countdown are dropped", () => {
  const { pilot, press, table, unanswered } = sit(sprinting, { active: false });
  expect(press("right")).toEqual([false]);
  table.active = true;
  pilot.drain();
  expect(unanswered()).toEqual([]);
});

test("a sprint runs one level ahead, and holds a move that needs the level after", () => {
  const { pilot, press, table, unanswered } = sit(sprinting);
  press("right", "down", "down", "right", "right");
  expect(unanswered()).toEqual(["right", "down", "down"]);
  expect(pilot.position).toMatchObject({ solved: 1, at: 2 });
  table.pending.splice(0, 2);
  pilot.update({ ...sprinting, score: 1, stars: [3] }, []);
  expect(unanswered()).toEqual(["down", "right", "right"]);
  expect(pilot.position).toMatchObject({ solved: 2, at: 1, moves: 1 });
});

test("a skip is sent only once the server would allow it", () => {
  const { press, table, unanswered } = sit(sprinting);
  press("skip");
  table.time = () => 8000;
  press("skip", "skip");
  expect(unanswered()).toEqual(["skip"]);
});

test("a watcher sees each move animated and cannot make one", () => {
  const { pilot, press, display } = sit(opening, { seat: null, active: false });
  pilot.update(won, [
    { kind: "moved", move: "right" },
    { kind: "moved", move: "down" },
  ]);
  expect(display.moved.mock.calls.map(([move]) => move)).toEqual(["right", "down"]);
  expect(display.jumped).not.toHaveBeenCalled();
  expect(press("up")).toEqual([false]);
});
