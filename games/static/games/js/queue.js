// Saves that have not been acknowledged, kept on the phone and sent in order.
//
// A save is { key, order, match, fields, says, tried }. Each has its own place in storage, so that
// two tabs cannot overwrite each other's, and its key lets the server take it once however often
// it is sent.

import * as store from "./store.js";

const RETRY = 2500;
const PATIENCE = 10000;

export const events = new EventTarget();
// Why a match's saves are stuck, by its address: "offline", "barred" or "refused".
export const stuck = new Map();
// The version of each match that this page shows, which lets the server answer briefly.
export const shown = new Map();
let sending = false;
let retry;

// `crypto.randomUUID` is missing on plain HTTP.
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function saves(match) {
  return store
    .names("save:")
    .map(store.read)
    .filter((save) => save && (!match || save.match === match))
    .sort((a, b) => a.order - b.order);
}

export const field = (save, name) => save.fields.find(([other]) => other === name)?.[1];
export const keep = (save) => store.write(`save:${save.key}`, save);
export const forget = (save) => store.remove(`save:${save.key}`);
const isKept = (save) => store.read(`save:${save.key}`) !== null;

export function add(save) {
  const added = { key: newKey(), order: (saves().at(-1)?.order ?? 0) + 1, ...save };
  keep(added);
  return added;
}

// Takes a refused save out of the line. Those that followed it follow `key` instead.
export function takeOut(save, key) {
  for (const later of saves(save.match)) {
    later.fields = later.fields.map(([name, value]) => [
      name,
      name === "after" && value === save.key ? key : value,
    ]);
    keep(later);
  }
  forget(save);
  stuck.delete(save.match);
}

const { csrfCookie } = document.documentElement.dataset;
export const csrfToken = () => document.cookie.match(`(?:^|; )${csrfCookie}=([^;]+)`)?.[1] ?? "";

export async function send() {
  announce();
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  const failed = new Set();
  const free = (save) => !failed.has(save.match) && stuck.get(save.match) !== "refused";
  try {
    for (let save; (save = saves().find(free)); ) {
      const trouble = await deliver(save);
      if (trouble) {
        stuck.set(save.match, trouble);
        failed.add(save.match);
      }
      announce();
    }
  } finally {
    sending = false;
    if (saves().length) retry = setTimeout(send, RETRY);
  }
}

async function deliver(save) {
  keep({ ...save, tried: true });
  let response, html;
  try {
    response = await post(save);
    if (response.status === 403) {
      // The token may have expired with its cookie, and the match's page brings a new one.
      await fetch(save.match, { signal: AbortSignal.timeout(PATIENCE) });
      response = await post(save);
    }
    html = await response.text();
  } catch {
    return "offline";
  }
  const outcome = response.headers.get("Wippen-Outcome");
  if (!outcome) {
    const turnedAway = response.type === "opaqueredirect" || [400, 401, 403, 404, 413].includes(response.status);
    return turnedAway ? "barred" : "offline";
  }
  stuck.delete(save.match);
  return settle(save, outcome, response.headers.get("Wippen-Match"), html);
}

function settle(save, outcome, match, html) {
  const undo = saves(save.match).find((later) => field(later, "target") === save.key);
  if (outcome !== "saved" && undo) {
    [undo, save].forEach(forget);
    return null;
  }
  // What was saved after a write that failed may have counted on it, so its user must look first.
  if (outcome === "dropped" && saves(save.match).length > 1) outcome = "refused";
  if (outcome === "refused" && !isKept(save)) return null;
  if (outcome !== "refused") {
    // After a rematch, the saves that are still waiting belong to the new match.
    for (const later of saves(save.match)) keep({ ...later, match });
    forget(save);
  }
  events.dispatchEvent(new CustomEvent("answer", { detail: { save, outcome, match, html } }));
  return outcome === "refused" ? outcome : null;
}

function post(save) {
  return fetch(`${save.match}save/`, {
    method: "POST",
    body: new URLSearchParams([...save.fields, ["key", save.key]]),
    headers: { "X-CSRFToken": csrfToken(), "Wippen-Queue": shown.get(save.match) ?? "none" },
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE),
  });
}

function announce() {
  for (const match of stuck.keys()) if (!saves(match).length) stuck.delete(match);
  events.dispatchEvent(new Event("change"));
}

addEventListener("online", send);
addEventListener("storage", announce);
document.addEventListener("visibilitychange", () => document.hidden || send());
