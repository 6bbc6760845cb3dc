// Turns the match page's forms into saves for the queue, and keeps their drafts.

import * as drafts from "./drafts.js";
import { describe, fill, values } from "./fields.js";
import { poll, turn } from "./live.js";
import * as queue from "./queue.js";
import { showOwners } from "./tapping.js";

export const WHOLE = ["count", "piles", "points"];
const MOVES = ["opening", "tapped", "typed"];
const HIDDEN = ["form", "after", "lineup", "accept", "instead", "play_on", "rematch"];

export const entryForms = () => [...document.querySelectorAll("form[data-entry]")];
const nameOf = (form) => form.elements.form.value;

// The save that the server has refused, and which the page now shows for mending.
export function refused() {
  const { url } = turn();
  return queue.stuck.get(url) === "refused" ? queue.saves(url)[0] : undefined;
}

// Mending has drafts of its own, apart from those for the manche that is being played.
export const scope = () => refused()?.key ?? turn().url;

// The key that the next entry follows, once all that is waiting has been saved.
export function head() {
  return queue.saves(turn().url).findLast((save) => "head" in save)?.head ?? turn().head;
}

export function keepDraft(form) {
  const origin = { after: head(), lineup: form.elements.lineup.value };
  const says = describe(form);
  if (says) drafts.keep(scope(), nameOf(form), values(form), origin, says);
  else drafts.drop(scope(), nameOf(form));
}

export function restoreDrafts() {
  const known = queue.saves(turn().url).length ? {} : JSON.parse(turn().known ?? "{}");
  for (const form of entryForms()) {
    const draft = drafts.read(scope(), nameOf(form));
    if (nameOf(form) !== turn().filled) fill(form, draft?.values ?? known[nameOf(form)] ?? {});
    else if (draft && refused()) fill(form, draft.values);
    showOwners(form);
  }
}

export function isOvertaken(form) {
  const draft = drafts.read(scope(), nameOf(form));
  return Boolean(draft) && !refused() && nameOf(form) !== "tapped" && draft.after !== head();
}

export function submit(form, button) {
  const name = nameOf(form);
  if (name === "undo") undo(form, form.querySelector("button"));
  else if (WHOLE.includes(name) || MOVES.includes(name)) enter(form, button);
  else declare(form, button);
  queue.send();
}

export function discard(after) {
  const save = refused();
  if (save) {
    drafts.dropAll(save.key);
    replace(save, after);
  }
  tidy();
  restoreDrafts();
  queue.send();
  poll({ anew: true });
}

function enter(form, button) {
  const { url } = turn();
  const name = nameOf(form);
  const old = refused();
  const resent = form.hasAttribute("data-mends");
  const says = resent ? (old?.says ?? button.textContent) : describe(form);
  form.querySelector("[data-blank]")?.toggleAttribute("hidden", Boolean(says));
  if (!says) return;

  const data = fieldsOf(form, button);
  const follows = head();
  if (!old && !resent) {
    // A tapped card is played on the table that is shown, however long ago it was first touched.
    const draft = name === "tapped" ? null : drafts.read(url, name);
    data.set("after", draft?.after ?? follows);
    if (draft) data.set("lineup", draft.lineup);
  }
  const key = queue.newKey();
  const move = name === "tapped" && !resent ? ` · ${button?.textContent ?? ""}` : "";
  const place = old ? { order: old.order } : {};
  queue.add({ key, head: key, match: url, fields: [...data], says: says + move, ...place });

  if (old) {
    drafts.dropAll(old.key);
    replace(old, key);
  } else {
    const spent = WHOLE.includes(name) ? MOVES : [name, "opening"];
    for (const other of [...WHOLE, ...spent]) drafts.drop(url, other);
    drafts.follow(url, follows, key);
  }
  tidy();
  restoreDrafts();
  if (form.dataset.mends) moveOn(form.dataset.mends);
}

// Another phone has begun the rematch, and what waits here belongs there.
function moveOn(match) {
  for (const save of queue.saves(turn().url)) queue.keep({ ...save, match });
  location.assign(match);
}

function declare(form, button) {
  const key = queue.newKey();
  const starts = nameOf(form) === "rematch" ? { head: key } : {};
  const fields = [...fieldsOf(form, button)];
  queue.add({ key, match: turn().url, fields, says: button?.textContent ?? "", ...starts });
}

// A save that may have arrived is undone on the server; one that never left is simply dropped.
function undo(form, button) {
  const { url } = turn();
  const last = queue.saves(url).at(-1);
  const follows = head();
  if (refused() || (last && queue.field(last, "form") === "undo")) return;
  if (last && !last.tried) {
    queue.forget(last);
  } else {
    const data = fieldsOf(form, button);
    if (last) data.set("target", last.key);
    const says = `${button.firstChild.textContent}: ${last?.says ?? button.lastChild.textContent}`;
    const restores = last ? (queue.field(last, "after") ?? turn().head) : form.dataset.restores;
    queue.add({ match: url, fields: [...data], says, head: restores });
  }
  drafts.follow(url, follows, head());
  if (last) putBack(last);
}

// An entry that only this phone has goes back into its form, so that a slip loses nothing.
function putBack(save) {
  const name = queue.field(save, "form");
  if (![...WHOLE, "typed"].includes(name) || drafts.read(save.match, name)) return;
  const given = {};
  for (const [field, value] of save.fields) if (value && !HIDDEN.includes(field)) (given[field] ??= []).push(value);
  drafts.keep(save.match, name, given, { after: head(), lineup: queue.field(save, "lineup") }, save.says);
  restoreDrafts();
}

function replace(save, key) {
  queue.takeOut(save, key);
  drafts.follow(save.match, save.key, key);
}

function fieldsOf(form, button) {
  const data = new FormData(form);
  if (button?.name) data.append(button.name, button.value);
  data.delete("csrfmiddlewaretoken");
  data.delete("key");
  return data;
}

// Clears away a refusal at once, since the next answer may be a long time coming.
function tidy() {
  const stale = "form[data-entry] :is([role=alert], [data-carried], [data-refusal])";
  document.querySelectorAll(stale).forEach((part) => part.remove());
  document.querySelectorAll(".preview, #trouble").forEach((part) => part.replaceChildren());
  entryForms().forEach(askAgain);
  document.getElementById("ways").hidden = false;
  if (turn().filled) queue.shown.delete(turn().url);
  turn().filled = "";
}

// "Save anyway" accepts the warning that was shown, and no other.
export function askAgain(form) {
  const button = form.querySelector("button[name=accept]");
  if (!button) return;
  button.removeAttribute("name");
  button.textContent = button.dataset.plain;
}
