// Keeps a correction that has not been saved, until its user is back on the match page.

import * as drafts from "./drafts.js";
import { fill, values } from "./fields.js";
import { showOwners } from "./tapping.js";

const form = document.querySelector("form[data-corrects]");
const scope = `${form.dataset.corrects}:correcting`;
const name = form.getAttribute("action") + (form.elements.way?.value ?? "") + (form.elements.draft?.value ?? "");
const { version } = form.elements;

if (!("fresh" in form.dataset)) drafts.drop(scope, name);
const draft = drafts.read(scope, name);
if (draft) {
  fill(form, draft.values);
  showOwners(form);
  // It still corrects what its user saw, so a change made since then is not overwritten unseen.
  version.value = draft.version;
  document.getElementById("preview")?.replaceChildren();
  addEventListener("load", () => form.dispatchEvent(new Event("input")));
}

const keep = () => drafts.keep(scope, name, values(form), { version: version.value });
if (!("fresh" in form.dataset)) keep();
form.addEventListener("input", keep);
form.addEventListener("submit", keep);
form.addEventListener("htmx:afterSwap", () => form.toggleAttribute("data-previewed", true));
