/** A room on a television: how to join and who is here, then every board, then the standings. */
import "../room/lobby/cards.css";
import type { RoomState } from "../generated/protocol";
import { type Child, element, pageData, part } from "../kit/dom";
import { render } from "../kit/render";
import { Session } from "../net/session";
import { Socket } from "../net/socket";
import { keepAwake } from "../room/awake";
import { Boards } from "../room/boards";
import { modeOf } from "../room/catalogue";
import { reportConnection } from "../room/connection";
import { counted } from "../room/format";
import { memberRow } from "../room/lobby/members";
import { summary } from "../room/lobby/summary";
import { nextText, onRoomChange, waitingText } from "../room/next";
import { isFinished, seated } from "../room/people";
import { showReactions } from "../room/reactions";
import { Stage } from "../room/stage";
import { partyTable, partyText, placesTable, podium, winnersText } from "../room/standings";
import { Wall } from "../room/wall";
import "../room/screen.css";

const session = new Session((receiver) => new Socket(() => pageData("socket"), receiver));
const stage = new Stage(session, part("join-hint"), [], (game, thumbnail, slots, match) =>
  match.shared ? new Boards(game, thumbnail, slots, match) : new Wall(thumbnail, slots),
);
const interval = part("interval");

interval.after(stage.element);
reportConnection(session);
showReactions(session);
onRoomChange(session, draw);
stage.on("ended", showInterval);
session.on("results", () => session.room && draw(session.room));
session.on("sync", (match) => {
  if (match.over) return showInterval();
  interval.hidden = true;
  void stage.show();
});

function showInterval(): void {
  stage.hide();
  if (session.room) draw(session.room);
}

function draw(room: RoomState): void {
  if (!stage.element.hidden || !interval.isConnected) return;
  const mode = modeOf(room.choice);
  const standings = latestStandings(room);
  const players = seated(room).map((member) => memberRow(room, member, null));
  const watching = room.members.length - players.length;
  interval.hidden = false;
  interval.toggleAttribute("data-standings-shown", standings.length > 0);
  keepAwake(true);
  render(part("news"), ...(standings.length ? standings : [mode && summary(room, mode)]));
  render(
    part("people"),
    players.length
      ? element("ul", { class: "members plain-list" }, ...players)
      : element("p", { class: "muted" }, "Nobody is here yet."),
    watching > 0 && element("p", { class: "muted" }, `and ${counted(watching, "other")} watching`),
  );
  const crowned = room.party && isFinished(room.party);
  render(
    part("status"),
    element("b", {}, crowned ? "Thanks for playing!" : nextText(room)),
    !crowned && waitingText(session, room),
  );
}

function latestStandings({ party }: RoomState): Child[] {
  const played = session.match?.outcome ? session.match : null;
  if (party?.standings.length) {
    return [element("h2", {}, partyText(party)), podium(party), partyTable(party, played, null)];
  }
  return played && !party
    ? [element("h2", {}, winnersText(played)), placesTable(played, null)]
    : [];
}
