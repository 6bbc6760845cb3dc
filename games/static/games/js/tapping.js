// Small conveniences of the count and piles forms. None of them is a rule of the game.

export function showOwners(form) {
  const boxes = [...form.querySelectorAll(".pile input")];
  const owners = new Map(boxes.filter((box) => box.checked).map((box) => [box.value, box]));
  for (const box of boxes) {
    const owner = owners.get(box.value);
    if (owner && owner !== box) box.parentNode.dataset.owner = owner.closest(".pile").dataset.short;
    else delete box.parentNode.dataset.owner;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (!button) return;
  const input = button.parentNode.querySelector("input");
  input.value = Math.max(0, (parseInt(input.value, 10) || 0) + Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// A card is in one pile, so tapping it for this side takes it from any other.
document.addEventListener(
  "input",
  ({ target }) => {
    if (!target.matches(".pile input")) return;
    for (const box of target.form.querySelectorAll(`.pile input[value="${target.value}"]`)) {
      if (box !== target) box.checked = false;
    }
    showOwners(target.form);
  },
  true,
);

document.querySelectorAll("form:has(.pile)").forEach(showOwners);
