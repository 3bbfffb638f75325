/** How people appear in lists, and what a room's state means for them. */
import type { MemberInfo, PartyInfo, RoomState } from "../generated/protocol";
import { element } from "../kit/dom";
import type { Session } from "../net/session";

export interface Named {
  name: string;
  bot: string | null;
}

const TINTS = 6;

export function tintOf(id: number): number {
  return Math.abs(id) % TINTS;
}

export function avatar(id: number, { name, bot }: Named): HTMLElement {
  const look = { class: "avatar", "data-tint": tintOf(id), "aria-hidden": "true" };
  return element("span", look, bot ? "⚙︎" : [...name][0]?.toUpperCase());
}

/** An avatar and a name. A bot is always labelled. */
export function nameTag(id: number, person: Named): HTMLElement {
  return element(
    "span",
    { class: "name-tag" },
    avatar(id, person),
    element("bdi", {}, person.name),
    person.bot && element("span", { class: "badge" }, "Bot"),
  );
}

export function ownMember({ room, you }: Session): MemberInfo | undefined {
  return room?.members.find((member) => member.id === you);
}

export function isHost({ room, you }: Session): boolean {
  return you !== null && room?.host === you;
}

export function seated(room: RoomState): MemberInfo[] {
  return room.members.filter((member) => member.seated);
}

export function isFinished(party: PartyInfo): boolean {
  return party.done >= party.rounds.length;
}

export function roundText({ done, rounds }: PartyInfo): string {
  return `Round ${done + 1} of ${rounds.length}`;
}

export function isUnderWay(party: PartyInfo | null): boolean {
  return party !== null && party.standings.length > 0 && !isFinished(party);
}
