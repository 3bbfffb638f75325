/** Solo play. */
import { iconButton } from "../kit/controls";
import { element, pageData } from "../kit/dom";
import { icon } from "../kit/icons";
import { Modal } from "../kit/modal";
import { Session } from "../net/session";
import { Socket } from "../net/socket";
import { reportConnection } from "../room/connection";
import { Pausing } from "../room/pause";
import { soloResults } from "../room/solo-results";
import { Stage } from "../room/stage";

const address = new URL(location.href);
const session = new Session((receiver) => new Socket(socketPath, receiver));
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
reportConnection(session);
stage.on("ended", (match) => results.show(...soloResults(match, restart)));
session.on("sync", (match) => {
  if (!match.over) results.close();
  if (match.sync.level) rememberLevel(match.sync.level.slug);
  void stage.show();
  stage.focus();
});

function socketPath(): string {
  const query = [...address.searchParams].filter(([name]) => ["level", "challenge"].includes(name));
  return `${pageData<string>("socket")}?${new URLSearchParams(query)}`;
}

function restart(level?: string): void {
  session.send({ type: "restart", level: level ?? null });
}

/** Keeps the level in the page's address, so that a reload comes back to it. */
function rememberLevel(slug: string): void {
  if (address.searchParams.has("challenge")) return;
  address.searchParams.set("level", slug);
  history.replaceState(null, "", address);
}
