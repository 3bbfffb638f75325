/** What makes an event felt: particles, floating points, a jolt, a sound and a buzz. */
import type { Absorbed, Cleared, View } from "../../generated/merge";
import { announce, element } from "../../kit/dom";
import { vibrate } from "../../kit/haptics";
import { later } from "../../kit/later";
import { prefersStillness } from "../../kit/preferences";
import type { Point } from "../../three/drag";
import { floatText } from "../../three/floaters";
import type { Stage } from "../../three/stage";
import { COLUMNS, cellCentre, ROWS } from "./layout";
import { colourOf, PARTY_COLOURS } from "./palette";
import type { Block } from "./pile";
import { sounds } from "./sounds";
import { endingText } from "./words";

const IN_FRONT = 2;
const CLEAR_NAMES = ["Row", "Double", "Triple"];

export class Effects {
  /** Holds the floating texts. */
  readonly element = element("div", { class: "merge-floats" });
  private own = false;

  constructor(
    private readonly stage: Stage,
    private readonly shaken: HTMLElement,
  ) {}

  /** Only the player whose board this is feels it. */
  reset(own: boolean): void {
    this.own = own;
    this.stage.particles.clear();
    // After any texts that have yet to appear.
    later(() => this.element.replaceChildren());
  }

  merged({ column, row, number, link, points }: Absorbed): void {
    const at = { ...cellCentre(column, row), z: IN_FRONT };
    const colours = [colourOf(number), "#ffffff", colourOf(number - 1)];
    const count = 7 + 4 * Math.min(link, 4);
    this.stage.particles.burst({
      shape: "star",
      at,
      colours,
      count,
      size: 0.3,
      speed: 7,
      life: 560,
    });
    this.float(`+${points}`, link > 1 ? `Chain ×${link}` : null, { x: at.x, y: at.y + 0.85 });
    sounds.merge(link);
    this.buzz(10);
  }

  cleared({ rows, streak, points }: Cleared, cells: (Point & { block: Block | null })[]): void {
    for (const { block, x, y } of cells) {
      this.stage.particles.burst({
        shape: "cube",
        at: { x, y, z: IN_FRONT },
        colours: [colourOf(block?.number ?? 1)],
        count: 8,
        size: 0.26,
        speed: 5,
        lift: 4,
        gravity: 22,
        spread: { x: 0.8, y: 0.8, z: 0 },
      });
    }
    const name = CLEAR_NAMES[rows.length - 1] ?? `${rows.length} rows`;
    const caption = streak > 1 ? `${name}! Combo ×${streak}` : `${name}!`;
    this.float(`+${points}`, caption, { x: 0, y: Math.max(...rows) + 2.6 }, "merge-float-big");
    this.jolt(2 + 2 * rows.length);
    this.buzz(30);
  }

  rose(): void {
    sounds.rise();
    this.jolt(2);
  }

  attacked(): void {
    sounds.attack();
    this.float("Attack sent!", null, { x: 0, y: ROWS - 1.6 });
  }

  warned(): void {
    sounds.warn();
    announce("Attack incoming");
  }

  struck(): void {
    sounds.strike();
    this.jolt(7);
    this.buzz(60);
  }

  ended(view: View): void {
    announce(`${endingText(view)}. Score ${view.score}.`);
    if (view.ending === "won") {
      sounds.win();
      this.stage.particles.burst({
        shape: "confetti",
        at: { x: 0, y: 2, z: IN_FRONT },
        colours: PARTY_COLOURS,
        count: 120,
        size: 0.3,
        speed: 5,
        lift: 11,
        life: 1700,
        spread: { x: COLUMNS, y: 1, z: 0 },
      });
    } else if (view.ending !== "stopped") {
      sounds.lose();
      this.jolt(8);
      this.buzz([80, 60, 160]);
    }
  }

  private float(text: string, caption: string | null, at: Point, look = ""): void {
    const words = () => element("span", {}, caption && element("small", {}, caption), text);
    floatText(this.stage, this.element, words, at, `merge-float ${look}`);
  }

  private buzz(pattern: number | number[]): void {
    if (this.own) vibrate(pattern);
  }

  private jolt(pixels: number): void {
    if (prefersStillness()) return;
    const translate = [0, -1, 0.7, -0.4, 0.2, 0].map((share) => `0 ${share * pixels}px`);
    later(() => this.shaken.animate({ translate }, 260));
  }
}
