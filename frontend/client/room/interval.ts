/** What the big screen shows between matches. */
import "./lobby/cards.css";
import "./interval.css";
import type { PartyInfo, RoomState } from "../generated/protocol";
import { type Child, element, part } from "../kit/dom";
import { render } from "../kit/render";
import type { Session } from "../net/session";
import { modeOf } from "./catalogue";
import { counted } from "./format";
import { memberRow } from "./lobby/members";
import { roundList, summary } from "./lobby/summary";
import { isRematch, nextText, waitingText } from "./next";
import { isFinished, seated } from "./people";
import { headline, partyTable, partyText, placesTable, podium } from "./standings";

const MOST_ROWS = 8;
const CONFETTI = 24;

export function drawInterval(session: Session, room: RoomState): void {
  const standings = latestStandings(session, room);
  const crowned = room.party && isFinished(room.party);
  part("interval").dataset.showing = crowned ? "podium" : standings ? "standings" : "lobby";
  render(part("news"), ...(standings ?? [comingUp(room)]));
  render(part("people"), ...people(room));
  render(
    part("status"),
    element("b", {}, crowned ? "Thanks for playing!" : nextText(room)),
    element("span", {}, crowned ? "The host chooses what comes next." : waitingText(session, room)),
  );
}

function comingUp(room: RoomState): Child {
  const mode = modeOf(room.choice);
  return room.party ? roundList(room.party, false) : mode && summary(room, mode);
}

function people(room: RoomState): Child[] {
  const players = seated(room).map((member) => memberRow(room, member, null));
  const watching = room.members.length - players.length;
  const free = Array.from({ length: (modeOf(room.choice)?.seats[1] ?? 0) - players.length }, () =>
    element("li", { class: "member free-seat" }, "Free seat"),
  );
  return [
    element("ul", { class: "members plain-list" }, ...players, ...free),
    watching > 0 && element("p", { class: "muted" }, `and ${counted(watching, "other")} watching`),
  ];
}

/** The last match's places stay up until the host picks something else. */
function latestStandings({ match }: Session, room: RoomState): Child[] | null {
  const played = match?.outcome ? match : null;
  const { party } = room;
  if (party?.standings.length) {
    const unlisted = party.standings.length - MOST_ROWS;
    const top = { ...party, standings: party.standings.slice(0, MOST_ROWS) };
    return [
      element("h2", {}, played ? headline(played, party) : partyText(party)),
      podium(party),
      partyTable(top, isFinished(party) ? null : played, null),
      unlisted > 0 && element("p", { class: "muted" }, `and ${counted(unlisted, "more player")}`),
      confetti(party),
    ];
  }
  return played && isRematch(room, played)
    ? [element("h2", {}, headline(played, null)), placesTable(played, null, room.members)]
    : null;
}

function confetti(party: PartyInfo): Child {
  const blocks = Array.from({ length: CONFETTI }, (_, index) =>
    element("i", { "data-tint": index % 6 }),
  );
  return isFinished(party) && element("div", { class: "confetti" }, ...blocks);
}
