// Puts the server's answers on the match page, and asks for news while nothing is being saved.

import { keepForOffline } from "./offline.js";
import * as queue from "./queue.js";

const POLL = 2000;

export const events = new EventTarget();
export const turn = () => document.getElementById("turn").dataset;
let swaps = 0;
let polling = false;

// Each element of the answer takes the place of the one with its id.
export function swap(html, detail = {}) {
  const answer = document.createElement("template");
  answer.innerHTML = html;
  const live = document.getElementById("live");
  const open = [...live.querySelectorAll("details[open][id]")].map((details) => details.id);
  const focused = live.contains(document.activeElement) ? document.activeElement : null;
  swaps += 1;
  for (const part of [...answer.content.children]) {
    document.getElementById(part.id).replaceWith(part);
    window.htmx?.process(part);
  }
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  if (turn().url !== location.pathname) history.pushState(null, "", turn().url);
  else if (location.search) history.replaceState(null, "", turn().url);
  events.dispatchEvent(new CustomEvent("swap", { detail }));
  keepForOffline(turn().url);
  if (focused && !focused.isConnected) refocus(focused);
}

function refocus(old) {
  const form = old.form?.getAttribute("id");
  const twin = old.name && old.tagName !== "BUTTON" && `#${form} [name="${old.name}"]`;
  const ticks = twin && old.type !== "text" && old.type !== "textarea" ? `[value="${old.value}"]` : "";
  const candidates = [
    old.id && `#${CSS.escape(old.id)}`,
    twin && twin + ticks,
    ["tapped", "opening"].includes(form) && "#played input:enabled",
    "#now",
  ];
  for (const selector of candidates.filter(Boolean)) {
    const found = document.querySelector(selector);
    found?.focus({ preventScroll: true });
    if (found && document.activeElement === found) return;
  }
}

export async function poll({ anew = false } = {}) {
  const { url, version } = turn();
  if ((polling && !anew) || document.hidden || queue.saves(url).length) return;
  const seen = swaps;
  polling = true;
  try {
    const address = `${url}poll/?version=${anew ? "" : version}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(4 * POLL) });
    document.getElementById("shut-out").hidden = response.status !== 404;
    const html = response.headers.has("Wippen-Outcome") && (await response.text());
    if (html && seen === swaps && !queue.saves(url).length) swap(html);
  } catch {
    // The next poll will try again.
  } finally {
    polling = false;
  }
}

setInterval(poll, POLL);
addEventListener("storage", () => poll());
document.addEventListener("visibilitychange", () => poll());
addEventListener("popstate", () => location.pathname !== turn().url && location.reload());
