// The match page: ties its taps to the drafts and the queue, and the server's answers to the page.

import "./awake.js";
import * as drafts from "./drafts.js";
import { describe, isTouched } from "./fields.js";
import * as live from "./live.js";
import { keepForOffline } from "./offline.js";
import * as queue from "./queue.js";
import * as saving from "./saving.js";
import { dropUnsaved, mayEnd, sendLeftOver, showLeftOver } from "./unsaved.js";
import { showWaiting } from "./waiting.js";

const DOUBLE_TAP = 450;
const OPENING_CARDS = 4;

const root = document.getElementById("live");
let tab = new URLSearchParams(location.search).has("way") ? null : drafts.read(live.turn().url, "tab")?.values;
let lastTap = null;

function showTab() {
  const { way, filled } = live.turn();
  if (filled && tab?.since !== "mending") tab = null;
  const open = tab?.way ?? way;
  const hidden = document.getElementById("ways").hidden;
  for (const panel of root.querySelectorAll("[data-panel]")) panel.hidden = hidden || panel.dataset.panel !== open;
  for (const link of root.querySelectorAll("[data-tab]")) link.setAttribute("aria-current", link.dataset.tab === open);
  const forms = saving.entryForms().filter((form) => !form.closest("[hidden]"));
  document.getElementById("overtaken")?.toggleAttribute("hidden", !forms.some(saving.isOvertaken));
  return forms;
}

function chooseTab(way) {
  tab = { way, since: live.turn().filled ? "mending" : "" };
  drafts.keep(live.turn().url, "tab", { way });
  showTab().forEach(preview);
}

function preview(form) {
  const box = form.querySelector(".preview");
  if (box && describe(form)) window.htmx?.trigger(box, "preview");
  else box?.replaceChildren();
}

function refresh() {
  const { url, version, filled } = live.turn();
  if (filled) queue.shown.delete(url);
  else queue.shown.set(url, version);
  saving.restoreDrafts();
  if (document.getElementById("text")?.value) document.getElementById("typing").open = true;
  showTab().forEach(preview);
  showWaiting();
  showLeftOver();
}

// Whatever lies under the thumb after a save must not take the second half of a double tap.
root.addEventListener(
  "click",
  (event) => {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    if (event.detail && lastTap && at - lastTap.at < DOUBLE_TAP && Math.hypot(x - lastTap.x, y - lastTap.y) < 12) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    lastTap = event.target.closest("button:not([type=button]), [data-discard]") ? { x, y, at } : null;
  },
  true,
);

root.addEventListener("click", (event) => {
  if (event.target.closest("a[data-ends]") && !mayEnd()) event.preventDefault();
  if (event.target.closest("[data-send-left-over]")) sendLeftOver();
  const control = event.target.closest("[data-tab], [data-discard], [data-clear], [data-discard-all]");
  if (!control) return;
  event.preventDefault();
  const { url } = live.turn();
  if ("tab" in control.dataset) {
    chooseTab(control.dataset.tab);
    document.getElementById("turn").scrollIntoView();
  } else if ("discard" in control.dataset) {
    saving.discard(control.dataset.discard);
    showTab();
  } else if ("clear" in control.dataset) {
    dropUnsaved();
    refresh();
  } else if (confirm(control.dataset.discardAll)) {
    // A refused entry is on the page to be mended, and has its own way out.
    const mending = live.turn().filled && saving.refused();
    queue.saves(url).slice(mending ? 1 : 0).forEach(queue.forget);
    queue.send();
  }
});

root.addEventListener("input", ({ target }) => {
  const form = target.closest("form[data-entry]");
  if (!form) return;
  lastTap = null;
  saving.keepDraft(form);
  saving.askAgain(form);
  form.querySelector("[data-blank]")?.setAttribute("hidden", "");
  preview(form);
  if (form.querySelectorAll("[name=table]:checked").length === OPENING_CARDS) form.requestSubmit();
});

root.addEventListener("submit", (event) => {
  event.preventDefault();
  if ("ends" in event.target.dataset && !mayEnd()) return;
  const way = event.target.closest("[data-panel]")?.dataset.panel;
  // The moves are about to go, and would take the keyboard's place on the page with them.
  if (event.target.id === "tapped") document.getElementById("played").focus({ preventScroll: true });
  saving.submit(event.target, event.submitter);
  if (way) chooseTab(way);
  else showTab().forEach(preview);
});

// Enter on a card goes to its moves, and on the total announces the build.
root.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !target.matches("#tapped input")) return;
  event.preventDefault();
  const offered = [...target.form.querySelectorAll(".options button")].filter((button) => button.offsetWidth);
  const move = offered.find((button) => !button.matches(".trail")) ?? offered[0];
  if (target.name === "total") move.click();
  else move?.focus();
});

root.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.csrfmiddlewaretoken = queue.csrfToken();
});

// A manche behind a waiting one would be judged against the wrong table.
root.addEventListener("htmx:confirm", (event) => {
  if (queue.saves(live.turn().url).length && !saving.refused()) event.preventDefault();
});

// An answer that comes after the form was saved, or not at all, must not leave old points showing.
root.addEventListener("htmx:afterRequest", ({ detail }) => {
  const form = detail.elt.closest("form");
  if (form && (!detail.successful || !describe(form))) detail.elt.replaceChildren();
});

queue.events.addEventListener("change", showWaiting);

queue.events.addEventListener("answer", ({ detail }) => {
  const { save, outcome, match, html } = detail;
  if (save.match !== live.turn().url) return;
  if (match !== save.match) drafts.move(save.match, match, [save, ...queue.saves(match)].map(({ key }) => key));
  if (outcome === "refused") {
    queue.stuck.set(match, outcome);
    tab = null;
  }
  live.swap(html, { outcome });
});

live.events.addEventListener("swap", ({ detail }) => {
  refresh();
  const spoken = [...root.querySelectorAll("[data-speak]")].filter((part) => !part.closest("[hidden]"));
  const midLog = document.getElementById("tapped") && live.turn().way === "moves";
  const news = (midLog ? spoken.slice(-1) : spoken).map((part) => part.textContent);
  document.getElementById("spoken").textContent = news.join(". ");
  if (detail.outcome === "saved") {
    const drafting = saving.entryForms().some((form) => drafts.read(live.turn().url, form.elements.form.value));
    if (!midLog && !drafting) scrollTo({ top: 0 });
  } else if (detail.outcome) {
    root.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }
});

drafts.dropAll(`${live.turn().url}:correcting`);
// On a slow network, the first taps come before this script.
saving.entryForms().filter(isTouched).forEach(saving.keepDraft);
refresh();
addEventListener("load", () => {
  showTab().forEach(preview);
  keepForOffline(live.turn().url);
});
queue.send();
live.poll();
