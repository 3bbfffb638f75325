import type { Mode, Standing } from "../generated/protocol";
import { button, link } from "../kit/controls";
import { type Child, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";
import { measureText } from "./format";
import { ownVerdict, verdictLines, verdictLinks } from "./verdict";

/** The contents of the dialog that ends a solo run. */
export function soloResults(match: LiveMatch, restart: (level?: string) => void): Child[] {
  const { mode, level, seats, limit } = match.sync;
  const standing = match.outcome?.standings[0];
  const best = ownVerdict(match)?.best ?? seats[0]?.best;
  const next = standing?.won && level && level.next !== level.slug ? level.next : null;
  const ending = match.status.time >= limit ? "Time's up" : "Game over";
  return [
    element("h2", { class: "results-title" }, standing?.won ? "Level complete!" : ending),
    element(
      "dl",
      { class: "results-scores" },
      figure("Score", mode, standing),
      figure("High Score", mode, best),
    ),
    verdictLines(match),
    next && button("primary big", "Next level", () => restart(next), { autofocus: true }),
    button(next ? "big" : "primary big", "Restart", () => restart(), { autofocus: !next }),
    element(
      "div",
      { class: "results-actions", "data-key": "links" },
      ...verdictLinks(match),
      link("small", "Home", "/"),
    ),
  ];
}

function figure(name: string, mode: Mode, standing: Standing | null | undefined): HTMLElement {
  const counts = standing && (standing.won || !mode.must_win) ? standing : null;
  const { score, tiebreak } = mode;
  const details = counts && [
    score.label !== "Score" && score.label,
    tiebreak && `${tiebreak.label}: ${measureText(tiebreak, counts.tiebreak)}`,
  ];
  return element(
    "div",
    {},
    element("dt", {}, name),
    element("dd", { class: "results-figure" }, counts ? measureText(score, counts.score) : "–"),
    ...(details ?? []).map(
      (detail) => detail && element("dd", { class: "results-detail" }, detail),
    ),
  );
}
