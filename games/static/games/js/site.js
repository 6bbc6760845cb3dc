// On every page: sends what is waiting, and closes the menu.

import * as store from "./store.js";

const isWaiting = () => store.names("queued:").length + store.names("save:").length > 0;

// A page with the kit sends for itself.
if (!document.getElementById("kit") && isWaiting()) {
  import("./sending.js").then(({ watch }) => watch(() => false));
}

navigator.serviceWorker?.register("/worker.js").catch(() => {});

document.addEventListener("click", ({ target }) => {
  const menu = document.querySelector(".menu[open]");
  if (!menu?.contains(/** @type {Node} */ (target))) menu?.removeAttribute("open");
});

// Whoever leaves takes their clubs' matches along, but for those that a save still needs.
document.addEventListener("submit", ({ target }) => {
  const address = /** @type {Element} */ (target).getAttribute("action") ?? location.pathname;
  if (!/\/(sign-out|delete|leave)\/$/.test(address)) return;
  const needed = store.names("queued:").flatMap((name) => {
    const { match, previous } = store.read(name) ?? {};
    return [`match:${match}`, `match:${previous}`];
  });
  for (const name of [...store.names("match:"), ...store.names("club:")]) {
    if (!needed.includes(name)) store.remove(name);
  }
  navigator.serviceWorker?.controller?.postMessage("forget");
});
