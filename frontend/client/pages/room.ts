/** A room: its lobby, and the stage whenever there is a match to play or watch. */
import { loadToPlay } from "../games/load";
import { iconButton } from "../kit/controls";
import { pageData, part } from "../kit/dom";
import { Modal } from "../kit/modal";
import type { LiveMatch } from "../net/match";
import { Session } from "../net/session";
import { Socket } from "../net/socket";
import { reportConnection } from "../room/connection";
import { counted } from "../room/format";
import { LIMITS } from "../room/limits";
import { planParty } from "../room/lobby/choosing";
import { Lobby } from "../room/lobby/lobby";
import { matchResults } from "../room/match-results";
import { onRoomChange } from "../room/next";
import { isHost } from "../room/people";
import { showReactions } from "../room/reactions";
import { sidelines } from "../room/sidelines";
import { Stage } from "../room/stage";

/** Names the match whose results were put away, so that a reload does not bring them back. */
const DISMISSED = "blockyard.dismissed";

const session = new Session((receiver) => new Socket(() => pageData("socket"), receiver));
const stage = new Stage(session, iconButton("people", "Players and chat", toLobby));
const lobby = new Lobby(session, toMatch);
const results = new Modal(
  stage.element,
  { "aria-label": "Results", "data-results": true },
  toLobby,
);
let staged: LiveMatch | null = null;

part("lobby").after(stage.element);
stage.element.append(sidelines(session));
reportConnection(
  session,
  `Your seat is held for ${counted(Math.round(LIMITS.seat_held_millis / 1000), "second")}.`,
);
showReactions(session);
stage.on("ended", showResults);
onRoomChange(session, () => results.open && showResults());
part("leave").onclick = () => leaveFor("/");
session.on("moved", (code) => leaveFor(`/r/${code}/`));

session.on("room", (room) => {
  if (stage.element.hidden) lobby.show();
  // Fetched while people gather, the game is there when the countdown starts.
  void loadToPlay(room.choice.game);
  const wish = location.hash;
  if (wish) history.replaceState(null, "", location.pathname);
  if (wish === "#party" && isHost(session)) planParty(session);
  if (wish === "#ready" && isHost(session)) session.send({ type: "ready", ready: true });
});

session.on("sync", (match) => {
  const { seat, match: id } = match.sync;
  const unseen = !match.over || (seat !== null && sessionStorage.getItem(DISMISSED) !== id);
  if (!stage.element.hidden || (match !== staged && unseen)) toMatch();
});

/** Waits for the server to hang up, so that the seat is given up before the page goes. */
function leaveFor(address: string): void {
  const go = () => location.replace(address);
  session.on("closed", go);
  session.on("dropped", go);
  session.send({ type: "leave" });
  if (!session.online) go();
}

function toMatch(): void {
  staged = session.match;
  lobby.hide();
  if (!staged?.over) results.close();
  void stage.show();
  stage.focus();
}

function toLobby(): void {
  if (session.match?.over) sessionStorage.setItem(DISMISSED, session.match.sync.match);
  results.close();
  stage.hide();
  lobby.show();
  lobby.focus();
}

function showResults(): void {
  const { room, match } = session;
  if (room && match) results.show(...matchResults(session, room, match, toLobby));
}
