// What is fetched ahead and kept, so that the table can go on when the network does not.

/** @import {Roster} from "../model/types.js" */
import { clubOf } from "../model/saves.js";
import { change, phone } from "../phone.js";
import { ask } from "../sending.js";
import { isRefused } from "../store.js";
import { all } from "./kit.js";

const canReopen = "serviceWorker" in navigator && "caches" in window;
let hasAsked = false;

/**
 * What to tell the user of how safe their scores are.
 * @param {boolean} isOwn
 */
export function keeping(isOwn) {
  const needsNetwork = !canReopen && (isOwn || !isRefused());
  return { template: "keeping", keeping: { refused: isRefused(), needsNetwork } };
}

/** Firefox asks its user, so this waits until the phone holds something that the server lacks. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** @type {(club: string) => Promise<Roster | undefined>} */
export async function fetchRoster(club) {
  try {
    const roster = JSON.parse((await ask(`${club}matches/new/`)).text);
    if (roster.names) change({ ...phone, rosters: { ...phone.rosters, [club]: roster } });
    return roster;
  } catch {
    return undefined;
  }
}

/**
 * Keeps this page without its match, and its files, for `worker.js`. It costs no second download.
 * @param {Element} page A copy of the document as the server sent it.
 */
export async function keepForOffline(page) {
  if (!canReopen) return;
  for (const part of all("#live > *, main > .notice[role=status]", page)) part.remove();
  // Only the server can say what the policy is, and this fails when the page is itself a kept one.
  const { headers: sent } = await fetch("/worker.js", { cache: "no-store" });
  const policy = sent.get("Content-Security-Policy");
  if (!policy) return;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };

  const cache = await caches.open("wippen");
  const root = new URL("../../..", import.meta.url).href;
  const kept = (await cache.keys()).map(({ url }) => url);
  const files = all("script[src], link[rel=stylesheet], link[rel=icon]", page)
    .map((link) => new URL(link.getAttribute("src") ?? link.getAttribute("href") ?? "", root).href)
    .filter((file) => !kept.includes(file));
  // `site.js` imports this one.
  const store = new URL("../store.js", import.meta.url).href;
  await cache.addAll(kept.includes(store) ? files : [...files, store]);
  // The pages of an older release would miss their files.
  const isOutdated = kept.some((url) => url.includes("/static/") && !url.startsWith(root));
  const outdated = isOutdated ? kept.filter((url) => !url.startsWith(root)) : [];
  await Promise.all(outdated.map((url) => cache.delete(url)));
  const html = `<!doctype html>${page.outerHTML}`;
  await cache.put(clubOf(location.pathname), new Response(html, { headers }));
}
