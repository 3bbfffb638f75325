import "./stage.css";
import { type AnyGame, loadToPlay } from "../games/load";
import { applyTheme } from "../games/theme";
import { announce, element, setText } from "../kit/dom";
import { Emitter } from "../kit/emitter";
import { onSwitchChange } from "../kit/preferences";
import { render } from "../kit/render";
import type { LiveMatch } from "../net/match";
import type { Session } from "../net/session";
import { keepAwake } from "./awake";
import { Boards, type Present, type Presentation } from "./boards";
import { isSolo, titleOf } from "./catalogue";
import { Countdown } from "./countdown";
import { clockText } from "./format";
import { roundText } from "./people";
import { muteButton } from "./switches";
import { rankLink } from "./verdict";

const SECOND = 1000;
/** A longer limit is only there to end forgotten runs, and is not worth a player's attention. */
const SHOW_TIME_UNDER = 10 * 60_000;
const HURRY_UNDER = 10_000;

/** The portrait stage on which a session's matches are played or watched, and the bar above it. */
export class Stage extends Emitter<{ ended: [match: LiveMatch] }> {
  readonly element = element("div", { class: "stage", hidden: true });
  private readonly title = element("h1", { class: "bar-title" });
  private readonly detail = element("span", { class: "bar-detail" });
  private readonly rank = element("span", { class: "bar-rank" });
  private readonly time = element("b", {
    class: "bar-time",
    role: "timer",
    "aria-label": "Time left",
  });
  private readonly host = element("div", {
    class: "stage-board",
    tabindex: 0,
    // Otherwise a screen reader keeps the arrow keys for itself.
    role: "application",
    "data-board": true,
  });
  private readonly strip = element("div", { class: "stage-strip" });
  private readonly countdown = new Countdown();
  private game: AnyGame | null = null;
  private boards: Presentation | null = null;
  /** The match that `boards` shows. It lags the session's while a game's code is on its way. */
  private match: LiveMatch | null = null;
  private ticker: number | undefined;
  private finale: number | undefined;
  private finaleSeen = false;

  constructor(
    private readonly session: Session,
    wayOut: HTMLElement,
    tools: HTMLElement[] = [],
    private readonly present: Present = (...parts) => new Boards(...parts),
  ) {
    super();
    const mute = element("span", {}, muteButton());
    const words = element("div", { class: "bar-words" }, this.title, this.detail, this.rank);
    const bar = element("div", { class: "bar" }, wayOut, words, this.time, ...tools, mute);
    this.element.append(bar, this.strip, this.host, this.countdown.element);
    // A live region must be there before the first words that it is to read out.
    announce("");
    // A button that kept the focus after a click would take the next Space from the game.
    bar.addEventListener("mousedown", (event) => event.preventDefault());
    onSwitchChange(() => render(mute, muteButton()));
    session.on("frame", (board, update) => this.current()?.update(board, update));
    session.on("refusal", (sent, reason) => this.current()?.refuse?.(sent, reason));
    session.on("results", () => this.tellEnding());
    session.on("closed", () => this.hide());
    session.on("vanished", () => this.hide());
    session.on("clock", () => {
      this.current()?.clockChanged?.();
      this.followClock();
    });
  }

  /** Shows the session's match from scratch. */
  async show(): Promise<void> {
    const id = this.session.match?.sync.game ?? "";
    this.element.hidden = false;
    this.match = null;
    const [game, thumbnail] = await loadToPlay(id);
    const { match } = this.session;
    if (this.element.hidden || match?.sync.game !== id) return;
    if (!this.boards || this.game !== game) {
      this.boards?.destroy();
      applyTheme(this.element, game.theme);
      const watching = (name: string | null) => this.caption(name);
      this.game = game;
      this.boards = this.present(
        game,
        thumbnail,
        { board: this.host, strip: this.strip, watching },
        match,
      );
    }
    this.match = match;
    this.element.dataset.game = id;
    this.host.ariaLabel = `${titleOf(id)}. ${game.keys ?? ""}`;
    this.boards.begin(match);
    this.rank.replaceChildren();
    this.forgetFinale();
    this.finaleSeen = match.over;
    this.followClock();
    this.tellEnding();
  }

  hide(): void {
    this.element.hidden = true;
    this.boards?.destroy();
    clearTimeout(this.ticker);
    this.boards = this.match = null;
    this.forgetFinale();
    delete this.element.dataset.clock;
    keepAwake(false);
  }

  /** Gives the keys back to the game. */
  focus(): void {
    this.host.focus({ preventScroll: true, focusVisible: false });
  }

  private current(): Presentation | null {
    return this.match ? this.boards : null;
  }

  private followClock(): void {
    const { match, game } = this;
    if (!match || !game) return;
    const { state, time } = match.status;
    // Against the clock, a look at the board during a countdown would be thinking time for free.
    const peeking = state === "countdown" && match.sync.mode.against_clock && time > 0;
    this.element.dataset.clock = state;
    this.element.toggleAttribute("data-covered", state === "paused" || peeking);
    keepAwake(state !== "paused" && !match.over);
    this.tick();
    if (!match.over) return;
    this.finale ??= setTimeout(() => {
      this.finaleSeen = true;
      this.tellEnding();
    }, game.finale);
  }

  private forgetFinale(): void {
    clearTimeout(this.finale);
    this.finale = undefined;
  }

  private tellEnding(): void {
    const { match } = this;
    if (!match?.outcome) return;
    const { mode } = match.sync;
    const presented = isSolo(mode) && this.game?.presentsEnding?.(mode);
    if (presented) render(this.rank, rankLink(match));
    else if (this.finaleSeen) this.emit("ended", match);
  }

  private tick(): void {
    if (!this.match) return;
    const left = this.match.sync.limit - this.match.clock.time();
    this.countdown.update(this.match);
    this.time.hidden = left > SHOW_TIME_UNDER;
    this.time.toggleAttribute("data-hurry", left <= HURRY_UNDER);
    setText(this.time, clockText(left));
    // Nothing here changes until the next whole second, of the countdown or of the time left.
    const { status, countdownEnd } = this.match;
    const ahead = status.state === "countdown" ? countdownEnd - performance.now() : left;
    const ticking = status.state === "countdown" || this.match.clock.running;
    clearTimeout(this.ticker);
    if (ticking && ahead > 0) this.ticker = setTimeout(() => this.tick(), (ahead % SECOND) + 1);
  }

  private caption(watched: string | null): void {
    if (!this.match) return;
    const { game, mode, level } = this.match.sync;
    this.element.toggleAttribute("data-watching", watched !== null);
    setText(this.title, titleOf(game));
    const { party, playing } = this.session.room ?? {};
    const occasion = party && playing ? roundText(party) : (level?.name ?? mode.name);
    setText(this.detail, watched ? `Watching ${watched}` : occasion);
  }
}
