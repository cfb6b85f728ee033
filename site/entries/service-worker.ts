// Keeps one whole release, and answers from it. A new release has a new sw.js, whose cache takes
// over only once it is complete.

import { type Answers, cacheNameOf, type Question } from "./offline-questions";

// TypeScript cannot load its worker and DOM declarations into one project.
type LifecycleEvent = { waitUntil(work: Promise<unknown>): void };
type FetchEvent = LifecycleEvent & {
  request: Request;
  respondWith(response: Promise<Response>): void;
};
type QuestionEvent = LifecycleEvent & { data: Question; ports: [MessagePort] };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LifecycleEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(type: "message", listener: (event: QuestionEvent) => void): void;
};

const root = self.registration.scope;
const cachePrefix = cacheNameOf(root, "");
const cacheName = cacheNameOf(root, RELEASE);

/** Checked by the release's name, not by a digest, because some hosts rewrite HTML. */
async function fetchDocument(path: string): Promise<[string, Response]> {
  const response = await fetch(path, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE)) throw new Error(`${path} is not from release ${RELEASE}`);
  // The host's own headers, such as X-Frame-Options, stay. These two described the bytes as sent.
  const headers = new Headers(response.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  headers.set("Content-Type", "text/html; charset=utf-8");
  // A new Response, because a browser will not show one that came by a redirect.
  return [path, new Response(html, { headers })];
}

async function fetchResource([path, integrity]: [string, string]): Promise<[string, Response]> {
  const cache = path.startsWith("assets/") ? "force-cache" : "no-cache";
  // The browser's copy saves a second download, unless it is the error of a half-done upload.
  const response = await fetch(path, { integrity, cache }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  return [path, response];
}

/** Fails, and leaves the old release in place, if a host holds parts of two. */
async function install(): Promise<void> {
  const files = await Promise.all([
    ...DOCUMENTS.map(fetchDocument),
    ...Object.entries(RESOURCES).map(fetchResource),
  ]);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  // A page that is open already has all its files, so it need not be waited for.
  await self.skipWaiting();
}

/** Another app on this origin may have cleared the caches. With no network, a later visit tries. */
async function refill(): Promise<boolean> {
  if (await caches.has(cacheName)) return true;
  return install().then(
    () => true,
    () => false,
  );
}

async function fetchSingleFile(): Promise<Blob | undefined> {
  const response = await fetch("idloupe.html");
  return response.ok ? response.blob() : undefined;
}

const answerers: { [Asked in Question]: () => Promise<Answers[Asked]> } = {
  isKept: refill,
  singleFile: () => fetchSingleFile().catch(() => undefined),
};

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

const kept = (url: string) => caches.match(url, { cacheName, ignoreVary: true });

async function notFound(url: string): Promise<Response> {
  const [folder] = url.slice(root.length).split("/");
  const page = (await kept(`${root}${folder}/404.html`)) ?? (await kept(`${root}404.html`));
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  const response = await kept(url);
  if (response) return response;
  if (request.mode !== "navigate") return fetch(request);
  if (await kept(`${url}/`)) return Response.redirect(`${url}/`);
  return fetch(request).catch(() => notFound(url));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if ((method === "GET" || method === "HEAD") && url.startsWith(root)) {
    event.respondWith(answer(event.request));
  }
});
self.addEventListener("message", (event) => {
  const [page] = event.ports;
  event.waitUntil(answerers[event.data]().then((reply) => page.postMessage(reply)));
});
