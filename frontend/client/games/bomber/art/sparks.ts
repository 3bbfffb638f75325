/** Fireworks, splinters and rising words. None of it matters to play. */
import { easeOut, progress } from "../../../kit/easing";
import { prefersStillness } from "../../../kit/preferences";
import { stampFor } from "../../../kit/stamps";
import type { Point } from "../arena";
import { at, type Context, keptInside, pen, words } from "./brush";
import { type Look, pathOf } from "./shapes";

const MOST_AT_ONCE = 80;

interface Flourish {
  start: number;
  millis: number;
  paint(context: Context, share: number): void;
}

export class Sparks {
  private flourishes: Flourish[] = [];

  /** A ring of streaks that fly `radius` cells, and droop as they fade. */
  burst(place: Point, colour: string, radius: number, streaks = 14): void {
    if (prefersStillness()) return;
    const turn = Math.random();
    const rays = Array.from({ length: streaks }, (_, index) => {
      const angle = ((index + turn) / streaks) * 2 * Math.PI;
      const far = radius * (index % 2 ? 1 : 0.6 + 0.2 * Math.random());
      return { x: Math.cos(angle) * far, y: Math.sin(angle) * far };
    });
    this.add(place, 450 + 150 * radius, (context, share) => {
      const [head, tail] = [easeOut(share), easeOut(share * share * 0.4 + share * 0.6) * 0.94];
      const droop = 0.25 * radius * share * share;
      pen(context, colour, 0.13 * (1 - share) + 0.02);
      context.beginPath();
      for (const { x, y } of rays) {
        context.moveTo(x * tail, y * tail + droop * 0.8);
        context.lineTo(x * head, y * head + droop);
      }
      context.stroke();
    });
  }

  ring(place: Point, colour: string): void {
    this.add(place, 260, (context, share) => {
      pen(context, colour, 0.14 * (1 - share) + 0.02);
      context.beginPath();
      context.arc(0, 0, prefersStillness() ? 0.7 : 0.6 + 0.5 * easeOut(share), 0, 2 * Math.PI);
      context.stroke();
    });
  }

  splinters(place: Point, colours: readonly string[]): void {
    if (prefersStillness()) return;
    const bits = [...colours, ...colours].map((colour) => ({
      colour,
      across: Math.random() * 2.4 - 1.2,
      up: 1.5 + Math.random() * 2,
    }));
    this.add(place, 600, (context, share) => {
      for (const { colour, across, up } of bits) {
        at(context, { x: across * share, y: (3 * share - up) * share }, () => {
          context.rotate(across * 9 * share);
          context.fillStyle = colour;
          context.fillRect(-0.17, -0.06, 0.34, 0.12);
        });
      }
    });
  }

  /** A fallen player's outline, floating off. */
  ghost(place: Point, look: Look): void {
    const rise = prefersStillness() ? 0 : 1.3;
    this.add(place, 1300, (context, share) => {
      context.translate(0.1 * rise * Math.sin(share * 9), -rise * easeOut(share));
      context.scale(1 / 23, 1 / 23);
      context.fillStyle = `${look.colour}77`;
      context.fill(pathOf(look));
      pen(context, "#ffffff", 1.6);
      context.stroke(pathOf(look));
      context.stroke(new Path2D("M-5.5-2l4 4m0-4l-4 4M1.5-2l4 4m0-4l-4 4"));
    });
  }

  say(place: Point, text: string, colour: string): void {
    const rise = prefersStillness() ? 0 : 0.7;
    const size = 0.55;
    this.add({ ...place, x: keptInside(place.x, text, size) }, 1000, (context, share) =>
      words(stampFor(context), text, { x: 0, y: -0.3 - rise * easeOut(share) }, size, colour),
    );
  }

  /** Returns whether any are still to be seen. */
  paint(context: Context, instant: number): boolean {
    this.flourishes = this.flourishes.filter(({ start, millis }) => instant < start + millis);
    for (const { start, millis, paint } of this.flourishes) {
      paint(context, progress(instant, start, millis));
    }
    return this.flourishes.length > 0;
  }

  private add(place: Point, millis: number, draw: Flourish["paint"]): void {
    const paint: Flourish["paint"] = (context, share) =>
      at(context, place, () => {
        context.globalAlpha = 1 - share ** 3;
        draw(context, share);
      });
    const kept = this.flourishes.slice(1 - MOST_AT_ONCE);
    this.flourishes = [...kept, { start: performance.now(), millis, paint }];
  }
}
