import type { AnyThumbnail } from "../games/load";
import type { AnyUpdate, LiveMatch } from "../net/match";
import type { Presentation, Slots } from "./boards";
import { Strip } from "./strip";

const REFRESH_MILLIS = 33;

/** Every board of a race side by side, for a big screen. */
export class Wall implements Presentation {
  private strip: Strip | null = null;

  constructor(
    private readonly thumbnail: AnyThumbnail,
    private readonly slots: Slots,
  ) {}

  begin(match: LiveMatch): void {
    this.destroy();
    this.strip = new Strip(match, this.thumbnail, { refreshMillis: REFRESH_MILLIS, without: null });
    this.slots.board.append(this.strip.rivals.element);
    this.slots.watching(null);
  }

  update(board: number, { view }: AnyUpdate): void {
    this.strip?.rivals.show(board, view);
  }

  destroy(): void {
    this.strip?.destroy();
  }
}
