/** What a finished run did on its board, in the words and links that every results dialog uses. */
import "./results.css";
import type { Mode, Standing, Verdict } from "../generated/protocol";
import { link } from "../kit/controls";
import { type Attributes, type Child, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";
import { measureText, numberText } from "./format";

export function ownVerdict({ recorded, sync }: LiveMatch): Verdict | undefined {
  return recorded?.verdicts.find((verdict) => verdict.seat === sync.seat);
}

export function verdictLines(match: LiveMatch): HTMLElement {
  const verdict = ownVerdict(match);
  const saving = !match.recorded && match.sync.seat !== null && "Saving your score…";
  const rival = verdict?.next_to_beat;
  const toBeat = rival && standingText(match.sync.mode, rival.standing);
  const note = verdict?.note ?? saving;
  return element(
    "div",
    { class: "results-note", "data-key": "verdict", "data-verdict": Boolean(verdict) },
    verdict && element("p", { class: "row" }, ...badges(verdict)),
    rival && element("p", {}, "Next to beat: ", element("bdi", {}, rival.name), `, with ${toBeat}`),
    note && element("p", {}, note),
  );
}

export function verdictLinks(match: LiveMatch, attributes: Attributes = {}): Child[] {
  const verdict = ownVerdict(match);
  return [
    verdict?.replay_url && link("small", "Replay", verdict.replay_url, attributes),
    verdict?.board_url && link("small", "Leaderboard", verdict.board_url, attributes),
  ];
}

/** The verdict in brief, for a game that presents its own ending. */
export function rankLink(match: LiveMatch): Child {
  const verdict = ownVerdict(match);
  if (!verdict?.rank) return null;
  const words = `${verdict.new_best ? "New best!" : "Rank"} #${numberText(verdict.rank)}`;
  return link("primary small", words, verdict.board_url);
}

function standingText({ score, tiebreak }: Mode, standing: Standing): string {
  const main = measureText(score, standing.score);
  if (!tiebreak) return main;
  return `${main} (${tiebreak.label.toLowerCase()}: ${measureText(tiebreak, standing.tiebreak)})`;
}

function badges({ new_best, rank, rating, rating_change }: Verdict): Child[] {
  const change = rating_change
    ? ` (${rating_change > 0 ? "+" : "−"}${Math.abs(rating_change)})`
    : "";
  return [
    new_best && element("span", { class: "badge accent" }, "New best!"),
    rank !== null && element("span", { class: "badge" }, `Rank #${numberText(rank)}`),
    rating !== null && element("span", { class: "badge" }, `Rating ${rating}${change}`),
  ];
}
