// Tapping a name gives it the lowest number that still has room, and tapping again takes it away.

const list = /** @type {HTMLElement} */ (document.querySelector(".groups"));
const boxes = Array.from(list.querySelectorAll("input"));

function firstWithRoom() {
  const size = Number(list.dataset.size);
  for (let number = 1; ; number++) {
    if (boxes.filter((box) => box.valueAsNumber === number).length < size) return number;
  }
}

list.addEventListener("click", (event) => {
  const box = event.target instanceof HTMLLabelElement ? event.target.control : null;
  if (!(box instanceof HTMLInputElement)) return;
  // The label would otherwise bring up the keyboard, over the names.
  event.preventDefault();
  box.value = box.value ? "" : String(firstWithRoom());
});
document.getElementById("tapping")?.removeAttribute("hidden");
