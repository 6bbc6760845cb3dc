// The one `Phone` of this browser. Every change to it is stored, and heard by every tab.
//
// Each snapshot, save and draft has its own place in storage, so two tabs cannot overwrite each other.

/** @import {Phone, Stamp} from "./model/types.js" */
import { OLD_DRAFT, withReleased } from "./model/released.js";
import * as store from "./store.js";

const PREFIXES = {
  snapshots: "match:",
  saves: "queued:",
  drafts: "entry:",
  notes: "note:",
  rosters: "club:",
  moved: "moved:",
};
const PARTS = /** @type {(keyof Phone)[]} */ (Object.keys(PREFIXES));

export const events = new EventTarget();
export let phone = stored();

/** @type {() => Stamp} */
export function stamp() {
  // `crypto.randomUUID` is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { key, now: Date.now() };
}

/**
 * Writes before it removes, so that a page which dies half-way loses nothing.
 * @param {Phone} next
 */
export function change(next) {
  const old = phone;
  const parts = PARTS.filter((part) => next[part] !== old[part]);
  phone = next;
  for (const part of parts) {
    for (const [name, value] of Object.entries(next[part])) {
      if (value !== old[part][name]) store.write(PREFIXES[part] + name, value);
    }
  }
  for (const part of parts) {
    for (const name in old[part]) if (!(name in next[part])) store.remove(PREFIXES[part] + name);
  }
  announce();
}

export const announce = () => events.dispatchEvent(new Event("change"));

/**
 * Another tab may have changed that place, and its event may still be on its way.
 * @type {(part: keyof Phone, name: string) => void}
 */
export function reread(part, name) {
  const value = store.read(PREFIXES[part] + name);
  if (JSON.stringify(value) === JSON.stringify(phone[part][name] ?? null)) return;
  const all = { ...phone[part], [name]: value };
  if (value === null) delete all[name];
  phone = { ...phone, [part]: all };
}

/** @type {() => Phone} */
function stored() {
  /** @param {string} prefix */
  const all = (prefix) =>
    store.names(prefix).map((name) => [name.slice(prefix.length), store.read(name)]);
  const parts = PARTS.map((part) => [
    part,
    Object.fromEntries(all(PREFIXES[part]).filter(([, value]) => value)),
  ]);
  return Object.fromEntries(parts);
}

function takeOverReleased() {
  const saves = store.names("save:").filter(store.read);
  // Until a match is opened, the page that was kept for offline use still reads the old drafts.
  const named = document.getElementById("kit") ? store.names("draft:") : [];
  const drafts = named.filter((name) => OLD_DRAFT.test(name) && store.read(name));
  const known = saves.map(store.read).filter(({ key }) => !phone.saves[key]);
  change(
    withReleased(
      phone,
      known,
      drafts.map((name) => [name, store.read(name)]),
    ),
  );
  if (!store.isRefused()) [...saves, ...drafts].forEach(store.remove);
}

function reload() {
  phone = stored();
  announce();
}

takeOverReleased();

addEventListener("storage", ({ key }) => {
  const name = key?.slice(store.PREFIX.length) ?? "";
  const part = PARTS.find((each) => name.startsWith(PREFIXES[each]));
  if (!key) reload();
  if (!part) return;
  reread(part, name.slice(PREFIXES[part].length));
  announce();
});
// A page that was put aside has heard nothing.
addEventListener("pageshow", ({ persisted }) => persisted && reload());
document.addEventListener("visibilitychange", () => document.hidden || reload());
