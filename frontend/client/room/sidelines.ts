import { element, setText } from "../kit/dom";
import type { Session } from "../net/session";
import { ownMember } from "./people";
import { reactionButtons } from "./reactions";

/** What goes under a board that is only watched: when one's turn comes, and a way to cheer. */
export function sidelines(session: Session): HTMLElement {
  const turn = element("p", { "data-turn": true });
  const cheering = reactionButtons(session);
  const update = () => {
    cheering.hidden = !session.room?.chat;
    setText(turn, turnText(session));
  };
  session.on("room", update);
  session.on("sync", update);
  return element("div", { class: "sidelines" }, turn, cheering);
}

function turnText(session: Session): string {
  const me = ownMember(session);
  if (!me?.playing || session.match?.sync.seat !== null) return "";
  return me.seated ? "You play in the next match." : "You are in line for a seat.";
}
