/** The bar that gets a match started. */
import type { RoomState } from "../../generated/protocol";
import { button } from "../../kit/controls";
import { type Child, element } from "../../kit/dom";
import { icon } from "../../kit/icons";
import type { Session } from "../../net/session";
import { missingPlayers, waitingText } from "../next";
import { isHost, ownMember } from "../people";

export function readyButton(session: Session, label: string): Child {
  const me = ownMember(session);
  if (!me?.seated) return null;
  const send = () => session.send({ type: "ready", ready: !me.ready });
  const attributes = { "aria-pressed": String(me.ready), "data-key": "ready" };
  return button("primary big ready", [me.ready && icon("check"), label], send, attributes);
}

export function actions(session: Session, room: RoomState, toMatch: () => void): Child[] {
  const me = ownMember(session);
  const queueing = me?.playing && !me.seated && "Every seat is taken, so you are in line for one. ";
  const status = element("p", { "data-status": true }, queueing, waitingText(session, room));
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
