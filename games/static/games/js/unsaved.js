// A manche that was filled in but not saved when its match ends, here or on another phone.

import * as drafts from "./drafts.js";
import { turn } from "./live.js";
import * as queue from "./queue.js";
import { WHOLE } from "./saving.js";

const FORMS = [...WHOLE, "typed"];

function latest() {
  const found = FORMS.map((form) => ({ form, ...drafts.read(turn().url, form) }));
  return found.filter((draft) => draft.values).sort((a, b) => b.at - a.at)[0];
}

export function dropUnsaved() {
  for (const form of [...FORMS, "opening"]) drafts.drop(turn().url, form);
}

export function mayEnd() {
  if (latest() && !confirm(document.getElementById("live").dataset.unsaved)) return false;
  dropUnsaved();
  return true;
}

export function showLeftOver() {
  const notice = document.getElementById("left-over");
  if (!notice) return;
  notice.hidden = !latest();
  notice.querySelector("b").textContent = latest()?.says ?? "";
}

// The server then asks where it belongs.
export function sendLeftOver() {
  const { form, values, after, lineup, says } = latest();
  const given = Object.entries(values).flatMap(([name, list]) => list.map((value) => [name, value]));
  const key = queue.newKey();
  const fields = [...Object.entries({ form, after, lineup }), ...given];
  queue.add({ key, head: key, match: turn().url, fields, says });
  drafts.drop(turn().url, form);
  showLeftOver();
  queue.send();
}
