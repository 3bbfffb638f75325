import type { BoardView } from "../games/contract";
import type { AnyThumbnail } from "../games/load";
import type { LiveMatch } from "../net/match";
import { type Rival, Rivals } from "./rivals";
import { toast } from "./toasts";

interface Ghost {
  name: string;
  viewAt(time: number): BoardView;
}

interface Options {
  refreshMillis: number;
  /** A board to leave out, because it is being played in full. */
  without: number | null;
  pick?(board: number): void;
}

/** Keeps the thumbnails of a live match moving, with its ghost if it has one. */
export class Strip {
  readonly rivals: Rivals;
  private ghost: Ghost | null = null;
  private readonly timer: number;

  constructor(
    private readonly match: LiveMatch,
    thumbnail: AnyThumbnail,
    private readonly options: Options,
  ) {
    this.rivals = new Rivals(thumbnail, { time: () => match.clock.time(), pick: options.pick });
    this.seat();
    this.timer = setInterval(() => this.refresh(), options.refreshMillis);
    if (match.sync.ghost)
      this.summon(match.sync.ghost).catch(() => toast("The run to beat could not be loaded."));
  }

  destroy(): void {
    clearInterval(this.timer);
    this.rivals.destroy();
  }

  private seat(): void {
    const { seats, seat } = this.match.sync;
    const everyone: Rival[] = seats.map(({ name, bot }, board) => ({
      name: board === seat ? "You" : name,
      bot,
      hidden: board === this.options.without,
    }));
    this.rivals.seat(this.ghost ? [...everyone, { name: this.ghost.name }] : everyone);
    for (const [board, view] of this.match.views.entries()) this.rivals.show(board, view);
    this.moveGhost();
  }

  private refresh(): void {
    if (!this.match.clock.running) return;
    this.moveGhost();
    this.rivals.crown(leaders(this.match));
    this.rivals.refresh();
  }

  private moveGhost(): void {
    const { views, clock } = this.match;
    if (this.ghost) this.rivals.show(views.length, this.ghost.viewAt(clock.time()));
  }

  private async summon(url: string): Promise<void> {
    const { loadGhost } = await import("../replay/ghost");
    this.ghost = await loadGhost(url);
    this.seat();
  }
}

/** Who has the top score, in a race where that means something before the end. */
function leaders({ views, sync: { mode } }: LiveMatch): boolean[] {
  const scores = views.map((view) => (mode.last_standing && view.over ? -1 : view.score));
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  return scores.map((score) => !mode.must_win && most > least && score === most);
}
