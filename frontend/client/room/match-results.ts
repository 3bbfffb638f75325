import type { RoomState } from "../generated/protocol";
import { button } from "../kit/controls";
import { type Child, element } from "../kit/dom";
import type { LiveMatch } from "../net/match";
import type { Session } from "../net/session";
import { readyButton } from "./lobby/actions";
import { nextText, waitingText } from "./next";
import { isFinished } from "./people";
import { reactionButtons } from "./reactions";
import { partyTable, partyText, placesTable, podium, winnersText } from "./standings";
import { verdictLines, verdictLinks } from "./verdict";

/** The contents of the dialog that ends a match with rivals. */
export function matchResults(
  session: Session,
  room: RoomState,
  match: LiveMatch,
  toLobby: () => void,
): Child[] {
  const party = room.party?.standings.length ? room.party : null;
  const { game, mode } = match.sync;
  const again = !room.party && room.choice.game === game && room.choice.mode === mode.id;
  const crowning = party && isFinished(party);
  return [
    // Focus starts at the top, so that a long list of places is not scrolled past its winner.
    element(
      "h2",
      { class: "results-winner", tabindex: -1, autofocus: true },
      crowning ? partyText(party) : winnersText(match),
    ),
    party && podium(party),
    party ? partyTable(party, match, session.you) : placesTable(match, session.you),
    verdictLines(match),
    room.chat && reactionButtons(session),
    element(
      "div",
      { class: "results-next stack", "data-key": "next" },
      element(
        "p",
        { class: "results-note" },
        !again && !crowning && element("b", {}, nextText(room)),
        waitingText(session, room),
      ),
      readyButton(session, again ? "Rematch" : crowning ? "Play on" : "Ready"),
      element(
        "div",
        { class: "results-actions" },
        button("small", "Lobby", toLobby),
        ...verdictLinks(match),
      ),
    ),
  ];
}
