import type { RoomState } from "../../generated/protocol";
import { toggle } from "../../kit/controls";
import { type Child, element } from "../../kit/dom";
import type { Session } from "../../net/session";
import { isHost, ownMember } from "../people";
import { switches } from "../switches";

const ROOM_SWITCHES = [
  ["public", "List on the home page"],
  ["locked", "Lock: nobody new may join"],
  ["chat", "Allow chat"],
] as const;

export function settings(session: Session, room: RoomState): Child[] {
  const unchanged = { type: "configure", public: null, locked: null, chat: null } as const;
  const hostSwitches = ROOM_SWITCHES.map(([name, label]) =>
    toggle(label, room[name], (on) => session.send({ ...unchanged, [name]: on })),
  );
  return [
    element("h2", {}, "Settings"),
    element(
      "div",
      {},
      toggle("Only watch", !ownMember(session)?.playing, (on) =>
        session.send({ type: "sit", playing: !on }),
      ),
      ...(isHost(session) ? hostSwitches : []),
    ),
    switches(),
  ];
}
