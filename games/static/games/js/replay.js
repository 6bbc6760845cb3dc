// The arrow keys step through a replay, and its address and a screen reader follow each step.

const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-on" };

document.addEventListener("keydown", (event) => {
  const link = document.getElementById(STEPS[event.key]);
  if (!link?.href || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.click();
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  history.replaceState(null, "", detail.xhr.responseURL);
  const said = [...document.querySelectorAll("#caption, [data-spoken]")];
  const copies = said.flatMap((part) => [...part.cloneNode(true).childNodes]);
  document.getElementById("spoken").replaceChildren(...copies);
});
