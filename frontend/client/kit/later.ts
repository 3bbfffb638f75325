/** Small jobs that can wait a frame or two, because the frame that brings them is often busy. */
import { Painter } from "./painter";

const PATIENCE_MILLIS = 45;
const MILLIS_A_FRAME = 0.5;
const jobs: { readonly run: () => void; readonly dueAt: number }[] = [];

const stagehand = new Painter(() => {
  const began = performance.now();
  for (let job = jobs.shift(); job; job = jobs.shift()) {
    try {
      job.run();
    } catch (error) {
      reportError(error);
    }
    const next = jobs[0];
    if (next && next.dueAt > began && performance.now() > began + MILLIS_A_FRAME) return true;
  }
  return false;
}, PATIENCE_MILLIS);

/** Jobs run in the order given. A hidden page has no frames to wait for. */
export function later(run: () => void): void {
  if (document.hidden) {
    run();
    return;
  }
  jobs.push({ run, dueAt: performance.now() + 1.5 * PATIENCE_MILLIS });
  stagehand.wake();
}
