/** The bar that gets a match started. */
import type { RoomState } from "../../generated/protocol";
import { button } from "../../kit/controls";
import { type Child, element } from "../../kit/dom";
import { icon } from "../../kit/icons";
import type { Session } from "../../net/session";
import { isSearching, missingPlayers, waitingText } from "../next";
import { isHost, ownMember } from "../people";
import { botOffer } from "./members";

export function readyButton(session: Session, label: string): Child {
  const me = ownMember(session);
  if (!me?.seated) return null;
  const send = () => session.send({ type: "ready", ready: !me.ready });
  const attributes = { "aria-pressed": String(me.ready), "data-key": "ready" };
  return button("primary big ready", [me.ready && icon("check"), label], send, attributes);
}

export function actions(
  session: Session,
  room: RoomState,
  waitedAlone: boolean,
  toMatch: () => void,
): Child[] {
  const me = ownMember(session);
  const queueing = me?.playing && !me.seated && "You are in line for a seat. ";
  const searching = isSearching(room);
  // A screen reader would otherwise read out every second of a count.
  const live = session.startsAt === null ? "polite" : "off";
  const attributes = { "data-status": true, class: searching && "pip", "aria-live": live };
  const status = element("p", attributes, queueing, waitingText(session, room));
  if (searching) return [status, waitedAlone && botOffer(session, "Or play a bot")];
  if (room.playing) {
    const label = session.match?.playing ? "Back to your game" : "Watch";
    return [status, button("primary big", label, toMatch)];
  }
  const start = () => session.send({ type: "start" });
  return [
    status,
    isHost(session) && button("big", "Start now", start, { disabled: missingPlayers(room) > 0 }),
    readyButton(session, "Ready"),
  ];
}
