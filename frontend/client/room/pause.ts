import { button, link } from "../kit/controls";
import { element } from "../kit/dom";
import { onGameKey } from "../kit/keys";
import { Modal } from "../kit/modal";
import type { Session } from "../net/session";
import type { Stage } from "./stage";
import { switches } from "./switches";

/** Pauses a solo run when the player asks or looks away, and resumes it when that is safe. */
export class Pausing {
  private readonly dialog: Modal;
  private byChoice = false;

  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
  ) {
    const attributes = { "aria-label": "Paused", "data-paused": true };
    this.dialog = new Modal(stage.element, attributes, () => this.resume());
    session.on("sync", () => this.follow());
    session.on("clock", () => this.follow());
    document.addEventListener("visibilitychange", () => this.follow());
    const pausesOnP = ({ code }: KeyboardEvent) => {
      if (code === "KeyP") this.pause();
      return code === "KeyP";
    };
    onGameKey(pausesOnP, new AbortController().signal);
  }

  pause(): void {
    if (this.session.match?.over) return;
    this.byChoice = true;
    this.session.send({ type: "pause", paused: true });
  }

  private resume(): void {
    this.byChoice = false;
    this.session.send({ type: "pause", paused: false });
  }

  private follow(): void {
    const { match, online } = this.session;
    if (!match || !online) return;
    const { state, unranked } = match.status;
    const { against_clock, counts_down } = match.sync.mode;
    if (state !== "paused") {
      if (this.dialog.open) this.close();
      if (document.hidden && !match.over) this.session.send({ type: "pause", paused: true });
    } else if (this.byChoice || against_clock || counts_down) {
      const warning = against_clock && "Ten seconds of pauses in all take a run off the board.";
      this.show(unranked ?? warning);
    } else if (!document.hidden) {
      this.resume();
    }
  }

  private close(): void {
    this.byChoice = false;
    this.dialog.close();
    this.stage.focus();
  }

  private show(note: string | false): void {
    this.dialog.show(
      element("h2", { class: "results-title" }, "Paused"),
      note && element("p", { class: "results-note" }, note),
      button("primary big", "Resume", () => this.resume(), { autofocus: true }),
      element(
        "div",
        { class: "results-actions" },
        button("", "Restart", () => this.session.send({ type: "restart", level: null })),
        link("", "All games", "/"),
      ),
      switches(),
    );
  }
}
