/** Who is in the room, and how their evening is going. */
import type { AddBot, MemberInfo, RoomState } from "../../generated/protocol";
import { button, iconButton } from "../../kit/controls";
import { type Child, element } from "../../kit/dom";
import type { Session } from "../../net/session";
import { modeOf } from "../catalogue";
import { counted } from "../format";
import { isMuted } from "../muting";
import { avatar, isHost, seated } from "../people";

const SKILLS: Record<AddBot["skill"], string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

export function members(
  session: Session,
  room: RoomState,
  openMenu: (member: MemberInfo) => void,
): Child[] {
  const tool = (member: MemberInfo): Child => {
    if (member.id === session.you)
      return iconButton("pencil", "Change your name", () => openMenu(member));
    if (!member.bot)
      return iconButton("more", `Options for ${member.name}`, () => openMenu(member));
    const remove = () => session.send({ type: "remove", player: member.id, ban: false });
    return isHost(session) && iconButton("close", `Remove ${member.name}`, remove);
  };
  const list = (kind: string, those: MemberInfo[]) =>
    element(
      "ul",
      { class: "members plain-list", "data-key": kind, "data-members": kind },
      ...those.map((member) => memberRow(room, member, session.you, tool(member))),
    );
  const players = seated(room);
  const watchers = room.members.filter((member) => !member.seated);
  const seats = modeOf(room.choice)?.seats[1] ?? players.length;
  return [
    element(
      "h2",
      {},
      "Players ",
      element("span", { class: "muted small" }, `${players.length} of ${seats}`),
    ),
    list("seated", players),
    isHost(session) && players.length < seats && botOffer(session, "Add a bot"),
    watchers.length > 0 && element("h3", {}, `Watching (${watchers.length})`),
    watchers.length > 0 && list("watching", watchers),
  ];
}

export function memberRow(
  room: RoomState,
  member: MemberInfo,
  you: number | null,
  tool?: Child,
): HTMLElement {
  const { id, name, bot, wins, points } = member;
  const facts = [
    id === you && "You",
    id === room.host && "Host",
    bot && `${SKILLS[bot]} bot`,
    !bot && isMuted(id) && "Muted",
    points + wins > 0 && `${counted(wins, "win")} · ${counted(points, "point")}`,
  ];
  return element(
    "li",
    { class: "member", "data-key": id, "data-member": name },
    avatar(id, member),
    element(
      "span",
      { class: "member-words" },
      element("bdi", {}, name),
      element("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    stateBadge(room, member),
    tool,
  );
}

function stateBadge(room: RoomState, member: MemberInfo): Child {
  if (!member.connected && !member.bot) return element("span", { class: "badge" }, "Away");
  if (!member.seated) return member.playing && element("span", { class: "badge" }, "In line");
  return member.ready && !room.playing && element("span", { class: "badge good" }, "Ready");
}

export function botOffer(session: Session, words: string): HTMLElement {
  const offers = (Object.keys(SKILLS) as AddBot["skill"][]).map((skill) =>
    button("small", SKILLS[skill], () => session.send({ type: "addbot", skill }), {
      "aria-label": `Add ${skill} bot`,
    }),
  );
  return element(
    "div",
    { class: "row bot-offer", "data-key": "bots" },
    element("span", { class: "muted small" }, words),
    element("span", { class: "row" }, ...offers),
  );
}
