/** The list of what a level needs before it can be published. */
import type { Flaw } from "../generated/blueprint";
import type { Desk } from "../generated/editor";
import { button } from "../kit/controls";
import { type Child, element, setText } from "../kit/dom";
import { render } from "../kit/render";
import { counted } from "../room/format";
import { part } from "./page";

const MARKS = { good: "✓", bad: "!", open: "?", path: "→", trap: "×", note: "i" };

const PROOFS = {
  bot: "Won by the bot.",
  playtest: "Won in a play-test.",
  revision: "Plays as it did when published.",
};

export interface Remedies {
  pointAt(flaw: Flaw): void;
  letBotTry(): void;
  readonly botIsPlaying: boolean;
  /** Why the bot's try at this very draft came to nothing. */
  readonly botsDefeat: string | undefined;
}

export function showChecks(desk: Desk, remedies: Remedies): void {
  const { flaws, traps, par } = desk.report;
  const flawed = flaws.map((flaw) => {
    const hasPlace = flaw.setting !== null || flaw.cells.length > 0;
    const show = button("small", "Show", () => remedies.pointAt(flaw));
    return line("bad", flaw.message, hasPlace && show);
  });
  const verdict = flaws.length ? counted(flaws.length, "problem") : par && `Par ${par}`;
  setText(part("[data-verdict]"), verdict || "");
  render(
    part("[data-checks]"),
    ...(flaws.length ? flawed : [line("good", "Passes its checks."), proof(desk, remedies)]),
    traps.length > 0 && line("trap", `${counted(traps.length, "place")} where a player is stuck.`),
    desk.changes_board && line("note", boardNote(desk)),
  );
}

export function boardNote({ rejoins }: Desk): string {
  return rejoins === null
    ? "Play has changed, so publishing starts a new leaderboard."
    : `Publishing goes back to the leaderboard of revision ${rejoins}.`;
}

function proof({ proven_by: prover, report }: Desk, remedies: Remedies): HTMLElement {
  if (prover === "solver") return line("path", `Can be won. Par ${report.par}.`);
  if (prover) return line("good", PROOFS[prover]);
  if (remedies.botIsPlaying) return line("open", "The bot is playing…");
  if (remedies.botsDefeat) return line("bad", remedies.botsDefeat);
  const tryIt = button("small", "Let a bot try", () => remedies.letBotTry());
  return line("open", "Not won yet.", tryIt);
}

function line(kind: keyof typeof MARKS, words: string, remedy?: Child): HTMLElement {
  const mark = element("b", { class: "check-mark", "aria-hidden": "true" }, MARKS[kind]);
  return element("li", { "data-check": kind }, mark, element("span", {}, words), remedy);
}
