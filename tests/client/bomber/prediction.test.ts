import { describe, expect, test } from "vitest";
import * as arena from "../../../frontend/client/games/bomber/arena";
import { cellAt, walk } from "../../../frontend/client/games/bomber/movement";
import { Pilot } from "../../../frontend/client/games/bomber/pilot";
import { Prediction } from "../../../frontend/client/games/bomber/prediction";
import { Tracks } from "../../../frontend/client/games/bomber/tracks";
import type { Table } from "../../../frontend/client/games/contract";
import type { Action, View } from "../../../frontend/client/generated/bomber";
import { type Journey, VECTORS } from "./vectors";

const START = (VECTORS.journeys["roaming among pillars"] as Journey).views[0] as View;

describe("the copy of the rules", () => {
  test("has their measures", () => {
    expect({ ...arena }).toMatchObject(VECTORS.measures);
  });

  test("walks as they do from every offset", () => {
    const wrong = VECTORS.steps.filter(([x, y, heading, stride, barred, toX, toY, cell]) => {
      const to = walk({ x, y }, heading, stride, (each) => barred.includes(each));
      return to.x !== toX || to.y !== toY || cellAt(to) !== cell;
    });
    expect(VECTORS.steps.length).toBeGreaterThan(10_000);
    expect(wrong).toEqual([]);
  });

  test.each(Object.entries(VECTORS.journeys))("foresees %s", (_, { inputs, views }) => {
    const ahead = 7;
    const foreseen = views
      .slice(0, -ahead)
      .map((view) => new Prediction(view, 0, inputs).at(view.tick + ahead));
    expect(foreseen).toEqual(views.slice(ahead).map((view) => arena.positionOf(view, 0)));
  });
});

/** A pilot on a line with 150 ms of round trip, whose clock starts at `performance.now()` 0. */
function flying(view = START) {
  const sent: Action[] = [];
  const table = {
    active: true,
    roundTrip: 150,
    time: (instant: number) => instant,
    send: (action: Action) => sent.push(action),
  };
  const pilot = new Pilot(table as unknown as Table<Action>, 0, view);
  pilot.advance(0);
  return { pilot, sent };
}

describe("the pilot", () => {
  test("moves on the next display frame, and names a tick that its input can reach", () => {
    const { pilot, sent } = flying();
    pilot.steer(["right"], 5);
    pilot.advance(16);
    expect(pilot.position.x).toBeGreaterThan(0);
    expect((sent[0] as Action).tick * arena.TICK_MILLIS).toBeGreaterThan(5 + 150 + 30);
  });

  test("sends an input only when it changes", () => {
    const { pilot, sent } = flying();
    for (let instant = 0; instant < 200; instant += 16) pilot.steer(["right"], instant);
    pilot.steer([], 200);
    expect(sent.map((action) => action.heading)).toEqual(["right", "still"]);
  });

  test("never draws a step back when a key is let go, however brief the tap", () => {
    const { pilot } = flying();
    pilot.steer(["right"], 1);
    pilot.steer([], 2);
    const drawn = [10, 26, 42, 58, 74, 300].map((instant) => {
      pilot.advance(instant);
      return pilot.position.x;
    });
    expect(drawn).toEqual(drawn.toSorted((one, other) => one - other));
    expect(drawn.at(-1)).toBeCloseTo(10, 1);
  });

  test("absorbs a correction without a snap", () => {
    const { pilot } = flying();
    pilot.update({ ...START, tick: 1, xs: [30] });
    expect(pilot.position.x).toBe(0);
    pilot.advance(16);
    expect(pilot.position.x).toBeLessThan(arena.SPAN / 4);
    pilot.advance(400);
    expect(pilot.position.x).toBeCloseTo(30, 0);
  });

  test("follows the second key while the first leads nowhere", () => {
    const { pilot } = flying();
    pilot.steer(["up", "right"], 0);
    expect(pilot.heading).toBe("right");
  });

  test("shows its own bomb at once, but no more bombs than it has", () => {
    const { pilot } = flying();
    pilot.steer(["right"], 0);
    expect([pilot.dropBomb(0), pilot.dropBomb(300)]).toEqual([true, false]);
  });

  test("waits for a server that has gone quiet, rather than send what would be refused", () => {
    const { pilot, sent } = flying();
    pilot.advance(60_000);
    pilot.steer(["right"], 60_000);
    expect((sent[0] as Action).tick).toBeLessThan(20);
  });
});

describe("other players", () => {
  test("glide between ticks, and stay put when frames stop", () => {
    const tracks = new Tracks(START);
    tracks.add({ ...START, tick: 1, xs: [10] });
    expect([-1, 0.25, 0.5, 9].map((time) => tracks.at(0, time).x)).toEqual([0, 2.5, 5, 10]);
  });

  test("do not slide across the arena to a new round's spawn", () => {
    const tracks = new Tracks(START);
    tracks.add({ ...START, tick: 1, starts_at: 31, xs: [450] });
    expect(tracks.at(0, 0.5).x).toBe(450);
  });
});
