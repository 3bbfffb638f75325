import type { AnyBoard, AnyGame, AnyThumbnail } from "../games/load";
import { watchingTable } from "../games/watching";
import type { SeatInfo } from "../generated/protocol";
import { element } from "../kit/dom";
import { Rivals } from "../room/rivals";
import type { Playback } from "./playback";

/** Draws a playback with the game's own renderer: one board in full, and a race's as thumbnails. */
export class Screen {
  readonly element = element("div", { class: "replay-screen" });
  private readonly board: AnyBoard;
  private readonly rivals: Rivals | null = null;
  private shown = 0;

  constructor(
    parent: HTMLElement,
    private readonly playback: Playback,
    private readonly seats: SeatInfo[],
    drawing: { game: AnyGame; thumbnail: AnyThumbnail },
  ) {
    const host = element("div", { class: "replay-board", "data-board": true });
    if (playback.views.length > 1) {
      const options = { time: () => playback.time(), pick: (seat: number) => this.watch(seat) };
      this.rivals = new Rivals(drawing.thumbnail, options);
      this.rivals.seat(seats);
      this.element.append(this.rivals.element);
    }
    this.element.append(host);
    parent.append(this.element);
    this.board = drawing.game.mount(host);
    playback.on("jumped", () => this.watch(this.shown));
    playback.on("clock", () => this.board.clockChanged(playback.playing));
    playback.on("frame", (board, events, time) => {
      const view = playback.views[board];
      if (!view) return;
      this.rivals?.show(board, view);
      if (board === this.shown) this.board.update({ view, events, time, answered: [] });
      this.noteScore();
    });
  }

  watch(seat: number): void {
    const { playback, rivals, seats } = this;
    this.shown = rivals ? seat : 0;
    const view = playback.views[this.shown];
    if (!view) return;
    const { mode, level } = playback.recording.opening;
    const table = watchingTable({
      mode,
      level,
      seats: rivals ? seats.slice(seat, seat + 1) : seats,
      time: (instant) => playback.time(instant),
    });
    this.board.begin(table, view);
    this.board.clockChanged(playback.playing);
    rivals?.mark(seat);
    for (const [board, each] of playback.views.entries()) rivals?.show(board, each);
    this.noteScore();
  }

  /** Thumbnails do not move with time by themselves. */
  refresh(): void {
    this.rivals?.refresh();
  }

  private noteScore(): void {
    this.element.dataset.score = String(this.playback.views[this.shown]?.score);
  }
}
