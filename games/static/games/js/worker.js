// Without a network, opens a page that `screen/offline.js` has kept, which then draws from storage.

const PATIENCE = 5000;
const SCREEN = /^\/(play\/|(c\/[^/]+\/)(matches\/(new|[0-9a-f-]{36})\/|evenings\/\d+\/table\/)?)?$/;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(forgetClubs()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname: path, searchParams } = new URL(request.url);
  if (request.method !== "GET") return;
  if (path.startsWith("/static/")) {
    const kept = caches.match(request, { ignoreVary: true });
    event.respondWith(kept.then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && SCREEN.test(path)) {
    event.respondWith(reopen(request, path));
  } else if (request.mode === "navigate" && path.startsWith("/language/")) {
    // The page stays in its language rather than go.
    const back = new URL(searchParams.get("next") ?? "/", request.url);
    const stay = () => Response.redirect(back.origin === location.origin ? back : "/");
    event.respondWith(fetch(request).catch(stay));
  }
});

async function keptPages() {
  const requests = await (await caches.open("wippen")).keys();
  const paths = requests.map(({ url }) => new URL(url).pathname);
  return paths.filter((path) => !path.startsWith("/static/"));
}

async function forgetClubs() {
  const cache = await caches.open("wippen");
  for (const path of await keptPages()) if (path.startsWith("/c/")) await cache.delete(path);
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function reopen(request, path) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  const pages = await keptPages();
  const last = pages.at(-1);
  if (!last) return fresh;
  if (path === "/") return Response.redirect(last);
  // Version 1 kept a page for each match. Any page that is kept now can draw every match.
  const page = [path, SCREEN.exec(path)?.[2]].find((own) => own && pages.includes(own));
  const stand = page ?? pages.filter((other) => !other.includes("/matches/")).at(-1);
  return (stand && (await caches.match(stand))) || fresh;
}
