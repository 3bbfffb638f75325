import { Surface } from "../kit/canvas";
import { announce } from "../kit/dom";
import { type Cell, sizeOf, tileAt, withReflections } from "./grid";
import { FOREVER, part } from "./page";
import { drawScene, layoutOf } from "./picture";
import type { Saver } from "./saver";
import { type Brush, Stroke } from "./stroke";
import type { Toolbox } from "./toolbox";
import { alike, type Work } from "./work";

const STEPS: Record<string, Cell | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RIGHT_BUTTON = 2;

/** The canvas, on which a mouse, a finger or the keyboard makes strokes. */
export class Easel {
  private readonly element = part("[data-easel]");
  private readonly surface: Surface;
  private readonly ages: string[] = [];
  private cursor: Cell = [0, 0];
  private showsCursor = false;
  private stroke: Stroke | undefined;
  private pointer: number | undefined;

  constructor(
    private readonly work: Work,
    private readonly toolbox: Toolbox,
    saver: Saver,
  ) {
    this.surface = new Surface(
      this.element,
      (frame) => {
        const { grid } = work;
        const { mirrors } = toolbox.brush;
        const cursors = this.showsCursor ? withReflections(grid, [this.cursor], mirrors) : [];
        const { report } = saver.desk;
        drawScene(frame, { grid, tiles: toolbox.canvas.tiles, report, mirrors, cursors });
        return false;
      },
      FOREVER,
    );
    work.on("changed", () => this.refresh());
    saver.on("desk", () => this.refresh());
    document.addEventListener("change", () => this.refresh());
    this.listenToPointers();
    this.listenToKeys();
    this.refresh();
  }

  pointAt(cell: Cell): void {
    this.element.focus();
    this.hover(cell, true);
  }

  private refresh(): void {
    const [width, height] = sizeOf(this.work.grid);
    this.element.style.setProperty("--shape", `${width} / ${height}`);
    this.surface.wake();
  }

  private listenToPointers(): void {
    const { element, toolbox } = this;
    element.addEventListener("pointerdown", (event) => {
      const cell = this.cellUnder(event);
      if (this.pointer !== undefined || !tileAt(this.work.grid, cell)) return;
      this.pointer = event.pointerId;
      element.setPointerCapture(event.pointerId);
      this.hover(cell, true);
      this.begin(event.button === RIGHT_BUTTON ? toolbox.eraser : toolbox.brush);
    });
    element.addEventListener("pointermove", (event) => {
      const cell = this.cellUnder(event);
      if ((this.pointer ?? event.pointerId) !== event.pointerId) return;
      if (!alike(cell, this.cursor)) this.moveTo(cell);
    });
    for (const name of ["pointerup", "pointercancel"] as const) {
      element.addEventListener(name, (event) => {
        if (event.pointerId !== this.pointer) return;
        this.pointer = undefined;
        if (name === "pointerup") this.finish();
        else this.cancel();
      });
    }
    element.addEventListener("pointerleave", () => this.hover(this.cursor, false));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private listenToKeys(): void {
    const { element } = this;
    element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.press(event)) event.preventDefault();
    });
    element.addEventListener("focus", () => {
      if (this.pointer === undefined) this.hover(this.heldIn(this.cursor), true);
    });
    element.addEventListener("blur", () => {
      this.finish();
      this.hover(this.cursor, false);
    });
  }

  private press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { brush, eraser } = this.toolbox;
    const step = STEPS[key];
    if (step) {
      const [x, y] = this.heldIn(this.cursor);
      const paints = shiftKey && !this.stroke;
      if (paints) this.begin({ ...brush, tool: "brush" });
      this.moveTo(this.heldIn([x + step[0], y + step[1]]));
      if (paints) this.finish();
    } else if (key === " " || key === "Enter") {
      if (repeat) return true;
      // A rectangle takes two presses, one at each corner.
      const isOpening = !this.stroke && brush.tool === "rectangle";
      if (!this.stroke) this.begin(brush);
      if (!isOpening) this.finish();
    } else if (key === "Delete" || key === "Backspace") {
      this.begin({ ...eraser, tool: "brush" });
      this.finish();
    } else if (key === "Escape") {
      this.cancel();
    } else {
      return this.toolbox.pickByKey(key.toLowerCase());
    }
    const [x, y] = this.cursor;
    const { name } = this.toolbox.tileOf(tileAt(this.work.grid, this.cursor));
    announce(`${name}, column ${x + 1}, row ${y + 1}`);
    return true;
  }

  private begin(brush: Brush): void {
    this.finish();
    const origin = this.heldIn(this.cursor);
    this.stroke = new Stroke(this.work.grid, origin, brush, this.ages);
    this.moveTo(origin);
  }

  private moveTo(cell: Cell): void {
    this.hover(cell, true);
    if (this.stroke) this.work.set({ grid: this.stroke.reach(cell) }, this.stroke);
  }

  private finish(): void {
    this.stroke?.finish();
    this.stroke = undefined;
  }

  private cancel(): void {
    if (this.stroke) this.work.set({ grid: this.stroke.before }, this.stroke);
    this.stroke = undefined;
  }

  private hover(cell: Cell, isShown: boolean): void {
    this.cursor = cell;
    this.showsCursor = isShown;
    this.surface.wake();
  }

  private heldIn([x, y]: Cell): Cell {
    const [width, height] = sizeOf(this.work.grid);
    return [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
  }

  private cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const box = this.element.getBoundingClientRect();
    const { left, top, side } = layoutOf(this.work.grid, box.width, box.height);
    return [
      Math.floor((clientX - box.x - left) / side),
      Math.floor((clientY - box.y - top) / side),
    ];
  }
}
