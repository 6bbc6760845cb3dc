// Enter goes from box to box, and sends the form only from the last.

const BOXES = "[data-next-box] input[inputmode=numeric]";

/** @type {(box: Element) => HTMLElement | undefined} */
function boxAfter(box) {
  const boxes = /** @type {Element[]} */ ([...document.querySelectorAll(BOXES)]);
  return /** @type {HTMLElement | undefined} */ (boxes[boxes.indexOf(box) + 1]);
}

/** @type {(target: EventTarget | null) => target is HTMLInputElement} */
const isBox = (target) => target instanceof HTMLInputElement && target.matches(BOXES);

/** @type {(target: EventTarget | null) => void} */
function ready(target) {
  if (!isBox(target)) return;
  target.enterKeyHint = boxAfter(target) ? "next" : "done";
  target.select();
}

document.addEventListener("focusin", ({ target }) => ready(target));
document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || !isBox(box)) return;
  // In the last box, Enter would press a question's button and accept a warning unread.
  const next = boxAfter(box) ?? box.form?.querySelector(".question button");
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
});

const wanting = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll(`[data-focus-first]${BOXES}`),
]);
(
  wanting.find((box) => box.matches("[aria-invalid=true]")) ?? wanting.find((box) => !box.value)
)?.focus();
ready(document.activeElement);
