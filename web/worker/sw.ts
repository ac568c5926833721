import type { GameInfo } from "../../packages/match/index.ts";
import { BASE } from "../src/platform/base.ts";
import { renewPush } from "./renew-push.ts";

/** The build supplies these: a name for the release, and every file of it. */
declare const RELEASE: { name: string; files: string[] };

// TypeScript can't load the types of a page and of a worker together, so this names the little that is used.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
interface WorkerEvents {
  install: Extendable;
  activate: Extendable;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: Extendable & {
    data: { json(): { title: string; body: string; url: string; tag: string; waiting?: number } } | null;
  };
  pushsubscriptionchange: Extendable;
  notificationclick: Extendable & { notification: Notification };
}
declare const self: {
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
};

const SHELL = `${BASE}/index.html`;
const CACHE = RELEASE.name + BASE;
const GAMES = `${BASE}/api/v1/games`;
const PATIENCE_MS = 3_000;

self.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(RELEASE.files.map((path) => BASE + path)))
      .then(() => storeBoards().catch(() => {}))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith(`${BASE}/api/v1/boards/`)) event.respondWith(board(pathname));
  else if (/^\/(api\/|reference)/.test(pathname.slice(BASE.length))) return;
  else if (request.mode === "navigate") event.respondWith(newestPage(request));
  else event.respondWith(stored(pathname).then((response) => response ?? fetch(request)));
});

self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, url, tag, waiting } = event.data.json();
  if (waiting !== undefined) navigator.setAppBadge?.(waiting).catch(() => {});
  // Safari ends the subscription of a site that takes a push and shows nothing, so even an open match notifies.
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag,
      icon: `${BASE}/icon-192.png`,
      data: url,
      renotify: !!tag,
    } as NotificationOptions),
  );
});

self.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(renewPush(self.registration.pushManager));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showMatch(event.notification.data));
});

/** The release before this one stays, since a tab that is still open may yet load one of its panels. */
async function dropOldReleases(): Promise<void> {
  // Under a path, the host's other sites have caches here too.
  const older = (await caches.keys()).filter(
    (name) => name !== CACHE && name.slice(RELEASE.name.length) === BASE,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function stored(path: string): Promise<Response | undefined> {
  const options = { ignoreVary: true };
  return (await caches.match(path, { ...options, cacheName: CACHE })) ?? caches.match(path, options);
}

/** A page that an older release left may open offline before it has a list of its own. */
async function storeBoards(): Promise<void> {
  const response = await fetch(GAMES);
  const { games }: { games: GameInfo[] } = await response.clone().json();
  if (games) await (await caches.open(CACHE)).put(GAMES, response);
  await Promise.all(games.map((game) => game.board && board(game.board)));
}

/** A board's address changes with its text, so one that is stored is never out of date. */
async function board(path: string): Promise<Response> {
  const response = (await stored(path)) ?? (await fetch(path));
  if (response.ok) await (await caches.open(CACHE)).put(path, response.clone()).catch(() => {});
  return response;
}

/** The server's page, so that a new release shows on the next load. The stored one stands in for a slow or absent server. */
async function newestPage(request: Request): Promise<Response> {
  const served = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([served, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await stored(SHELL)) ?? served);
}

/** The seat is stored under this origin, whichever of a store's servers sent the link. */
async function showMatch(link: string): Promise<unknown> {
  const { pathname } = new URL(link, location.origin);
  const tab = (await self.clients.matchAll()).find(({ url }) => new URL(url).pathname === pathname);
  return tab ? tab.focus() : self.clients.openWindow(pathname);
}
