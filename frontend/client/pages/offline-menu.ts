/** The games on this device, with their bests. It also stands in for a page that is out of reach. */
import "../offline/menu.css";
import type { Measure, Standing } from "../generated/protocol";
import { part } from "../kit/dom";
import { offerOfflinePlay } from "../offline/panel";
import { allKept } from "../offline/storage";
import { measureText } from "../room/format";

const RETRY_UNTIL = "blockyard.retry-until";
const RETRYING_MILLIS = 10_000;
const RETRY_MILLIS = 2000;
const standingIn = location.pathname !== "/offline/";

part("unreachable").hidden = !standingIn;
if (standingIn) returnWhenOnline();
// Also on coming back from a game, when the browser shows this page as it was left.
window.addEventListener("pageshow", showBests);
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
}
offerOfflinePlay();

/** A browser says that it is online a moment before anything gets through, so this tries again. */
function returnWhenOnline(): void {
  window.addEventListener("online", () => {
    sessionStorage.setItem(RETRY_UNTIL, String(Date.now() + RETRYING_MILLIS));
    location.reload();
  });
  const retrying = navigator.onLine && Date.now() < Number(sessionStorage.getItem(RETRY_UNTIL));
  if (retrying) setTimeout(() => location.reload(), RETRY_MILLIS);
}

function showBests(): void {
  const kept = allKept();
  for (const slot of document.querySelectorAll<HTMLElement>("[data-best]")) {
    const best = kept[slot.dataset.best ?? ""];
    if (!best) continue;
    const measure = slot.dataset as unknown as Measure;
    const figure = measureText(measure, (JSON.parse(best) as Standing).score);
    const named = measure.unit === "count" && measure.label !== "Score";
    slot.textContent = `Offline best: ${figure} ${named ? measure.label.toLowerCase() : ""}`;
  }
}
