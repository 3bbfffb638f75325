import type { View } from "../../generated/bomber";
import { clamp } from "../../kit/easing";
import { between, type Point, positionOf } from "./arena";

/** Others are drawn this many ticks in the past, so that the next frame has nearly always come. */
export const HINDSIGHT = 1.8;
const VIEWS_KEPT = 8;

/** Where everyone has been in the last few ticks. */
export class Tracks {
  private views: View[];

  constructor(view: View) {
    this.views = [view];
  }

  add(view: View): void {
    const sameRound = this.views.filter((old) => old.starts_at === view.starts_at);
    this.views = [...sameRound.filter((old) => old.tick < view.tick), view].slice(-VIEWS_KEPT);
  }

  at(player: number, time: number): Point {
    const later = this.views.find((view) => view.tick > time) ?? (this.views.at(-1) as View);
    const earlier = this.views.findLast((view) => view.tick <= time) ?? later;
    const share = clamp((time - earlier.tick) / (later.tick - earlier.tick || 1));
    return between(positionOf(earlier, player), positionOf(later, player), share);
  }
}
