/** Small jobs that can wait a few frames, because the frame that brings them is often busy. */
import { Painter } from "./painter";

const MILLIS_A_FRAME = 0.5;

/** Its jobs run in the order given, each within about `patience` milliseconds. */
export function queueWith(patience: number): (job: () => void) => void {
  const jobs: { readonly run: () => void; readonly dueAt: number }[] = [];
  const painter = new Painter(() => {
    const began = performance.now();
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      try {
        job.run();
      } catch (error) {
        reportError(error);
      }
      const next = jobs[0];
      if (next && next.dueAt > began && performance.now() > began + MILLIS_A_FRAME) {
        painter.patience = Math.max(next.dueAt - began, 1);
        return true;
      }
    }
    painter.patience = patience;
    return false;
  }, patience);
  return (run) => {
    // A hidden page has no frames to wait for.
    if (document.hidden) return run();
    jobs.push({ run, dueAt: performance.now() + patience });
    painter.wake();
  };
}

export const later = queueWith(90);
