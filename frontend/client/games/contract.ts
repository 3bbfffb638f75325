/**
 * The contract between a game's client and everything around it. A game is a folder here with:
 * `index.ts`, whose default export is a `GameClient`; `thumbnail.ts`, whose default export is a
 * `Thumbnail`; and `cover.svg`, its 4:3 picture on the home page.
 */
import type { LevelInfo, Mode, SeatInfo } from "../generated/protocol";

export interface BoardView {
  score: number;
  over: boolean;
}

/** One match, as a board sees it. The same board serves play, watching, replays and previews. */
export interface Table<Action> {
  readonly mode: Mode;
  readonly level: LevelInfo | null;
  /** Everyone on this board: one player, unless the board is shared. */
  readonly seats: readonly SeatInfo[];
  /** Which of `seats` this browser controls, or null when it only watches. */
  readonly seat: number | null;
  /** Whether input counts now: there is a seat, and the clock is running. */
  readonly active: boolean;
  /** Actions sent and not yet answered, oldest first. Draw the last view with these on top. */
  readonly pending: readonly Sent<Action>[];
  /** The connection's delay there and back, in milliseconds. */
  readonly roundTrip: number;
  /**
   * The match's clock at `instant`, which is a `performance.now()` time such as an event's
   * `timeStamp` and defaults to now. It trails the server's by the one-way delay, so a frame
   * arrives at about its own time. It stands still unless the match is running.
   */
  time(instant?: number): number;
  /** Send an action, made at `at` on the match's clock. It arrives once, and in order. */
  send(action: Action, at?: number): void;
  /** Solo only: begin a new run, on another level if one is named. `begin` follows. */
  restart(level?: string): void;
}

export interface Sent<Action> {
  readonly action: Action;
  readonly at: number;
}

export interface Update<View, Action, Event> {
  /** A new object each time. Fields that did not change keep their identity. */
  readonly view: View;
  readonly events: readonly Event[];
  readonly time: number;
  /** This browser's actions that the update answers. They have left `pending`. */
  readonly answered: readonly Sent<Action>[];
}

export interface Board<View, Action, Event> {
  /** Show a view from scratch, unanimated: a new match, a reconnect, a seek, another player. */
  begin(table: Table<Action>, view: View): void;
  update(update: Update<View, Action, Event>): void;
  /** The server refused an action, which has left `pending`. Take back what was shown of it. */
  refuse(sent: Sent<Action>, reason: string): void;
  /** The match's clock started or stopped, and `table.active` may have changed with it. */
  clockChanged(running: boolean): void;
  destroy(): void;
}

/** Colours for the bar, the dialogs and the page around the board. */
export interface Theme {
  /** Any CSS background. It fills the window behind the portrait stage. */
  backdrop: string;
  panel: string;
  text: string;
  accent: string;
  onAccent: string;
}

export interface GameClient<View extends BoardView, Action, Event> {
  readonly theme: Theme;
  /** How to play by keyboard, which a screen reader says on reaching the board. */
  readonly keys?: string;
  /** Milliseconds that the last animation needs before the results cover it. */
  readonly finale: number;
  /** Whether the board presents this solo mode's ending itself, so that no dialog covers it. */
  presentsEnding?(mode: Mode): boolean;
  /**
   * Fill `host`, a positioned box that may be resized at any time. On a 360×640 phone it is
   * 360×592 when solo and 360×516 in a race. The board draws its own score; the bar above it has
   * the way out, the time left, pause, restart and sound.
   */
  mount(host: HTMLElement): Board<View, Action, Event>;
}

/**
 * Paints a whole view, background included, with Canvas 2D at any size from 40 px wide to a
 * television: rivals, the big screen and level lists. It must not import Three.js.
 */
export type Thumbnail<View> = (
  context: CanvasRenderingContext2D,
  view: View,
  box: {
    width: number;
    height: number;
    /**
     * Call it last, for what moves with the match's time alone. That is painted over the rest,
     * and something slow no more often than once in `restMillis`.
     */
    moving(paint: Motion, restMillis?: number): void;
  },
) => void;

export type Motion = (context: CanvasRenderingContext2D, time: number) => void;
