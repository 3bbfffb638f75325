import "./rivals.css";
import type { BoardView, Motion } from "../games/contract";
import type { AnyThumbnail } from "../games/load";
import { element, setFlag, setText } from "../kit/dom";
import { onResize, Painter, pixelRatio } from "../kit/painter";
import { numberText } from "./format";

export interface Rival {
  name: string;
  bot?: string | null;
  /** Keeps its index, and is left out of the strip. */
  hidden?: boolean;
}

interface Options {
  /** The match's clock. */
  time(): number;
  /** If given, each thumbnail is a button that calls this. */
  pick?(index: number): void;
}

const SMALL_PIXELS = 100;
/** How long a small tile's news may wait for a frame with time to spare. */
const PATIENCE_MILLIS = 150;
/** The share of a turn that a small tile takes when only its overlay is painted. */
const MOTION_TURN = 0.5;

/** A strip of live thumbnails, one for each board, with names and scores. */
export class Rivals {
  readonly element = element("div", { class: "rivals", role: "group", "aria-label": "Players" });
  private tiles: Tile[] = [];
  /** Tiles with a new view, and when each got it; and tiles on which only time has passed. */
  private readonly stale = new Map<Tile, number>();
  private readonly moved = new Set<Tile>();
  private seated = new AbortController();
  private readonly painter = new Painter(() => this.paint());

  constructor(
    private readonly thumbnail: AnyThumbnail,
    private readonly options: Options,
  ) {}

  seat(rivals: readonly Rival[]): void {
    this.seated.abort();
    this.seated = new AbortController();
    this.stale.clear();
    this.moved.clear();
    const { pick } = this.options;
    this.tiles = rivals.map((rival, index) => {
      const tile = new Tile(rival, pick && (() => pick(index)));
      onResize(
        tile.picture,
        (width, height) => {
          tile.resize(width, height);
          tile.paint(this.thumbnail, this.options.time());
        },
        this.seated.signal,
      );
      return tile;
    });
    this.element.dataset.count = String(rivals.filter((rival) => !rival.hidden).length);
    this.element.replaceChildren(...this.tiles.map((tile) => tile.element));
  }

  show(index: number, view: BoardView): void {
    const tile = this.tiles[index];
    tile?.show(view);
    if (!tile?.stale || this.stale.has(tile)) return;
    this.stale.set(tile, performance.now());
    this.wakeFor(tile);
  }

  /** Marks the board that is being watched in full. */
  mark(chosen: number): void {
    this.tiles.forEach((tile, index) => {
      tile.element.setAttribute("aria-current", String(index === chosen));
    });
  }

  /** Marks the boards that are ahead. */
  crown(leaders: readonly boolean[]): void {
    this.tiles.forEach((tile, index) => {
      setFlag(tile.element, "data-leading", leaders[index] === true);
    });
  }

  /** Paints again whatever moves with time alone. */
  refresh(): void {
    const time = this.options.time();
    for (const tile of this.tiles) {
      if (!tile.hasMovedBy(time)) continue;
      this.moved.add(tile);
      this.wakeFor(tile);
    }
  }

  destroy(): void {
    this.seated.abort();
    this.painter.stop();
    this.element.remove();
  }

  private wakeFor(tile: Tile): void {
    this.painter.patience = tile.small ? this.patienceLeft() : 0;
    this.painter.wake();
  }

  private patienceLeft(): number {
    const now = performance.now();
    const [oldest = now] = this.stale.values();
    return Math.max(oldest + PATIENCE_MILLIS - now, 0);
  }

  /** Small tiles take turns, which leaves most of each frame to the game beside them. */
  private paint(): boolean {
    const time = this.options.time();
    let spent = 0;
    for (const tile of [...this.stale.keys(), ...this.moved]) {
      if (tile.small) spent += tile.stale ? 1 : MOTION_TURN;
      this.stale.delete(tile);
      this.moved.delete(tile);
      tile.paint(this.thumbnail, time);
      if (spent >= 1) break;
    }
    if (spent) this.painter.patience = this.patienceLeft();
    return this.stale.size + this.moved.size > 0;
  }
}

class Tile {
  readonly element: HTMLElement;
  readonly picture: HTMLElement;
  private view: BoardView | null = null;
  private painted: BoardView | null = null;
  private motion: { paint: Motion; rest: number } | null = null;
  private paintedAt = 0;
  private readonly still = new Sheet();
  /** Over the still picture, and only in games where something moves between views. */
  private overlay: Sheet | null = null;
  private readonly score = element("b", { class: "rival-score" });
  private size = { width: 0, height: 0 };

  constructor(rival: Rival, pick?: () => void) {
    const done = element("span", { class: "rival-done" }, "Done");
    const bot = rival.bot && element("span", { class: "rival-bot" }, "Bot");
    const name = element("bdi", { class: "rival-name" }, rival.name);
    this.picture = element("span", { class: "rival-picture" }, this.still.canvas, bot, done);
    this.element = element(
      pick ? "button" : "div",
      { class: "rival", hidden: rival.hidden, "data-rival": rival.name },
      element("span", { class: "rival-body" }, this.picture, name, this.score),
    );
    this.element.onclick = pick ?? null;
  }

  get stale(): boolean {
    return this.size.width > 0 && this.view !== this.painted;
  }

  hasMovedBy(time: number): boolean {
    const { motion } = this;
    return motion !== null && !this.view?.over && Math.abs(time - this.paintedAt) >= motion.rest;
  }

  get small(): boolean {
    return this.size.width < SMALL_PIXELS;
  }

  show(view: BoardView): void {
    const first = !this.view;
    this.view = view;
    // Later ones are labelled as they are painted, if they will be.
    if (first || !this.stale) this.label(view);
  }

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.painted = null;
  }

  paint(thumbnail: AnyThumbnail, time: number): void {
    const { view, size } = this;
    if (view && this.stale) {
      this.label(view);
      this.painted = view;
      this.motion = null;
      const moving = (paint: Motion, rest = 0) => this.setMotion(paint, rest);
      this.still.paint(size, (context) => thumbnail(context, view, { ...size, moving }));
    }
    this.overlay?.paint(size, (context) => this.motion?.paint(context, time));
    this.paintedAt = time;
  }

  private label({ score, over }: BoardView): void {
    setText(this.score, numberText(score));
    setFlag(this.element, "data-over", over);
  }

  private setMotion(paint: Motion, rest: number): void {
    this.motion = { paint, rest };
    if (this.overlay) return;
    this.overlay = new Sheet();
    this.still.canvas.after(this.overlay.canvas);
  }
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A canvas that is wiped for each painting, which is done in CSS pixels. */
class Sheet {
  readonly canvas = element("canvas", { "aria-hidden": "true" });
  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private size: Size | null = null;
  private scale = { across: 1, down: 1 };

  paint(size: Size, paint: (context: CanvasRenderingContext2D) => void): void {
    const { canvas, context } = this;
    if (size !== this.size) {
      this.size = size;
      canvas.width = Math.round(size.width * pixelRatio());
      canvas.height = Math.round(size.height * pixelRatio());
      this.scale = { across: canvas.width / size.width, down: canvas.height / size.height };
    }
    context.setTransform(this.scale.across, 0, 0, this.scale.down, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    paint(context);
  }
}
