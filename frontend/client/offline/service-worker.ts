/**
 * Keeps the offline games on this device. It stores the files that the server lists and nothing
 * else, so no page that a player has merely visited is ever kept.
 */
/// <reference lib="webworker" />
import type { CacheName, Progress } from "./copy";

interface Download {
  url: string;
  size: number;
  digest: string;
}

declare const self: ServiceWorkerGlobalScope;
/** The server writes it in above this script. */
declare const RELEASE: Download[];

const CACHE: CacheName = "blockyard-offline";
const MENU = "/offline/";
const HOME_PATIENCE_MILLIS = 8000;
/** What a proxy says when the server behind it is down. */
const GATEWAY_FAILURES = [502, 504];

const byPath = new Map(RELEASE.map((file) => [file.url, file]));
const pages = new BroadcastChannel(CACHE);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (/^\/(static|offline)\//.test(url.pathname)) event.respondWith(keptFirst(request, url));
  else if (request.mode === "navigate") event.respondWith(networkFirst(request, url));
  if (url.pathname === "/" || url.pathname === MENU) event.waitUntil(tidy());
});

/** A file is kept under its digest, so releases share what is unchanged and never mix the rest. */
function keyOf({ url, digest }: Download): string {
  return `${location.origin}${url}?${digest}`;
}

/** The release before goes on serving until this one is whole. A second try resumes the first. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = RELEASE.filter((file) => !kept.has(keyOf(file)));
  const sizeOf = (files: Download[]) => files.reduce((sum, file) => sum + file.size, 0);
  const total = sizeOf(RELEASE);
  let done = total - sizeOf(missing);
  const advance = (bytes: number) => {
    done += bytes;
    tell({ done, total });
  };
  const keep = async (file: Download) => cache.put(keyOf(file), await download(file, advance));
  // The menu comes last, so that a page which finds it knows that the copy is whole.
  const rest = missing.filter((file) => file.url !== MENU);
  for (const batch of [rest, missing.filter((file) => file.url === MENU)]) {
    const results = await Promise.allSettled(batch.map(keep));
    const failed = results.find((result) => result.status === "rejected");
    if (failed) {
      tell({ failure: failed.reason.name === "QuotaExceededError" ? "storage" : "network" });
      throw failed.reason;
    }
  }
  await self.skipWaiting();
}

async function download(file: Download, advance: (bytes: number) => void): Promise<Response> {
  const response = await fetch(file.url, { credentials: "omit", cache: "no-store" });
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, onward) {
      advance(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const content = await new Response(response.clone().body?.pipeThrough(counter)).arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
  if (digest.map((byte) => byte.toString(16).padStart(2, "0")).join("") !== file.digest) {
    throw new Error(`${file.url} is not the file that this release lists`);
  }
  return response;
}

function tell(progress: Progress): void {
  pages.postMessage(progress);
}

async function activate(): Promise<void> {
  await self.clients.claim();
  await tidy();
}

/** Drops other releases' files, unless an open game or a download under way may need them. */
async function tidy(): Promise<void> {
  const cache = await caches.open(CACHE);
  const wanted = new Set(RELEASE.map(keyOf));
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  const open = await self.clients.matchAll();
  const playing = open.some(({ url }) => /^\/offline\/./.test(new URL(url).pathname));
  if (playing || self.registration.installing || self.registration.waiting) return;
  await Promise.all(stale.map((request) => cache.delete(request)));
}

async function keptFirst(request: Request, url: URL): Promise<Response> {
  const response = await kept(url.pathname);
  if (response) return response;
  return request.mode === "navigate" ? networkFirst(request, url) : fetch(request);
}

/** A path that this release does not list may belong to a page of the one before. */
function kept(path: string): Promise<Response | undefined> {
  const file = byPath.get(path);
  const options = { cacheName: CACHE, ignoreVary: true, ignoreSearch: !file };
  return caches.match(file ? keyOf(file) : path, options);
}

async function networkFirst(request: Request, url: URL): Promise<Response> {
  const attempts: Promise<Response | undefined>[] = [fetch(request).catch(() => undefined)];
  // The installed app opens at the home page, and must not hang on a network that carries nothing.
  if (url.pathname === "/") {
    attempts.push(new Promise((giveUp) => setTimeout(giveUp, HOME_PATIENCE_MILLIS)));
  }
  const response = await Promise.race(attempts);
  if (response && !GATEWAY_FAILURES.includes(response.status)) return response;
  return (await standIn(url)) ?? response ?? Response.error();
}

/** A game goes on as its offline twin. Any other page shows the menu, and keeps its address. */
async function standIn({ pathname, search, searchParams }: URL): Promise<Response | undefined> {
  const twin = pathname.replace(/^\/play\//, MENU);
  const playable = twin !== pathname && byPath.has(twin) && !searchParams.has("challenge");
  return playable ? Response.redirect(twin + search) : kept(MENU);
}
