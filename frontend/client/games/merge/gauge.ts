/** The meter under the well. It runs on the view's rate, so the server need not send its progress. */
import type { View } from "../../generated/merge";
import { element, setFlag, setStyle, setText, setValue } from "../../kit/dom";
import { approach, clamp } from "../../kit/easing";

const NEARLY_FULL = 0.8;
/** It moves in steps of about a pixel, so a slow meter rests in most frames. */
const STEPS = 250;

/** How full the meter is at `time`, from 0 to 1, counting moves that are still on their way. */
export function meterShare(view: View, time: number, pendingMoves = 0): number {
  const { fill, at, rate } = view.meter;
  return clamp(
    (fill + Math.max(time - at, 0) * rate + pendingMoves * view.move_fill) / view.meter_size,
  );
}

export function threatShare(view: View): number {
  return view.threats.reduce((sum, threat) => sum + threat.fill, 0) / view.meter_size;
}

class Bar {
  readonly element: HTMLElement;

  constructor(name: string) {
    this.element = element("i", { class: name });
  }

  slideTo(share: number): void {
    setStyle(this.element, "translate", `${(Math.round((share - 1) * STEPS) * 100) / STEPS}%`);
  }
}

export class Gauge {
  private readonly fill = new Bar("merge-fill");
  private readonly threat = new Bar("merge-threat");
  private readonly meter = element(
    "div",
    { class: "merge-meter", role: "meter", "aria-label": "Next rising row", "aria-valuenow": 0 },
    this.threat.element,
    this.fill.element,
  );
  /** It also frames the row that rises next, which the scene draws. */
  readonly element = element("div", { class: "merge-trough" }, this.meter);
  readonly warning = element("p", { class: "merge-warning", hidden: true });
  private drawn = 0;
  private shown: { step: number; view: View } | null = null;

  /** Returns whether the bar has yet to reach `share`. */
  show(view: View, share: number, time: number, elapsed: number): boolean {
    const eased = approach(this.drawn, share, elapsed, 35);
    this.drawn = Math.abs(eased - share) < 0.002 ? share : eased;
    const step = Math.round(this.drawn * STEPS);
    if (step !== this.shown?.step || view !== this.shown.view || view.threats.length) {
      this.shown = { step, view };
      this.write(view, share, time);
    }
    return this.drawn !== share;
  }

  private write(view: View, share: number, time: number): void {
    setFlag(this.element, "hidden", view.coming.length === 0);
    setFlag(this.meter, "data-nearly-full", share >= NEARLY_FULL && !view.over);
    setValue(this.meter, "aria-valuenow", Math.round(share * 100));
    this.fill.slideTo(this.drawn);
    const [first] = view.threats;
    setFlag(this.threat.element, "hidden", !first);
    setFlag(this.warning, "hidden", !first);
    if (first) {
      this.threat.slideTo(clamp(this.drawn + threatShare(view)));
      setText(this.warning, `Incoming attack! ${Math.max(Math.ceil((first.at - time) / 1000), 1)}`);
    }
  }
}
