// The form for a round's slips, in which nothing typed is lost.

import * as drafts from "./drafts.js";
import "./next-box.js";

/** @typedef {{seen: string, texts: string[]}} TypedSlip */

const PATIENCE = 20_000;
const SCOPE = location.pathname;

const form = /** @type {HTMLFormElement} */ (document.getElementById("slips"));
let isSaving = false;

/** @type {(selector: string, within?: Element) => HTMLInputElement[]} */
const inputs = (selector, within = form) =>
  /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(`input${selector}`)]);

/** @type {(table: string) => HTMLInputElement[]} */
const boxesOf = (table) => inputs(`[name^="total-${table}-"]`);

/** @type {(id: string, shown: boolean) => void} */
const show = (id, shown) => void document.getElementById(id)?.toggleAttribute("hidden", !shown);

/** @type {(table: string, texts: string[]) => boolean} */
function isNews(table, texts) {
  const saved = boxesOf(table).map((box) => box.dataset.saved);
  return texts.some(Boolean) && texts.join() !== saved.join();
}

function keep() {
  /** @type {Record<string, TypedSlip>} */
  const typed = {};
  for (const { name, value: seen } of inputs('[name^="seen-"]')) {
    const table = name.slice("seen-".length);
    const texts = boxesOf(table).map((box) => box.value.trim());
    if (isNews(table, texts)) typed[table] = { seen, texts };
  }
  if (Object.keys(typed).length > 0) drafts.keep(SCOPE, "slips", typed);
  else drafts.drop(SCOPE, "slips");
}

/** @type {(name: string, value: string) => void} */
function put(name, value) {
  const [found] = inputs(`[name="${name}"]`);
  const hidden = () => Object.assign(document.createElement("input"), { type: "hidden", name });
  (found ?? form.appendChild(hidden())).value = value;
}

/** A slip comes back with what its typist saw, so the server asks about any change since. */
function restore() {
  /** @type {Record<string, TypedSlip>} */
  const typed = drafts.read(SCOPE, "slips")?.values ?? {};
  for (const [table, { seen, texts }] of Object.entries(typed)) {
    if (!isNews(table, texts)) continue;
    for (const [side, text] of texts.entries()) put(`total-${table}-${side}`, text);
    put(`seen-${table}`, seen);
    show("restored", true);
  }
  keep();
}

function prepare() {
  const boxes = inputs("[data-saved]");
  const first = boxes.findIndex((box) => box.autofocus);
  if (first < 0) return scrollTo(0, 0);
  const isAsked = boxes[first].hasAttribute("aria-describedby");
  const empty = boxes.slice(first).find((box) => !box.value && !box.dataset.saved);
  const box = (!isAsked && empty) || boxes[first];
  box.focus();
  if (isAsked) box.closest("fieldset")?.scrollIntoView();
}

/** Posting from here leaves the form in place when the network fails, and no post for Back. */
async function save() {
  const response = await fetch(form.action, {
    method: "POST",
    body: new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)])),
    redirect: "manual",
    signal: AbortSignal.timeout?.(PATIENCE),
  });
  if (response.type === "opaqueredirect") {
    drafts.drop(SCOPE, "slips");
    return location.assign(form.dataset.then ?? "/");
  }
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  const returned = answer.getElementById("slips");
  // Any other answer is a page of its own, which says why.
  if (!returned) return form.submit();
  form.replaceChildren(...returned.childNodes);
  keep();
  prepare();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isSaving) return;
  isSaving = true;
  show("unsaved", false);
  save()
    .catch(() => show("unsaved", true))
    .finally(() => {
      isSaving = false;
    });
});

form.addEventListener("input", keep);
// A page that Back brings out of memory would show its tables as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

restore();
prepare();
