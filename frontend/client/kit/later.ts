/** Small jobs that can wait a few frames, because the frame that brings them is often busy. */
import { Painter } from "./painter";

const MILLIS_A_FRAME = 0.5;

/** Its jobs run in the order given, each within about `patience` milliseconds. */
export function queueWith(patience: number): (job: () => void) => void {
  const jobs: { readonly run: () => void; readonly dueAt: number }[] = [];
  const work = (mayRest: boolean): boolean => {
    const began = performance.now();
    for (let job = jobs.shift(); job; job = jobs.shift()) {
      try {
        job.run();
      } catch (error) {
        reportError(error);
      }
      const slack = (jobs[0]?.dueAt ?? began) - began;
      if (mayRest && slack > 0 && performance.now() > began + MILLIS_A_FRAME) {
        painter.patience = slack;
        return true;
      }
    }
    painter.patience = patience;
    return false;
  };
  const painter = new Painter(() => work(true), patience);
  // A hidden page has no frames to wait for.
  const finishIfHidden = () => document.hidden && work(false);
  return (run) => {
    if (!jobs.length) document.addEventListener("visibilitychange", finishIfHidden);
    jobs.push({ run, dueAt: performance.now() + patience });
    painter.wake();
    finishIfHidden();
  };
}

export const later = queueWith(90);
