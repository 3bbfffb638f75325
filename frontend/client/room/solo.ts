/** The screen of someone who plays alone, wherever the rules run. */
import { iconButton } from "../kit/controls";
import { type Child, element } from "../kit/dom";
import { icon } from "../kit/icons";
import { Modal } from "../kit/modal";
import type { LiveMatch } from "../net/match";
import { Session } from "../net/session";
import type { Connect } from "../net/transport";
import { reportConnection } from "./connection";
import { Pausing } from "./pause";
import { soloResults } from "./solo-results";
import { Stage } from "./stage";

export type Results = (match: LiveMatch, restart: (level?: string) => void) => Child[];

export function playSolo(connect: Connect, resultsOf: Results = soloResults): void {
  const session = new Session(connect);
  const restart = (level?: string) => session.send({ type: "restart", level: level ?? null });
  const home = element(
    "a",
    { class: "button quiet square", href: "/", "aria-label": "All games" },
    icon("home"),
  );
  const stage: Stage = new Stage(session, home, [
    iconButton("restart", "Start again", () => restart()),
    iconButton("pause", "Pause", () => pausing.pause()),
  ]);
  const pausing = new Pausing(session, stage);
  const results = new Modal(stage.element, { "aria-label": "Results", "data-results": true });

  document.querySelector("main")?.append(stage.element);
  reportConnection(session, "Your game is safe.");
  stage.on("ended", (match) => results.show(...resultsOf(match, restart)));
  session.on("sync", (match) => {
    if (!match.over) results.close();
    if (match.sync.level) rememberLevel(match.sync.level.slug);
    void stage.show();
    stage.focus();
  });
}

/** Keeps the level in the page's address, so that a reload comes back to it. */
function rememberLevel(slug: string): void {
  const address = new URL(location.href);
  if (address.searchParams.has("challenge")) return;
  address.searchParams.set("level", slug);
  history.replaceState(null, "", address);
}
