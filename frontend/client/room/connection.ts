/** Tells the player when the line is down, for a moment or for good. */
import type { Close } from "../generated/protocol";
import { button, link } from "../kit/controls";
import { element } from "../kit/dom";
import type { Session } from "../net/session";
import { raise, toast } from "./toasts";

/** A heading, and the label of a button that loads the page again, where that can help. */
type Farewell = [heading: string, again?: string];
type FinalCode = Close[Exclude<keyof Close, "RECONNECT" | "STORE_AWAY" | "SILENT">];

const FAREWELLS: Record<FinalCode, Farewell> = {
  4100: ["This page is out of date", "Reload"],
  4101: ["That was too much to send", "Rejoin"],
  4102: ["That was too fast", "Rejoin"],
  4103: ["Who's playing?", "Reload"],
  4104: ["Nothing to play here"],
  4105: ["This room is full", "Try again"],
  4106: ["This room is locked", "Try again"],
  4107: ["Playing in another tab", "Play here instead"],
  4108: ["You were removed"],
  4109: ["You left the room", "Rejoin"],
  4110: ["The arcade is full", "Try again"],
  4111: ["Too many at once", "Try again"],
  4112: ["This room has closed"],
};

const LOST: Farewell = ["Disconnected", "Reload"];

/** `comfort` says what is kept for the player while the line is down. */
export function reportConnection(session: Session, comfort?: string): void {
  const detail = comfort && element("small", {}, comfort);
  const words = element("p", { class: "toast", role: "alert" }, "Reconnecting…", detail);
  const banner = element("div", { class: "toasts", "data-reconnecting": true }, words);
  session.on("notice", toast);
  session.on("dropped", () => raise(banner));
  session.on("welcome", () => banner.remove());
  session.on("closed", (code, reason) => bidFarewell(FAREWELLS[code as FinalCode] ?? LOST, reason));
  // A browser remembers that a script failed to load, so only a reload fetches it again.
  window.addEventListener("vite:preloadError", () =>
    bidFarewell(LOST, "Part of the game did not load."),
  );
}

function bidFarewell([heading, again]: Farewell, reason: string): void {
  const title = element("h1", { tabindex: -1 }, heading);
  const page = element(
    "main",
    { class: "farewell stack narrow" },
    element("img", { src: "/static/logo.svg", alt: "", width: 88, height: 88 }),
    title,
    element("p", { class: "muted", role: "alert" }, reason.replace(`${heading}.`, "")),
    element(
      "div",
      { class: "row" },
      again && button("primary", again, () => location.reload()),
      link(again ? "" : "primary", "All games", "/"),
    ),
  );
  document.body.replaceChildren(page);
  title.focus();
}
