import "./rivals.css";
import type { BoardView } from "../games/contract";
import type { AnyThumbnail } from "../games/load";
import { element } from "../kit/dom";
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

/** A strip of live thumbnails, one for each board, with names and scores. */
export class Rivals {
  readonly element = element("div", { class: "rivals", role: "group", "aria-label": "Players" });
  private tiles: Tile[] = [];
  private seated = new AbortController();
  private readonly painter = new Painter(() => this.paint());

  constructor(
    private readonly thumbnail: AnyThumbnail,
    private readonly options: Options,
  ) {}

  seat(rivals: readonly Rival[]): void {
    this.seated.abort();
    this.seated = new AbortController();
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
    if (tile?.waiting) this.painter.wake();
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
      tile.element.toggleAttribute("data-leading", leaders[index] === true);
    });
  }

  /** Paints every live board again, for whatever moves with time alone. */
  refresh(): void {
    for (const tile of this.tiles) tile.stale ||= tile.timed && !tile.view?.over;
    if (this.tiles.some((tile) => tile.waiting)) this.painter.wake();
  }

  destroy(): void {
    this.seated.abort();
    this.painter.stop();
    this.element.remove();
  }

  /** Small tiles take a frame each in turn, which leaves the rest of it to the game beside them. */
  private paint(): boolean {
    const waiting = this.tiles.filter((tile) => tile.waiting);
    waiting.sort((one, other) => one.paintedAt - other.paintedAt);
    const turn = waiting[0]?.small ? waiting.slice(0, 1) : waiting;
    for (const tile of turn) tile.paint(this.thumbnail, this.options.time());
    return turn.length < waiting.length;
  }
}

class Tile {
  readonly element: HTMLElement;
  readonly picture: HTMLElement;
  view: BoardView | null = null;
  stale = false;
  /** Whether its picture asked for the time, and so may change though its view has not. */
  timed = false;
  paintedAt = 0;
  private readonly canvas = element("canvas", { "aria-hidden": "true" });
  private readonly score = element("b", { class: "rival-score" });
  private size = { width: 0, height: 0 };

  constructor(rival: Rival, pick?: () => void) {
    const done = element("span", { class: "rival-done" }, "Done");
    const bot = rival.bot && element("span", { class: "rival-bot" }, "Bot");
    const name = element("bdi", { class: "rival-name" }, rival.name);
    this.picture = element("span", { class: "rival-picture" }, this.canvas, bot, done);
    this.element = element(
      pick ? "button" : "div",
      { class: "rival", hidden: rival.hidden, "data-rival": rival.name },
      element("span", { class: "rival-body" }, this.picture, name, this.score),
    );
    this.element.onclick = pick ?? null;
  }

  get waiting(): boolean {
    return this.stale && this.size.width > 0 && this.view !== null;
  }

  get small(): boolean {
    return this.size.width < SMALL_PIXELS;
  }

  show(view: BoardView): void {
    const before = this.view;
    this.stale ||= view !== before;
    this.view = view;
    if (view.score !== before?.score) this.score.textContent = numberText(view.score);
    if (view.over !== before?.over) this.element.toggleAttribute("data-over", view.over);
  }

  resize(width: number, height: number): void {
    this.size = { width, height };
    this.canvas.width = Math.round(width * pixelRatio());
    this.canvas.height = Math.round(height * pixelRatio());
    this.stale = true;
  }

  paint(thumbnail: AnyThumbnail, time: number): void {
    const context = this.waiting && this.canvas.getContext("2d");
    if (!context || !this.view) return;
    this.stale = this.timed = false;
    this.paintedAt = performance.now();
    const tile = this;
    const box = {
      ...this.size,
      get time() {
        tile.timed = true;
        return time;
      },
    };
    context.save();
    context.scale(this.canvas.width / this.size.width, this.canvas.height / this.size.height);
    thumbnail(context, this.view, box);
    context.restore();
  }
}
