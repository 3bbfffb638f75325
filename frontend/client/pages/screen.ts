/** A room on a television: how to join and who is here, then every board, then the standings. */
import { loadToPlay } from "../games/load";
import { iconButton } from "../kit/controls";
import { pageData, part } from "../kit/dom";
import { Session } from "../net/session";
import { Socket } from "../net/socket";
import { keepAwake } from "../room/awake";
import { Boards } from "../room/boards";
import { reportConnection } from "../room/connection";
import { drawInterval } from "../room/interval";
import { onRoomChange } from "../room/next";
import { showReactions } from "../room/reactions";
import { Stage } from "../room/stage";
import { Wall } from "../room/wall";
import "../room/screen.css";

const session = new Session((receiver) => new Socket(() => pageData("socket"), receiver));
const stage = new Stage(session, part("join-hint"), [], (game, thumbnail, slots, match) =>
  match.shared
    ? new Boards(game, thumbnail, { ...slots, watching: () => slots.watching(null) }, match)
    : new Wall(thumbnail, slots),
);
const interval = part("interval");
const fillScreen = () => void document.documentElement.requestFullscreen();

interval.after(stage.element);
if (document.fullscreenEnabled)
  part("join").append(iconButton("expand", "Fill the screen", fillScreen));
reportConnection(session);
showReactions(session);
onRoomChange(session, draw);
stage.on("ended", showInterval);
session.on("results", draw);
session.on("room", ({ choice }) => void loadToPlay(choice.game));
session.on("sync", (match) => {
  if (match.over) return showInterval();
  interval.hidden = true;
  void stage.show();
});

function showInterval(): void {
  stage.hide();
  draw();
}

function draw(): void {
  if (!session.room || !stage.element.hidden || !interval.isConnected) return;
  interval.hidden = false;
  keepAwake(true);
  drawInterval(session, session.room);
}
