import type { RoomState } from "../generated/protocol";
import { button } from "../kit/controls";
import { type Child, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";
import type { Session } from "../net/session";
import { readyButton } from "./lobby/actions";
import { planParty } from "./lobby/choosing";
import { isRematch, nextText, waitingText } from "./next";
import { isFinished, isHost } from "./people";
import { reactionButtons } from "./reactions";
import { headline, partyTable, placesTable, podium } from "./standings";
import { verdictLines, verdictLinks } from "./verdict";

/** The contents of the dialog that ends a match with rivals. */
export function matchResults(
  session: Session,
  room: RoomState,
  match: LiveMatch,
  toLobby: () => void,
): Child[] {
  const party = room.party?.standings.length ? room.party : null;
  // Focus starts at the top, so that a long list of places is not scrolled past its winner.
  const first = { class: "results-winner", tabindex: -1, autofocus: true };
  return [
    element(
      "div",
      { class: "results-places stack" },
      element("h2", first, headline(match, party)),
      party && podium(party),
      party ? partyTable(party, match, session.you) : placesTable(match, session.you),
      verdictLines(match),
    ),
    element(
      "div",
      { class: "results-next stack", "data-key": "next" },
      room.chat && reactionButtons(session),
      ...(party && isFinished(party) ? afterParty(session) : playingOn(session, room, match)),
      element(
        "div",
        { class: "results-actions", "data-key": "links" },
        button("small", "Lobby", toLobby),
        // Leaving this page would drop the player from the room.
        ...verdictLinks(match, { target: "_blank" }),
      ),
    ),
  ];
}

function playingOn(session: Session, room: RoomState, match: LiveMatch): Child[] {
  const again = isRematch(room, match);
  const next = !again && element("b", {}, nextText(room));
  return [
    element("p", { class: "results-note" }, next, waitingText(session, room)),
    readyButton(session, again ? "Rematch" : "Ready"),
  ];
}

function afterParty(session: Session): Child[] {
  return [
    isHost(session)
      ? button("primary big", "Another party", () => planParty(session))
      : element("p", { class: "results-note" }, "The host chooses what comes next."),
  ];
}
