import { expect, test } from "vitest";
import { Timeline } from "../../../frontend/client/games/slide/timeline";

function playedBy(end: number, frame: number, lengths: number[]): number[] {
  const timeline = new Timeline();
  const shares = lengths.map(() => 0);
  lengths.forEach((millis, index) => {
    timeline.add({ millis, pose: (share) => shares.splice(index, 1, share) }, 0);
  });
  for (let instant = frame; instant <= end; instant += frame) timeline.advance(instant);
  return shares.map((share) => Math.round(share * 100));
}

test("animations are as far along at 5 frames a second as at 250", () => {
  expect(playedBy(200, 200, [120, 120, 120])).toEqual([100, 100, 50]);
  expect(playedBy(200, 4, [120, 120, 120])).toEqual([100, 100, 50]);
});

test("a step of no length is finished on the first frame", () => {
  expect(playedBy(16, 16, [0, 0])).toEqual([100, 100]);
});
