// On every page: sends what is waiting, and says so while it cannot.

import * as queue from "./queue.js";

const notice = document.getElementById("unsent");

queue.events.addEventListener("change", () => {
  const elsewhere = queue.saves().find(({ match }) => match !== location.pathname && queue.stuck.has(match));
  notice.hidden = !elsewhere;
  if (elsewhere) notice.firstChild.href = elsewhere.match;
});

// The match page starts the queue itself, once it is listening for the answers.
if (!document.getElementById("live")) queue.send();

navigator.serviceWorker?.register("/worker.js").catch(() => {});

document.addEventListener("click", ({ target }) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && !menu.contains(target)) menu.open = false;
});

// Whoever leaves takes the matches that were kept for offline use along.
document.addEventListener("submit", ({ target }) => {
  const address = target.getAttribute("action") ?? location.pathname;
  if (/\/(sign-out|delete|leave)\/$/.test(address)) window.caches?.delete("wippen");
});
