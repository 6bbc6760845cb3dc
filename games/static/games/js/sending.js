// Sends the saves that wait, in order. A save's key lets the server take it once, however often it goes.

/** @import {Save} from "./model/types.js" */
import { answered, nextToSend, outgoing, requestFor } from "./model/outbox.js";
import { clubOf, idOf, OWN, withSaves } from "./model/saves.js";
import { announce, change, events, phone, reread } from "./phone.js";

const RETRY = 2500;
const PATIENCE = 10_000;
const TURNED_AWAY = [400, 401, 403, 404, 413];

/**
 * Why a match's saves could not be sent, by its address.
 * @type {Map<string, "offline" | "barred">}
 */
export const stuck = new Map();
let isSending = false;
let retry = 0;

export function csrfToken() {
  const { csrfCookie } = document.documentElement.dataset;
  return document.cookie.match(`(?:^|; )${csrfCookie}=([^;]+)`)?.[1] ?? "";
}

/**
 * The patience covers the body too. It throws when no answer comes.
 * @type {(url: string, options?: RequestInit) => Promise<{response: Response, text: string}>}
 */
export async function ask(url, options) {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), PATIENCE);
  try {
    const usual = { headers: { Accept: "application/json" }, signal: control.signal };
    const response = await fetch(url, { ...usual, redirect: "manual", ...options });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

export async function send() {
  if (isSending) return;
  isSending = true;
  clearTimeout(retry);
  const failed = new Set();
  try {
    for (let save = nextToSend(phone, failed); save; save = nextToSend(phone, failed)) {
      const trouble = await deliver(save);
      if (trouble) {
        stuck.set(save.match, trouble);
        failed.add(save.match);
        announce();
      }
    }
  } finally {
    isSending = false;
    if (outgoing(phone).length) retry = setTimeout(send, RETRY);
  }
}

/** @type {(save: Save) => Promise<"offline" | "barred" | undefined>} */
async function deliver(save) {
  reread("saves", save.key);
  if (phone.saves[save.key] !== save) return void announce();
  if (!save.tried) change(withSaves(phone, { ...save, tried: true }));
  const asked = phone;
  try {
    let { response, text } = await post(save);
    if (response.status === 403) {
      // The token may have expired with its cookie, and this brings a new one.
      await ask(`${clubOf(save.match)}matches/new/`);
      ({ response, text } = await post(save));
    }
    // Without this header it may be a sign-in page, or a café's portal.
    if (!response.headers.has("Wippen-Outcome")) {
      const isBarred = response.type === "opaqueredirect" || TURNED_AWAY.includes(response.status);
      return isBarred ? "barred" : "offline";
    }
    const answer = JSON.parse(text);
    stuck.delete(save.match);
    reread("saves", save.key);
    change(answered(phone, asked, save.key, answer, Date.now()));
  } catch {
    return "offline";
  }
}

/** @param {Save} save */
function post(save) {
  const { url, body, headers } = requestFor(save, Date.now());
  const signed = { ...headers, "X-CSRFToken": csrfToken() };
  return ask(url, { method: "POST", body: new URLSearchParams(body), headers: signed });
}

/**
 * Where a match can be opened. The server has no page for one that it does not know, or bars.
 * @param {string} url
 */
export function addressOf(url) {
  const club = clubOf(url);
  if (club === OWN || stuck.get(url) === "barred") return `${OWN}#${idOf(url)}`;
  const isNew = outgoing(phone).some((save) => save.match === url && save.fields.id);
  return isNew && !phone.snapshots[url] ? `${club}matches/new/#${idOf(url)}` : url;
}

/**
 * Keeps the notice at the top of the page up to date, and starts sending.
 * @param {(save: Save) => boolean} isShown Whether the page tells of that save itself.
 */
export function watch(isShown) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("unsent"));
  events.addEventListener("change", () => {
    const saves = outgoing(phone);
    for (const url of stuck.keys())
      if (!saves.some(({ match }) => match === url)) stuck.delete(url);
    const held = saves.find((save) => (save.refusal || stuck.has(save.match)) && !isShown(save));
    notice.hidden = !held;
    if (held) notice.querySelector("a")?.setAttribute("href", addressOf(held.match));
  });
  addEventListener("online", send);
  addEventListener("pageshow", send);
  document.addEventListener("visibilitychange", () => document.hidden || send());
  announce();
  send();
}
