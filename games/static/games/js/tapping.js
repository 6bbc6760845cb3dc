// Small conveniences of the count and piles forms. None of them is a rule of the game.

/** @type {(within: ParentNode, selector: string) => HTMLInputElement[]} */
const inputs = (within, selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (within.querySelectorAll(selector)),
];

/**
 * Marks what is another side's in a pile, and what the rest would bring. Older browsers have no
 * `:has()` with which CSS could.
 * @param {ParentNode} form
 */
export function showOwners(form) {
  const piles = [...form.querySelectorAll(".pile")];
  const pairs = piles.map((pile) => [...(pile.getAttribute("data-short") ?? "")].slice(0, 2));
  const initials = pairs.map((pair, at) =>
    pairs.filter((other) => `${other}` === `${pair}`).length > 1
      ? `${pair[0]}${at + 1}`
      : pair.join(""),
  );
  const boxes = inputs(form, ".pile input");
  const owners = new Map(boxes.filter((box) => box.checked).map((box) => [box.value, box]));
  for (const box of boxes) {
    const owner = owners.get(box.value);
    const short = owner && owner !== box && initials[piles.findIndex((p) => p.contains(owner))];
    if (short) box.parentElement?.setAttribute("data-owner", short);
    else box.parentElement?.removeAttribute("data-owner");
  }
  const [showing] = inputs(form, "[name=showing]:checked");
  for (const pile of piles) {
    pile.toggleAttribute("hidden", !!showing && !pile.matches(`.side-${showing.value}`));
  }
  const [rest] = inputs(form, "[name=rest]:checked");
  for (const token of inputs(form, ".tokens input")) {
    const isClaimed = form.querySelector(`[name="${token.name}"]:checked`);
    token.toggleAttribute("data-rest", token.value === rest?.value && !isClaimed);
  }
}

/** @param {HTMLInputElement} input */
const tell = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

/** @type {EventTarget | null} */
let chosen = null;

// A tap on a chosen token gives it up, which a radio button does not do by itself.
document.addEventListener("pointerdown", ({ target }) => {
  chosen =
    target instanceof Element && target.matches(".band [type=radio]:checked") ? target : null;
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement && target === chosen) {
    target.checked = false;
    tell(target);
  }
  chosen = null;
  const button = /** @type {Element} */ (target).closest("[data-step]");
  const input = button?.parentElement?.querySelector("input");
  if (!button || !input) return;
  const step = Number(button.getAttribute("data-step"));
  input.value = `${Math.max(0, (Number.parseInt(input.value, 10) || 0) + step)}`;
  tell(input);
});

// A card is in one pile, so tapping it for this side takes it from any other.
document.addEventListener(
  "input",
  ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.form) return;
    if (target.matches(".pile input")) {
      for (const box of inputs(target.form, `.pile input[value="${target.value}"]`)) {
        if (box !== target) box.checked = false;
      }
    }
    showOwners(target.form);
  },
  true,
);

for (const form of document.forms) showOwners(form);
