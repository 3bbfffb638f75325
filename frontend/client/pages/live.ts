/** Keeps an open board current, and an account in touch with its friends. */
import { type Circle, followFriends } from "../community/friends";
import { followStandings, revealChosenTabs } from "../community/standings";

/** As in frontend/news.py. */
interface News {
  version: number;
  circle: Circle | null;
}

const FIRST_FINAL_CODE = 4100;
const RETRY_MILLIS = 4000;

const standings = document.querySelector<HTMLElement>("[data-standings]");
const presence = document.querySelector<HTMLElement>("[data-presence]");
const showVersion = standings && followStandings(standings);
const showCircle = presence && followFriends(presence);

function listen(): void {
  const { standings: board = "", period = "" } = standings?.dataset ?? {};
  const origin = location.origin.replace(/^http/, "ws");
  const socket = new WebSocket(`${origin}/ws/live/?${new URLSearchParams({ board, period })}`);
  socket.onmessage = (event) => {
    const { version, circle }: News = JSON.parse(event.data);
    document.body.toggleAttribute("data-live", true);
    showVersion?.(version);
    if (circle) showCircle?.(circle);
  };
  socket.onclose = ({ code }) => {
    document.body.toggleAttribute("data-live", false);
    if (code < FIRST_FINAL_CODE) setTimeout(listen, RETRY_MILLIS * (0.5 + Math.random()));
  };
}

revealChosenTabs();
listen();
