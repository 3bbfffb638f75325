/** The home page, whose list of public rooms stays fresh. */
import "../site/home.css";
import { part } from "../kit/dom";
import { render } from "../kit/render";
import { offerOfflinePlay } from "../offline/panel";

const REFRESH_MILLIS = 3000;

async function refreshRooms(): Promise<void> {
  const answer = document.hidden ? null : await fetch("/rooms/public/").catch(() => null);
  if (answer?.ok) {
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    render(part("public-rooms"), ...fresh.body.childNodes);
  }
  setTimeout(refreshRooms, REFRESH_MILLIS);
}

offerOfflinePlay();
setTimeout(refreshRooms, REFRESH_MILLIS);
