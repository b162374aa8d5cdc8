/**
 * Keeps the whole site for use offline. Each version has a cache of its own, and takes over only when no tab
 * shows an older one or the user asks, so a tab never sees files of two versions.
 */

import type { FromPage } from "./messages";

// Filled in by build/offline.ts.
declare const VERSION: string;
declare const FILES: string[];

// The types of a service worker cannot be loaded beside the page's, so the few that are used stand here.
interface WorkerEvent extends MessageEvent<FromPage> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(query: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const SCOPE = new URL(self.registration.scope);
const CACHE_PREFIX = `berger ${SCOPE.pathname} `;
const CACHE = CACHE_PREFIX + VERSION;
const PAGE = "index.html";
/** As with `berger serve`: the server is at hand, and the port may be another program's tomorrow. */
const SERVER_COMES_FIRST = ["127.0.0.1", "localhost"].includes(SCOPE.hostname) && SCOPE.pathname === "/";

/** A hash is in the name, so the file is the same in every version that has it. */
const isNamedByContent = (path: string) => /^(assets|engine)\//.test(path);

async function download(path: string): Promise<Response> {
  const response = await fetch(isNamedByContent(path) ? path : `${path}?version=${VERSION}`);
  const type = response.headers.get("Content-Type") ?? "";
  const body = await response.blob();
  const isStrayPage = type.includes("html") && !path.endsWith(".html");
  const isOtherVersion = path === PAGE && !(await body.text()).includes(VERSION);
  if (!response.ok || isStrayPage || isOtherVersion) throw new Error(`${path} is not of version ${VERSION}`);
  // A new response, since a browser will not navigate to one that remembers a redirect.
  return new Response(body, { headers: { "Content-Type": type } });
}

/** Takes up where a broken attempt stopped. */
async function cacheEverything(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of FILES) {
    if (await cache.match(path)) continue;
    const kept = isNamedByContent(path) ? await caches.match(path) : undefined;
    await cache.put(path, kept ?? (await download(path)));
  }
}

/** Not while another tab may need an older cache, or a newer version is filling its own. */
async function dropOtherVersions(): Promise<void> {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => url.startsWith(SCOPE.href));
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function respond(request: Request, path: string): Promise<Response> {
  if (isNamedByContent(path)) return (await caches.match(path)) ?? fetch(request);
  const fresh = SERVER_COMES_FIRST ? await fetch(request).catch(() => undefined) : undefined;
  return fresh ?? (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(cacheEverything()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE.href)) return;
  const path = new URL(url).pathname.slice(SCOPE.pathname.length).replace(/(^|\/)$/, `$1${PAGE}`);
  if (isNamedByContent(path) || FILES.includes(path)) event.respondWith(respond(event.request, path));
});

self.addEventListener("message", (event) => {
  const message = event.data;
  event.ports[0]?.postMessage(VERSION);
  if (message.kind === "take-over") {
    event.waitUntil(self.skipWaiting());
  } else if (message.version === VERSION) {
    // A browser short of space may have dropped files, and caching again brings them back.
    event.waitUntil(self.skipWaiting().then(cacheEverything).then(dropOtherVersions));
  }
});
