/** Invites that arrive, the count of friend requests, and a room's list of friends to invite. */
import "./friends.css";
import { button, iconButton, link } from "../kit/controls";
import { element, setText } from "../kit/dom";
import { render } from "../kit/render";

interface Friend {
  id: number;
  name: string;
}

export interface Circle {
  online: Friend[];
  invites: { sender: Friend; room: string }[];
  requests: number;
}

/** `presence` shows the invites, and holds the page's CSRF token. */
export function followFriends(presence: HTMLElement): (circle: Circle) => void {
  const picker = document.querySelector<HTMLElement>("[data-online-friends]");
  const here = picker?.dataset.onlineFriends;
  /** What came of inviting each friend. */
  const answers = new Map<number, string>();
  let online: Friend[] = [];

  const post = (path: string, fields: Record<string, string> = {}) =>
    fetch(path, {
      method: "POST",
      headers: { "X-CSRFToken": presence.dataset.presence ?? "" },
      body: new URLSearchParams(fields),
    });
  const dismiss = (sender: Friend) => post(`/friends/${sender.id}/dismiss/`);

  async function invite(friend: Friend): Promise<void> {
    const { error } = await post(`/friends/${friend.id}/invite/`, { room: here ?? "" })
      .then((response) => response.json())
      .catch(() => ({ error: "Not sent. Try again." }));
    answers.set(friend.id, error ?? "Invited");
    showPicker();
  }

  function showPicker(): void {
    if (!picker) return;
    const rows = online.map((friend) =>
      element(
        "li",
        { "data-key": friend.id },
        element("bdi", {}, friend.name),
        element("span", { class: "small muted", role: "status" }, answers.get(friend.id)),
        button("primary small", "Invite", () => invite(friend)),
      ),
    );
    const nobody = element("p", { class: "muted" }, "None of your friends is online just now.");
    render(picker, rows.length ? element("ul", { class: "online-friends" }, ...rows) : nobody);
  }

  function card({ sender, room }: Circle["invites"][number]): HTMLElement {
    return element(
      "div",
      { class: "invitation", "data-key": sender.id },
      element("p", {}, element("bdi", {}, sender.name), " invites you to play"),
      link("primary", "Join", `/r/${room}/`),
      iconButton("close", "Not now", () => {
        presence.querySelector(`[data-key="${sender.id}"]`)?.remove();
        void dismiss(sender);
      }),
    );
  }

  return (circle) => {
    online = circle.online;
    showPicker();
    for (const { sender, room } of circle.invites) if (room === here) void dismiss(sender);
    render(presence, ...circle.invites.filter(({ room }) => room !== here).map(card));
    for (const badge of document.querySelectorAll<HTMLElement>("[data-friend-requests]")) {
      badge.hidden = circle.requests === 0;
      setText(badge, `${circle.requests} new`);
    }
  };
}
