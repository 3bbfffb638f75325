/** Reads a stored replay. games/rooms/replay.py describes the format. */
import { decodeMulti } from "@msgpack/msgpack";
import type { BoardView } from "../games/contract";
import type { Frame, ReplayHeader, Sync } from "../generated/protocol";
import { applyPatch } from "../net/patch";

const FORMAT = 1;
/** Views share what did not change, so keeping one set in this many makes seeking cheap. */
const STEPS_BETWEEN_MARKS = 256;

export type Step = Sync | Frame;
export type Views = readonly BoardView[];

export class Recording {
  readonly opening: Sync;
  readonly duration: number;
  /** When each step is due. Never earlier than the one before, even across a server's restart. */
  private readonly times: number[] = [];
  private readonly marks: Views[] = [];

  constructor(
    readonly header: ReplayHeader,
    readonly steps: readonly Step[],
  ) {
    const [opening] = steps;
    if (header.format !== FORMAT) throw new Error("This replay is from a newer Blockyard.");
    if (!opening || Array.isArray(opening)) throw new Error("This replay is empty.");
    this.opening = opening;
    let views: Views = [];
    steps.forEach((step, index) => {
      views = after(views, step);
      if (index % STEPS_BETWEEN_MARKS === 0) this.marks.push(views);
      const time = Array.isArray(step) ? step[1] : step.clock.time;
      this.times.push(index === 0 ? 0 : Math.max(time, this.times.at(-1) ?? 0));
    });
    this.duration = Math.max(header.duration, this.times.at(-1) ?? 0);
  }

  /** How many steps have happened by `time`. The opening always has. */
  stepsBy(time: number): number {
    let [low, high] = [1, this.times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.times[middle] ?? 0) <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  viewsAt(time: number): Views {
    const count = this.stepsBy(time);
    const mark = Math.floor((count - 1) / STEPS_BETWEEN_MARKS);
    const since = this.steps.slice(mark * STEPS_BETWEEN_MARKS + 1, count);
    return since.reduce(after, this.marks[mark] ?? []);
  }
}

export function after(views: Views, step: Step): Views {
  if (!Array.isArray(step)) return step.views as BoardView[];
  const [, , board, patch] = step;
  return views.map((view, index) => (index === board ? applyPatch(view, patch) : view));
}

export async function fetchRecording(url: string): Promise<Recording> {
  const response = await fetch(url);
  if (!response.ok) throw new Error("This replay is no longer here.");
  const [header, ...steps] = decodeMulti(await response.arrayBuffer());
  return new Recording(header as ReplayHeader, steps as Step[]);
}
