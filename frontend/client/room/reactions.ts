import "./reactions.css";
import type { React } from "../generated/protocol";
import { button } from "../kit/controls";
import { element } from "../kit/dom";
import type { Session } from "../net/session";
import { isMuted } from "./muting";
import { raise } from "./toasts";

const NAMES: Record<React["reaction"], string> = {
  "👍": "Thumbs up",
  "😂": "Laugh",
  "😮": "Wow",
  "😭": "Cry",
  "🔥": "Fire",
  "🎉": "Celebrate",
};
const SHOWN_MILLIS = 2400;
const MOST_SHOWN = 12;

export function reactionButtons(session: Session): HTMLElement {
  const all = (Object.keys(NAMES) as React["reaction"][]).map((reaction) =>
    button("quiet square", reaction, () => session.send({ type: "react", reaction }), {
      "aria-label": NAMES[reaction],
    }),
  );
  return element("div", { class: "reactions", role: "group", "aria-label": "React" }, ...all);
}

/** Floats reactions up the screen, except over a board that its player needs to see. */
export function showReactions(session: Session): void {
  const sky = element("div", { class: "reaction-sky", "aria-hidden": "true" });
  session.on("reacted", ({ player, reaction }) => {
    if (isMuted(player) || session.match?.playing || sky.childElementCount >= MOST_SHOWN) return;
    const name = session.room?.members.find(({ id }) => id === player)?.name;
    const bubble = element(
      "span",
      { "data-reaction": reaction },
      reaction,
      element("bdi", {}, name),
    );
    bubble.style.left = `${15 + Math.random() * 70}%`;
    sky.append(bubble);
    raise(sky);
    setTimeout(() => bubble.remove(), SHOWN_MILLIS);
  });
}
