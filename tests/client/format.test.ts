import { expect, test } from "vitest";
import { clockText, ordinal } from "../../frontend/client/room/format";

test("the time left reaches zero only when it is up", () => {
  expect([180_000, 59_001, 1, 0, -40].map(clockText)).toEqual([
    "3:00",
    "1:00",
    "0:01",
    "0:00",
    "0:00",
  ]);
});

test("places read as they are spoken", () => {
  expect([1, 2, 3, 4, 11, 12, 21].map(ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st");
});
