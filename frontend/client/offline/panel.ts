/** "Make available offline": starts the service worker's download, and says how it is going. */
import "./panel.css";
import { button } from "../kit/controls";
import { type Child, element, part, setText } from "../kit/dom";
import { render } from "../kit/render";
import type { CacheName, Progress } from "./copy";

type State = "absent" | "downloading" | "ready" | "storage" | "network" | "insecure" | "barred";

const CACHE: CacheName = "blockyard-offline";
const WORDS: Record<State, string> = {
  absent: "Keep every game on this device, with the stock levels and the bots.",
  downloading: "Downloading the games. You can play meanwhile.",
  ready: "Every game is on this device, and stays up to date by itself.",
  storage: "This device has no room for the games. Free some space, and try again.",
  network: "The download stopped. Check your connection, and try again to fetch the rest.",
  insecure:
    "Browsers keep a site for offline play only over HTTPS, and this address is plain HTTP. " +
    "Ask your host for an https:// address.",
  barred: "This browser does not let sites work offline. A private window may be the cause.",
};

const panel = part("offline");
const size = Number(panel.dataset.size);
let fraction = 0;

export function offerOfflinePlay(): void {
  if (!isSecureContext) show("insecure");
  else if (!navigator.serviceWorker) show("barred");
  else follow().catch(() => show("barred"));
}

async function follow(): Promise<void> {
  navigator.serviceWorker.addEventListener("controllerchange", () => show("ready"));
  new BroadcastChannel(CACHE).onmessage = ({ data }: MessageEvent<Progress>) => {
    // An upgrade downloads unseen, since the games are playable all the while.
    if (panel.dataset.state === "ready") return;
    if ("done" in data) fraction = data.done / data.total;
    show("failure" in data ? data.failure : "downloading");
  };
  const registration = await navigator.serviceWorker.getRegistration();
  const menu = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  if (registration && (await caches.match("/offline/", menu))) show("ready");
  else if (registration?.installing) watch(registration);
  else show("absent");
}

function watch({ installing }: ServiceWorkerRegistration): void {
  show("downloading");
  installing?.addEventListener("statechange", () => {
    if (installing.state === "activated") show("ready");
    // A browser ends a download that takes too long, without a word from the worker.
    if (installing.state === "redundant" && panel.dataset.state === "downloading") show("network");
  });
}

function download(): void {
  show("downloading");
  // Otherwise a browser that is short of space may drop the games and the bests unasked.
  void navigator.storage.persist();
  // At the same address, Chromium revives a worker that was just removed and downloads nothing.
  const address = `/service-worker.js?asked=${Date.now()}`;
  navigator.serviceWorker.register(address).then(watch, () => show("network"));
}

async function remove(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  await caches.delete(CACHE);
  fraction = 0;
  show("absent");
}

function show(state: State): void {
  panel.dataset.state = state;
  setText(part("offline-status"), WORDS[state]);
  panel.querySelector("a")?.toggleAttribute("hidden", state !== "ready");
  render(part("offline-controls"), ...controls(state));
}

/** There is one button throughout, so that the keyboard's focus stays on it. */
function controls(state: State): Child[] {
  if (state === "insecure" || state === "barred") return [];
  if (state === "ready") return [button("", `Remove (${megabytes(size)} MB)`, remove)];
  if (state !== "downloading") {
    const label = state === "absent" ? "Make available offline" : "Try again";
    return [button("primary", `${label} (${megabytes(size)} MB)`, download)];
  }
  const count = `${megabytes(fraction * size)} of ${megabytes(size)} MB`;
  return [
    button("", count, () => {}, { "aria-disabled": "true" }),
    element("progress", { value: fraction, "aria-label": "Download" }),
  ];
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
