/** Places in a match, standings in a party, and the podium. */
import "./standings.css";
import type { PartyInfo, PartyStanding } from "../generated/protocol";
import { type Child, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";
import { counted, listed, measureText, ordinal } from "./format";
import { avatar, isFinished, type Named, nameTag } from "./people";

interface Row extends Named {
  player: number;
  place: number;
  figures: string[];
}

const STEPS = 3;

export function winnersText({ sync, outcome }: LiveMatch): string {
  return winText(
    sync.seats.filter((_, seat) => outcome?.places[seat] === 1),
    sync.seats.length,
    "",
  );
}

export function partyText(party: PartyInfo): string {
  if (!isFinished(party)) return `${party.done} of ${party.rounds.length} rounds played`;
  const winners = party.standings.filter(({ place }) => place === 1);
  return winText(winners, party.standings.length, " the party");
}

export function placesTable({ sync, outcome }: LiveMatch, you: number | null): HTMLElement {
  const { score, tiebreak, must_win } = sync.mode;
  const rows = sync.seats.map((who, seat): Row => {
    const standing = outcome?.standings[seat];
    const counts = standing && (standing.won || !must_win);
    const figures = [counts ? measureText(score, standing.score) : "–"];
    if (tiebreak) figures.push(counts ? measureText(tiebreak, standing.tiebreak) : "–");
    return { ...who, place: outcome?.places[seat] ?? 0, figures };
  });
  return table("places", tiebreak ? [score.label, tiebreak.label] : [score.label], rows, you);
}

/** The party's standings, with each player's place in `round` if that is the one just played. */
export function partyTable(
  party: PartyInfo,
  round: LiveMatch | null,
  you: number | null,
): HTMLElement {
  const rows = party.standings.map((standing): Row => {
    const seat = round?.sync.seats.findIndex(({ player }) => player === standing.player) ?? -1;
    const place = round?.outcome?.places[seat];
    const latest = round ? [place ? ordinal(place) : "–"] : [];
    return { ...standing, figures: [...latest, String(standing.points)] };
  });
  return table("party", round ? ["Round", "Points"] : ["Points"], rows, you);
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
  return element(
    "li",
    { "data-place": place },
    element("span", { class: "row" }, ...standing.map((who) => avatar(who.player, who))),
    ...standing.map(({ name }) => element("bdi", {}, name)),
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
    { class: "table standings", "data-standings": kind },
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
