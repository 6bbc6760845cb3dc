// Keeps the match page as it now stands, for the worker to show when there is no network.

let timer;

export function keepForOffline(url) {
  if (!window.caches || document.getElementById("turn").dataset.filled) return;
  clearTimeout(timer);
  timer = setTimeout(() => keep(url).catch(() => {}));
}

async function keep(url) {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll("main > .notice:not(#unsent)").forEach((notice) => notice.remove());
  const cache = await caches.open("wippen");
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:",
  };
  await cache.put(url, new Response(`<!doctype html>${page.outerHTML}`, { headers }));

  const root = new URL("../..", import.meta.url).href;
  const kept = (await cache.keys()).map((request) => request.url);
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  await cache.addAll([...new Set(loaded)].filter((file) => file.startsWith(root) && !kept.includes(file)));

  // A page of an older release would miss its files, and only the last few matches are of use.
  const isFile = (address) => new URL(address).pathname.startsWith("/static/");
  const outdated = kept.filter((address) => isFile(address) && !address.startsWith(root));
  const pages = kept.filter((address) => !isFile(address)).slice(0, outdated.length ? -1 : -5);
  await Promise.all([...outdated, ...pages].map((address) => cache.delete(address)));
}
