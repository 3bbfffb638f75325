import { beforeEach, expect, test, vi } from "vitest";
import { queueWith } from "../../frontend/client/kit/later";

const page = Object.assign(new EventTarget(), { hidden: false });
const frames: FrameRequestCallback[] = [];
let done: string[] = [];

beforeEach(() => {
  vi.stubGlobal("document", page);
  vi.stubGlobal("requestAnimationFrame", (paint: FrameRequestCallback) => frames.push(paint));
  [page.hidden, done] = [false, []];
});

test("jobs wait for frames, and run in the order given", () => {
  const later = queueWith(50);
  for (const name of ["a", "b"]) later(() => done.push(name));
  expect(done).toEqual([]);
  for (let instant = 0; frames.length; instant += 100) frames.shift()?.(instant);
  expect(done).toEqual(["a", "b"]);
});

test("a page that is hidden finishes what was waiting, and then waits no more", () => {
  const later = queueWith(50);
  later(() => done.push("before"));
  page.hidden = true;
  page.dispatchEvent(new Event("visibilitychange"));
  expect(done).toEqual(["before"]);
  later(() => done.push("after"));
  expect(done).toEqual(["before", "after"]);
});
