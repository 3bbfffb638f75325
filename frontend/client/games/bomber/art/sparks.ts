/** Fireworks, splinters and rising words. None of it matters to play. */
import { easeOut, progress } from "../../../kit/easing";
import { prefersStillness } from "../../../kit/preferences";
import { type Press, stampSet } from "../../../kit/stamps";
import type { Point } from "../arena";
import { keptInside, pen, words } from "./brush";
import { type Look, pathOf } from "./shapes";

const MOST_AT_ONCE = 80;
const CROSSED_EYES = { outline: "M-5.5-2l4 4m0-4l-4 4M1.5-2l4 4m0-4l-4 4" };

interface Flourish {
  start: number;
  millis: number;
  /** It may leave the press anywhere. */
  paint(press: Press, share: number): void;
}

export class Sparks {
  private flourishes: Flourish[] = [];

  /** A ring of streaks that fly `radius` cells, and droop as they fade. */
  burst({ x, y }: Point, colour: string, radius: number, count = 14): void {
    if (prefersStillness()) return;
    const [streaks, turn] = [streaksOf(count), Math.random()];
    this.add(450 + 150 * radius, (press, share) => {
      const flown = radius * Math.max(easeOut(share), 0.01);
      press.moveTo(x, y + 0.22 * radius * share * share, flown, turn);
      pen(press.context, colour, (0.13 * (1 - share) + 0.02) / flown);
      press.context.stroke(streaks);
    });
  }

  ring({ x, y }: Point, colour: string): void {
    this.add(260, (press, share) => {
      const { context } = press;
      press.moveBack();
      pen(context, colour, 0.14 * (1 - share) + 0.02);
      context.beginPath();
      context.arc(x, y, prefersStillness() ? 0.7 : 0.6 + 0.5 * easeOut(share), 0, 2 * Math.PI);
      context.stroke();
    });
  }

  splinters({ x, y }: Point, colours: readonly string[]): void {
    if (prefersStillness()) return;
    const toss = () => ({ across: Math.random() * 2.4 - 1.2, up: 1.5 + Math.random() * 2 });
    const pairs = colours.map((colour) => ({ colour, bits: [toss(), toss()] }));
    this.add(600, (press, share) => {
      for (const { colour, bits } of pairs) {
        press.context.fillStyle = colour;
        for (const { across, up } of bits) {
          press.moveTo(x + across * share, y + (3 * share - up) * share, 1, across * 9 * share);
          press.context.fillRect(-0.17, -0.06, 0.34, 0.12);
        }
      }
    });
  }

  /** A fallen player's outline, floating off. */
  ghost({ x, y }: Point, look: Look): void {
    const rise = prefersStillness() ? 0 : 1.3;
    this.add(1300, (press, share) => {
      const { context } = press;
      press.moveTo(x + 0.1 * rise * Math.sin(share * 9), y - rise * easeOut(share), 1 / 23);
      context.fillStyle = `${look.colour}77`;
      context.fill(pathOf(look));
      pen(context, "#ffffff", 1.6);
      context.stroke(pathOf(look));
      context.stroke(pathOf(CROSSED_EYES));
    });
  }

  say({ x, y }: Point, text: string, colour: string): void {
    const rise = prefersStillness() ? 0 : 0.7;
    const size = 0.55;
    const stamp = words(text, size, colour);
    this.add(1000, (press, share) => {
      press.moveBack();
      press.stamp(stamp, keptInside(x, text, size), y - 0.3 - rise * easeOut(share));
    });
  }

  /** Returns whether any are still to be seen. */
  paint(press: Press, instant: number): boolean {
    if (!this.flourishes.length) return false;
    this.flourishes = this.flourishes.filter(({ start, millis }) => instant < start + millis);
    for (const { start, millis, paint } of this.flourishes) {
      const share = progress(instant, start, millis);
      press.context.globalAlpha = 1 - share ** 3;
      paint(press, share);
    }
    press.context.globalAlpha = 1;
    press.moveBack();
    return this.flourishes.length > 0;
  }

  private add(millis: number, paint: Flourish["paint"]): void {
    const kept = this.flourishes.slice(1 - MOST_AT_ONCE);
    this.flourishes = [...kept, { start: performance.now(), millis, paint }];
  }
}

/** Every other streak reaches one unit from the origin, and the rest fall short of it. */
const streaksOf = stampSet((count: number) => {
  const streaks = new Path2D();
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * 2 * Math.PI;
    const far = index % 2 ? 1 : 0.6 + 0.2 * Math.random();
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    streaks.moveTo(0.82 * x, 0.82 * y);
    streaks.lineTo(x, y);
  }
  return streaks;
});
