// The list of who has come: searching it, adding a name in place, and keeping it over a reload.

import { fold } from "./scoring/names.js";

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {HTMLElement} */
const list = byId("ticks");
/** @type {HTMLInputElement} */
const find = byId("find");
/** @type {HTMLElement} */
const count = byId("count");

/** @returns {HTMLInputElement[]} */
const boxes = () => Array.from(list.querySelectorAll(".ticks input"));
/** @param {HTMLInputElement} box */
const labelOf = (box) => /** @type {HTMLElement} */ (box.parentElement);
/** @param {HTMLInputElement} box */
const nameOf = (box) => fold(box.nextElementSibling?.textContent ?? "");

function show() {
  const sought = fold(find.value);
  for (const box of boxes()) labelOf(box).hidden = !nameOf(box).includes(sought);
  byId("adding").hidden = !sought || boxes().some((box) => nameOf(box) === sought);
  const ticked = boxes().filter((box) => box.checked);
  count.textContent = `${count.dataset.words} ${ticked.length}`;
  // This belongs to one visit of the page, so it outlasts a reload and never meets the next evening.
  const { were } = list.dataset;
  history.replaceState({ were, ticked: ticked.map((box) => [box.name, box.value]) }, "");
}

/** @type {(field: string, name: string) => void} */
function add(field, name) {
  const label = byId(`added-${field}`).content.firstElementChild.cloneNode(true);
  label.querySelector("input").value = name;
  label.querySelector("span").textContent = name;
  byId("added").append(label);
}

function startAgain() {
  find.value = "";
  show();
}

/** Ticks that very name, or adds one that matches nobody. "Ann" may or may not mean "Anne". */
function takeTyped() {
  const sought = fold(find.value);
  const same = boxes().find((box) => nameOf(box) === sought);
  if (same) same.checked = true;
  else if (sought && boxes().some((box) => !labelOf(box).hidden)) return;
  else if (sought) add("new", find.value.trim());
  startAgain();
}

/** @param {[string, string][]} ticked */
function restore(ticked) {
  for (const box of boxes()) box.checked = false;
  for (const [field, value] of ticked) {
    const box = boxes().find((one) => one.name === field && one.value === value);
    if (box) box.checked = true;
    else if (field !== "player") add(field, value);
  }
}

find.addEventListener("input", show);
find.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  takeTyped();
});
byId("adding").addEventListener("click", (/** @type {Event} */ { target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  add(target.value, find.value.trim());
  startAgain();
  find.focus();
});
list.addEventListener("change", ({ target }) => {
  if (target !== find) startAgain();
});
find.form?.addEventListener("submit", (event) => {
  // A name that was typed but not added is put on the list first, where the user can see it.
  if (!find.value.trim()) return;
  event.preventDefault();
  takeTyped();
  find.focus();
});

byId("finder").hidden = false;
if (history.state?.ticked && history.state.were === list.dataset.were)
  restore(history.state.ticked);
show();
