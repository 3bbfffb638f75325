import { expect, test } from "vitest";
import { MatchClock } from "../../../frontend/client/net/clock";

test("the clock follows the least delayed message, and is never ahead of the server", () => {
  const clock = new MatchClock();
  clock.run(0, 140);
  for (const [index, delay] of [150, 100, 400, 125].entries()) {
    const sent = 1000 * (index + 1);
    clock.observe(sent, sent + delay);
    expect(clock.time(sent + delay)).toBeLessThanOrEqual(sent + delay);
  }
  expect(clock.time(5000)).toBe(4900);
});

test("the clock comes round to a delay that has grown for good", () => {
  const clock = new MatchClock();
  clock.run(0, 20);
  for (let sent = 1000; sent <= 12_000; sent += 1000) clock.observe(sent, sent + 200);
  expect(clock.time(13_000)).toBe(12_800);
});

test("a stopped clock stands still, and starts afresh", () => {
  const clock = new MatchClock();
  clock.run(0, 0);
  clock.stop(500);
  clock.observe(500, 3000);
  expect(clock.time(9000)).toBe(500);
  clock.run(500, 9000);
  expect(clock.time(9100)).toBe(600);
});
