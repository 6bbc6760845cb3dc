// The record checker: keeps what is typed, and goes from a problem to its line.

import * as drafts from "./drafts.js";

const box = document.getElementById("record");
const served = box.defaultValue;
const draft = drafts.read("score", "record")?.values;

// An example that has just been tapped is shown as it is, even if it was edited before.
const cameBack = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
const untouched = box.value === served;
if (draft && untouched && (!served || (cameBack && draft.over === served))) box.value = draft.text;

box.addEventListener("input", () => drafts.keep("score", "record", { text: box.value, over: served }));

document.addEventListener("click", (event) => {
  const number = event.target.closest("[data-line]")?.dataset.line;
  if (!number) return;
  event.preventDefault();
  const text = box.value;
  const lines = text.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  // A box does not scroll to its selection, so measure the text down to that line.
  box.value = text.slice(0, end);
  const depth = box.scrollHeight - box.clientHeight;
  box.value = text;
  box.focus();
  box.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
  box.scrollTop = depth && depth + box.clientHeight / 2;
  box.scrollIntoView({ block: "center" });
});
