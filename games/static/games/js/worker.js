// Without a network, shows the match pages that `offline.js` has kept.

const PATIENCE = 5000;
const MATCH = /^\/c\/[^/]+\/matches\/[0-9a-f-]{36}\/$/;
const HOME = /^\/(c\/[^/]+\/)?$/;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (path.startsWith("/static/")) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === "navigate" && (MATCH.test(path) || HOME.test(path))) {
    event.respondWith(open(request, path));
  }
});

async function open(request, path) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => null);
  const cache = await caches.open("wippen");
  if (response?.status === 404) await cache.delete(path);
  if (response && response.status < 500) return response;
  if (MATCH.test(path)) return (await cache.match(path)) ?? fresh;
  const pages = (await cache.keys()).map((kept) => new URL(kept.url).pathname);
  const last = pages.findLast((page) => MATCH.test(page) && page.startsWith(path));
  return last ? Response.redirect(last) : fresh;
}
