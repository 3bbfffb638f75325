/** The words and numbers over the canvas. */
import type { View } from "../../generated/puzzle";
import { element, setFlag, setText, setValue } from "../../kit/dom";
import { easeOut, mix, progress } from "../../kit/easing";
import { later } from "../../kit/later";
import { Painter } from "../../kit/painter";
import { numberText } from "../../room/format";
import type { HitArea } from "../../three/drag";
import type { Table } from "../contract";
import type { Aim } from "./aim";
import type { Forecast } from "./forecast";
import { HAND } from "./pieces";
import type { Scene } from "./scene";
import { describeGrid, describePiece, ENDINGS } from "./words";

const COUNT_MILLIS = 450;

class Stat {
  private readonly label = element("span");
  private readonly value = element("b");
  readonly root: HTMLElement;

  constructor(name: string) {
    this.root = element("p", { class: `puzzle-stat puzzle-${name}` }, this.label, this.value);
  }

  show(label: string, value: string | number | null): void {
    setFlag(this.root, "hidden", value === null);
    setText(this.label, label);
    setText(this.value, value ?? "");
  }
}

export class Hud {
  private readonly best = new Stat("best");
  private readonly aside = new Stat("aside");
  private readonly score = element("b");
  private readonly target = element("span");
  private readonly header = element(
    "div",
    { class: "puzzle-header" },
    this.best.root,
    element("p", { class: "puzzle-score" }, this.score, this.target),
    this.aside.root,
  );
  private readonly banner = element("p", { class: "puzzle-banner", hidden: true });
  private readonly grid = element("div", { class: "puzzle-grid", role: "img" });
  private readonly slots = Array.from({ length: HAND }, (_, slot) =>
    element("div", { class: "puzzle-slot", role: "img" }, element("kbd", {}, String(slot + 1))),
  );
  private readonly next = element("p", { class: "puzzle-next" }, element("span", {}, "Next"));
  private count = { from: 0, to: 0, start: 0 };
  private readonly counter = new Painter((instant) => this.countUp(instant), COUNT_MILLIS / 8);

  constructor(
    private readonly root: HTMLElement,
    lesson: HTMLElement,
  ) {
    root.append(this.header, this.grid, ...this.slots, this.next, lesson, this.banner);
  }

  arrange(scene: Scene): void {
    const { layout, stage } = scene;
    const pin = (target: HTMLElement, { x, y, width, height }: HitArea) => {
      const corner = scene.toPixels({ x: x - width / 2, y: y + height / 2 });
      Object.assign(target.style, {
        left: `${corner.x}px`,
        top: `${corner.y}px`,
        width: `${width * stage.scale}px`,
        height: `${height * stage.scale}px`,
      });
    };
    pin(this.header, layout.header);
    pin(this.grid, layout.grid);
    pin(this.next, layout.next);
    for (const [slot, target] of this.slots.entries()) pin(target, layout.slot(slot));
    const lengths = {
      unit: stage.scale,
      header: layout.header.height * stage.scale,
      middle: scene.toPixels(layout.grid).y,
      tray: scene.toPixels(layout.tray).y,
    };
    for (const [name, length] of Object.entries(lengths)) {
      this.root.style.setProperty(`--puzzle-${name}`, `${length}px`);
    }
  }

  reset(view: View): void {
    later(() => {
      this.count = { from: view.score, to: view.score, start: 0 };
      this.countUp(0);
    });
  }

  show(table: Table<unknown>, forecast: Forecast): void {
    setValue(this.grid, "data-cells", forecast.grid.map((row) => row.join("")).join(""));
    for (const [slot, target] of this.slots.entries()) {
      setValue(target, "data-piece", forecast.hand[slot]?.number ?? "");
    }
    later(() => this.showWords(table, forecast));
  }

  private showWords(table: Table<unknown>, forecast: Forecast): void {
    const { view } = forecast;
    this.showScore(view);
    this.showStats(view, table.seats[0]?.best?.score);
    setFlag(this.banner, "hidden", view.ending === null);
    setText(this.banner, view.ending ? ENDINGS[view.ending] : "");
    setValue(this.grid, "aria-label", describeGrid(forecast.grid));
    this.root.classList.toggle("puzzle-playable", table.active);
    for (const [slot, target] of this.slots.entries()) {
      const piece = forecast.hand[slot];
      setValue(target, "aria-label", piece ? describePiece(piece, forecast) : "Played");
    }
  }

  showAim(aim: Aim | null): void {
    setValue(this.root, "data-aim", aim?.verdict ?? "none");
    setValue(this.root, "data-spot", aim ? `${aim.spot.column},${aim.spot.row}` : "");
  }

  destroy(): void {
    this.counter.stop();
  }

  private showScore({ score, goal }: View): void {
    setText(this.target, goal ? `of ${numberText(goal.target)} ${goal.unit}` : "");
    if (score === this.count.to) return;
    this.count = { from: this.count.to, to: score, start: performance.now() };
    this.counter.wake();
  }

  private showStats({ goal, score, streak, moves }: View, best: number | undefined): void {
    if (!goal) {
      this.best.show(
        best && score > best ? "New best" : "Best",
        numberText(Math.max(best ?? 0, score)),
      );
      this.aside.show("Streak", streak || null);
    } else {
      this.best.show("Best moves", best ?? "–");
      if (goal.move_limit === null) this.aside.show("Moves", moves);
      else this.aside.show("Moves left", goal.move_limit - moves);
    }
    this.best.root.classList.toggle("puzzle-beaten", !goal && score > (best ?? score));
  }

  private countUp(instant: number): boolean {
    const { from, to, start } = this.count;
    const share = progress(instant, start, COUNT_MILLIS);
    setText(this.score, numberText(Math.ceil(mix(from, to, easeOut(share)))));
    return share < 1;
  }
}
