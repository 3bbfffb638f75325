import { render } from "../kit/render";

const RETRY_MILLIS = 5000;

/** Returns what to call with each version of the board that the server announces. */
export function followStandings(standings: HTMLElement): (version: number) => void {
  let shown = Number(standings.dataset.version);
  let latest = shown;
  let reading = false;

  async function catchUp(): Promise<void> {
    if (reading || document.hidden || shown === latest) return;
    reading = true;
    const wanted = latest;
    const fresh = await readAgain();
    reading = false;
    if (!fresh) return void setTimeout(catchUp, RETRY_MILLIS);
    shown = wanted;
    render(standings, ...fresh.children);
    await catchUp();
  }

  document.addEventListener("visibilitychange", catchUp);
  return (version) => {
    latest = version;
    void catchUp();
  };
}

async function readAgain(): Promise<Element | null> {
  const page = await fetch(location.href)
    .then((response) => response.text())
    .catch(() => "");
  return new DOMParser().parseFromString(page, "text/html").querySelector("[data-standings]");
}

/** On a phone the tabs scroll sideways, and the chosen one may start out of sight. */
export function revealChosenTabs(): void {
  for (const tab of document.querySelectorAll(".sideways > [aria-current]")) {
    const { left, width } = tab.getBoundingClientRect();
    tab.parentElement?.scrollBy(left + width / 2 - innerWidth / 2, 0);
  }
}
