// A new match: a tap on a name takes the next seat, or gives it up.

import * as drafts from "./drafts.js";
import { fill, values } from "./fields.js";

const form = document.getElementById("seating");
const seats = [...form.querySelectorAll("[name=player]")];
const scope = location.pathname + location.search;
const seated = () => seats.map((seat) => seat.value.trim()).filter(Boolean);

function show() {
  const names = seated();
  for (const button of form.querySelectorAll("[name=seat]")) {
    button.setAttribute("aria-pressed", names.includes(button.value));
  }
  const shown = Math.max(2, seats.findLastIndex((seat) => seat.value) + 2);
  seats.forEach((seat, index) => (seat.parentNode.hidden = index >= shown));
  const sizes = [...form.elements.side_size];
  const fits = (size) => size.dataset.players.split(" ").includes(String(names.length));
  for (const size of sizes.slice(1)) size.parentNode.hidden = !fits(size) && !size.checked;
  document.getElementById("partners").hidden = sizes.slice(1).every((size) => size.parentNode.hidden);
}

function changed() {
  show();
  drafts.keep(scope, "seating", values(form));
}

form.addEventListener("click", (event) => {
  const name = event.target.closest("[name=seat]")?.value;
  if (!name) return;
  event.preventDefault();
  const names = seated().includes(name) ? seated().filter((other) => other !== name) : [...seated(), name];
  seats.forEach((seat, index) => (seat.value = names[index] ?? ""));
  changed();
});

// On a phone's keyboard, Enter is the way to the next name.
form.addEventListener("keydown", (event) => {
  const next = seats[seats.indexOf(event.target) + 1];
  if (event.key !== "Enter" || !seats.includes(event.target) || !event.target.value || !next) return;
  event.preventDefault();
  next.focus();
});

form.addEventListener("input", changed);
form.addEventListener("submit", () => drafts.drop(scope, "seating"));

const draft = "fresh" in form.dataset && seats.every((seat) => seat.value === seat.defaultValue) && drafts.read(scope, "seating");
if (draft) fill(form, draft.values);
if (form.elements.day.value) document.getElementById("terms").open = true;
show();
