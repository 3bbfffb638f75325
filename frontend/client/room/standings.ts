/** Places in a match, standings in a party, and the podium. */
import "./standings.css";
import type { MemberInfo, PartyInfo, PartyStanding } from "../generated/protocol";
import { type Child, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";
import { counted, listed, measureText, ordinal } from "./format";
import { avatar, isFinished, type Named, nameTag } from "./people";

interface Row extends Named {
  player: number;
  place: number;
  figures: Child[];
}

const STEPS = 3;
const MOST_ON_A_STEP = 4;

/** Who won the match, or the party that it ended. */
export function headline({ sync, outcome }: LiveMatch, party: PartyInfo | null): string {
  if (party && isFinished(party)) return partyText(party);
  const winners = sync.seats.filter((_, seat) => outcome?.places[seat] === 1);
  return winText(winners, sync.seats.length, party ? " the round" : "");
}

export function partyText(party: PartyInfo): string {
  if (!isFinished(party)) return `${party.done} of ${party.rounds.length} rounds played`;
  const winners = party.standings.filter(({ place }) => place === 1);
  return winText(winners, party.standings.length, " the party");
}

/** A match's places, with the evening's tally if the room's `members` are given. */
export function placesTable(
  match: LiveMatch,
  you: number | null,
  members?: MemberInfo[],
): HTMLElement {
  const { seats, mode } = match.sync;
  const rows = seats.map((who, seat): Row => {
    const tally = members?.find(({ id }) => id === who.player)?.points;
    const figures = [...measuresOf(match, seat), ...(members ? [String(tally ?? "–")] : [])];
    return { ...who, place: match.outcome?.places[seat] ?? 0, figures };
  });
  const columns = [mode.score.label, mode.tiebreak?.label, members && "Points tonight"];
  return table(
    "places",
    columns.filter((column) => column !== undefined),
    rows,
    you,
  );
}

/** The party's standings, with how each player did in `round` if that is the one just played. */
export function partyTable(
  party: PartyInfo,
  round: LiveMatch | null,
  you: number | null,
): HTMLElement {
  const rows = party.standings.map((standing): Row => {
    const latest = round ? [roundResult(round, standing.player)] : [];
    return { ...standing, figures: [...latest, String(standing.points)] };
  });
  return table("party", round ? ["Round", "Points"] : ["Points"], rows, you);
}

function roundResult(round: LiveMatch, player: number): Child {
  const seat = round.sync.seats.findIndex((who) => who.player === player);
  const place = round.outcome?.places[seat];
  if (!place) return "–";
  const score = element("small", { class: "muted" }, `${measuresOf(round, seat)[0]} · `);
  return element("span", {}, score, ordinal(place));
}

/** A seat's score, and its tie-break if the mode has one. */
function measuresOf({ sync, outcome }: LiveMatch, seat: number): string[] {
  const { score, tiebreak, must_win } = sync.mode;
  const standing = outcome?.standings[seat];
  const counts = standing && (standing.won || !must_win);
  const figures = [counts ? measureText(score, standing.score) : "–"];
  if (tiebreak) figures.push(counts ? measureText(tiebreak, standing.tiebreak) : "–");
  return figures;
}

export function podium(party: PartyInfo): Child {
  if (!isFinished(party)) return null;
  const steps = Array.from({ length: STEPS }, (_, index) => {
    const standing = party.standings.filter(({ place }) => place === index + 1);
    return standing.length > 0 && step(index + 1, standing);
  });
  return element("ol", { class: "podium", "aria-label": "Podium", "data-podium": true }, ...steps);
}

function step(place: number, standing: PartyStanding[]): HTMLElement {
  const named = standing.slice(0, MOST_ON_A_STEP);
  const others = standing.length - named.length;
  return element(
    "li",
    { "data-place": place },
    element("span", { class: "row" }, ...named.map((who) => avatar(who.player, who))),
    ...named.map(({ name }) => element("bdi", {}, name)),
    others > 0 && `and ${others} more`,
    element(
      "span",
      { class: "podium-block" },
      element("b", {}, ordinal(place)),
      counted(standing[0]?.points ?? 0, "point"),
    ),
  );
}

function winText(winners: Named[], field: number, prize: string): string {
  if (winners.length === field && field > 1) return "It's a draw";
  if (winners.length > 2) return `${winners.length} players win${prize}!`;
  const names = listed(winners.map(({ name }) => name));
  return `${names} ${winners.length === 1 ? "wins" : "win"}${prize}!`;
}

function table(kind: string, columns: string[], rows: Row[], you: number | null): HTMLElement {
  const number = { class: "number" };
  const line = (row: Row) =>
    element(
      "tr",
      { class: row.player === you ? "you" : null, "data-place": row.place },
      element("td", {}, element("span", { class: "place" }, String(row.place))),
      element("th", { scope: "row" }, nameTag(row.player, row)),
      ...row.figures.map((figure) => element("td", number, figure)),
    );
  const heads = columns.map((column) => element("th", number, column));
  return element(
    "table",
    { class: "standings", "data-standings": kind },
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        element("th", { "aria-label": "Place" }, "#"),
        element("th", {}, "Player"),
        ...heads,
      ),
    ),
    element("tbody", {}, ...rows.sort((one, other) => one.place - other.place).map(line)),
  );
}
