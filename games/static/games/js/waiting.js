// The list of saves that are waiting, as they were entered.

import { turn } from "./live.js";
import * as queue from "./queue.js";

// An ordinary save is over before the list would be read.
const SLOW = 3000;

let slow = null;
let timer;
let offered = false;

export function showWaiting() {
  const { url } = turn();
  const saves = queue.saves(url);
  if (!saves.length) slow = null;
  else slow ??= Date.now() + SLOW;
  clearTimeout(timer);
  if (slow > Date.now()) timer = setTimeout(showWaiting, slow - Date.now() + 10);

  const late = saves.length > 0 && slow <= Date.now();
  const why = (saves.length && queue.stuck.get(url)) || (late ? "offline" : "");
  const listed = why === "refused" ? saves.slice(1) : saves;
  const live = document.getElementById("live");
  live.dataset.queue = why || (saves.length ? "sending" : "");
  const section = document.getElementById("waiting");
  section.hidden = !why || !listed.length;
  section.querySelector("ol")?.replaceChildren(...listed.map(item));
  for (const part of section.querySelectorAll("[data-when]")) part.hidden = !part.dataset.when.split(" ").includes(why);
  offerTyping(Boolean(why) && why !== "refused");
  const undo = document.getElementById("undo");
  const blocked = why === "refused" || (why && queue.field(saves.at(-1), "form") === "undo");
  if (undo) undo.querySelector("button").disabled = blocked || (!saves.length && !undo.elements.target.value);
}

function offerTyping(needed) {
  const typing = document.getElementById("typing");
  if (typing && (needed || offered)) typing.open = needed || typing.querySelector("textarea").value !== "";
  offered = needed;
}

function item(save) {
  const line = document.createElement("li");
  line.textContent = save.says;
  return line;
}
