import type { Sent } from "../games/contract";
import type { AnyBoard, AnyGame, AnyThumbnail } from "../games/load";
import type { AnyUpdate, LiveMatch } from "../net/match";
import { Strip } from "./strip";

export interface Slots {
  board: HTMLElement;
  strip: HTMLElement;
  /** Told whose board is shown in full, or null when it is the player's own. */
  watching(name: string | null): void;
}

/** A way to show one game's matches on the stage. */
export interface Presentation {
  begin(match: LiveMatch): void;
  update(board: number, update: AnyUpdate): void;
  refuse?(sent: Sent<unknown>, reason: string): void;
  clockChanged?(): void;
  destroy(): void;
}

export type Present = (
  game: AnyGame,
  thumbnail: AnyThumbnail,
  slots: Slots,
  match: LiveMatch,
) => Presentation;

const PHONE_REFRESH_MILLIS = 100;
/** Time to take in one's own ending, on top of its animation, before a rival's board shows. */
const LINGER_MILLIS = 1200;

/** One game's boards on the stage: one in full, and the rest as thumbnails. */
export class Boards implements Presentation {
  private readonly board: AnyBoard;
  private strip: Strip | null = null;
  private shown = 0;
  private moveOn: number | undefined;

  constructor(
    private readonly game: AnyGame,
    private readonly thumbnail: AnyThumbnail,
    private readonly slots: Slots,
    private match: LiveMatch,
  ) {
    this.board = game.mount(slots.board);
  }

  begin(match: LiveMatch): void {
    const stillWatching = match === this.match && this.strip && !match.playing;
    this.match = match;
    this.layStrip();
    const own = match.playing || match.over ? match.ownBoard : null;
    this.show(stillWatching ? this.shown : (own ?? this.leader()));
  }

  update(board: number, update: AnyUpdate): void {
    this.strip?.rivals.show(board, update.view);
    if (board !== this.shown) return;
    this.board.update(update);
    if (update.view.over && this.match.views.length > 1) {
      this.moveOn ??= setTimeout(() => this.watchTheRest(), this.game.finale + LINGER_MILLIS);
    }
  }

  refuse(sent: Sent<unknown>, reason: string): void {
    if (this.shown === this.match.ownBoard) this.board.refuse(sent, reason);
  }

  clockChanged(): void {
    this.board.clockChanged(this.match.clock.running);
  }

  destroy(): void {
    clearTimeout(this.moveOn);
    this.strip?.destroy();
    this.board.destroy();
    this.slots.board.replaceChildren();
  }

  private show(board: number): void {
    const { match } = this;
    const view = match.views[board];
    if (!view) return;
    clearTimeout(this.moveOn);
    this.moveOn = undefined;
    this.shown = board;
    this.strip?.rivals.mark(board);
    const player = match.shared ? "the match" : match.sync.seats[board]?.name;
    this.slots.watching(board === match.ownBoard ? null : (player ?? null));
    this.board.begin(match.tableAt(board), view);
    this.clockChanged();
  }

  private watchTheRest(): void {
    if (this.match.over) return;
    if (this.shown === this.match.ownBoard) this.layStrip();
    this.show(this.leader());
  }

  /** The best score among the boards still in play. */
  private leader(): number {
    const scores = this.match.views.map((view) => (view.over ? -1 : view.score));
    return scores.indexOf(Math.max(...scores));
  }

  private layStrip(): void {
    const { match } = this;
    const racing = match.views.length > 1;
    const choosing = racing && !match.playing;
    this.strip?.destroy();
    this.strip = null;
    if (!racing && !match.sync.ghost) return;
    this.strip = new Strip(match, this.thumbnail, {
      refreshMillis: PHONE_REFRESH_MILLIS,
      without: choosing ? null : match.ownBoard,
      pick: choosing ? (board) => this.show(board) : undefined,
    });
    this.slots.strip.append(this.strip.rivals.element);
  }
}
