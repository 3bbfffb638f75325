import { expect, test } from "vitest";
import { Cast } from "../../../frontend/client/games/bomber/cast";
import type { View } from "../../../frontend/client/generated/bomber";
import type { SeatInfo } from "../../../frontend/client/generated/protocol";

const SEATS = [{ name: "Cog" }, { name: "Bolt" }] as SeatInfo[];
const DUEL = { contest: "rounds", most_rounds: 5, sides: [0, 1], rival_skill: null } as View;

test.each<[Partial<View>, string]>([
  [{ winner: 0, wins: [1, 0] }, "You win the round!"],
  [{ winner: -1, wins: [1, 0] }, "Nobody wins the round"],
  [{ winner: 1, wins: [1, 3], over: true }, "Bolt wins the match"],
  [{ winner: 1, wins: [2, 2], over: true }, "Bolt wins the round"],
  [{ winner: 0, wins: [1, 2], over: true }, "You win the round!"],
  [{ winner: 0, wins: [1, 0], over: true, most_rounds: 1 }, "You win!"],
])("the banner claims no more than %j shows", (ending, words) => {
  expect(new Cast(SEATS, 0, false).verdict({ ...DUEL, ...ending })).toBe(words);
});

test("a player who falls is told what did it", () => {
  const cast = new Cast(SEATS, 0, false);
  expect([0, 1, -1].map((by) => cast.undoing(DUEL, by))).toEqual([
    "Your own bomb got you.",
    "Bolt got you.",
    "A wall fell on you.",
  ]);
});
