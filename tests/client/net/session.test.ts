import { expect, test } from "vitest";
import { Session } from "../../../frontend/client/net/session";

const RUNNING = { type: "clock", state: "running", time: 0, countdown: 0, unranked: null };
const COUNTDOWN = { ...RUNNING, state: "countdown", countdown: 3000 };

function seated() {
  const line = { sent: [], reconnects: 0 };
  const session = new Session(() => ({
    send: (message) => line.sent.push(message),
    reconnect: () => line.reconnects++,
  }));
  const hear = (message) => session.receive(message, performance.now());
  const sync = (changes = {}) => {
    const views = [{ score: 0 }, { score: 0 }];
    const start = { match: "a", seats: [{}, {}], seat: 1, frame: 0, applied: 0, clock: RUNNING };
    hear({ type: "sync", ...start, views, ...changes });
  };
  const play = (...actions) => {
    for (const action of actions) session.match.tableAt(1).send(action);
  };
  const takeInputs = () =>
    line.sent
      .splice(0)
      .filter(({ type }) => type === "input")
      .map(({ seq, action }) => `${seq} ${action}`);
  const pending = () => session.match.tableAt(1).pending.map(({ action }) => action);
  sync();
  return { session, line, hear, sync, play, takeInputs, pending };
}

const ping = (stored) => ({ type: "ping", nonce: 7, round_trip: 80, match: "a", time: 0, stored });

test("a ping is answered at once", () => {
  const { line, hear } = seated();
  hear(ping(0));
  expect(line.sent).toEqual([{ type: "pong", nonce: 7 }]);
});

test("an input is pending until a frame or a refusal answers it", () => {
  const { session, hear, play, pending } = seated();
  const heard = [];
  session.on("frame", (_, { answered }) => heard.push(answered.map(({ action }) => action)));
  session.on("refusal", ({ action }, reason) => heard.push([action, reason]));
  play("up", "left", "down");
  hear([1, 10, 0, { score: 5 }, [], { 0: 3 }]);
  hear([2, 20, 1, { score: 1 }, [], { 1: 1 }]);
  hear({ type: "refusal", seq: 2, reason: "A wall." });
  expect(heard).toEqual([[], ["up"], ["left", "A wall."]]);
  expect(pending()).toEqual(["down"]);
  expect(session.match.views).toEqual([{ score: 5 }, { score: 1 }]);
});

test("inputs that a crash undid are sent again, once the clock runs", () => {
  const { hear, sync, play, takeInputs, pending } = seated();
  play("up", "left", "down");
  hear([1, 10, 1, {}, [], { 1: 3 }]);
  hear(ping(1));
  takeInputs();
  sync({ applied: 1, clock: COUNTDOWN });
  expect(pending()).toEqual(["left", "down"]);
  expect(takeInputs()).toEqual([]);
  hear(RUNNING);
  play("right");
  expect(takeInputs()).toEqual(["2 left", "3 down", "4 right"]);
});

test("play goes on when a crash undid inputs that this page never had", () => {
  const { sync, play, takeInputs } = seated();
  sync({ applied: 5 });
  play("up");
  expect(takeInputs()).toEqual(["6 up"]);
  sync({ applied: 3 });
  play("left");
  expect(takeInputs()).toEqual(["4 left"]);
});

test("a new match forgets the last one's inputs", () => {
  const { sync, play, takeInputs } = seated();
  play("up");
  takeInputs();
  sync({ match: "b" });
  play("left");
  expect(takeInputs()).toEqual(["1 left"]);
});

test("a gap in the frames is not applied, and asks for a reconnect", () => {
  const { session, line, hear } = seated();
  hear([2, 10, 1, { score: 9 }, [], {}]);
  expect(line.reconnects).toBe(1);
  expect(session.match.views[1].score).toBe(0);
});

test("nobody plays at a rival's board, or while the line is down", () => {
  const { session } = seated();
  const own = session.match.tableAt(1);
  expect([own.seat, own.active]).toEqual([0, true]);
  expect(session.match.tableAt(0)).toMatchObject({ seat: null, active: false });
  session.dropped();
  expect(own.active).toBe(false);
});
