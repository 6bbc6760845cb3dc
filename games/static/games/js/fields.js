// Reading, filling and clearing what the user has put into a form.

const inputs = (form) => [...form.querySelectorAll("input:not([type=hidden]), textarea, select")];
const isTick = (input) => input.type === "checkbox" || input.type === "radio";

export function values(form) {
  const found = {};
  for (const input of inputs(form)) {
    if (isTick(input) ? input.checked : input.value) (found[input.name] ??= []).push(input.value);
  }
  return found;
}

export function isTouched(form) {
  const changed = (input) => (isTick(input) ? input.checked !== input.defaultChecked : input.value !== input.defaultValue);
  return inputs(form).some(changed);
}

export function fill(form, given) {
  const texts = structuredClone(given);
  for (const input of inputs(form)) {
    if (isTick(input)) input.checked = !input.disabled && (given[input.name] ?? []).includes(input.value);
    else input.value = texts[input.name]?.shift() ?? "";
  }
  const piles = form.querySelector("[name=showing]");
  if (piles && !given.showing) piles.checked = true;
}

// The entry in the words of its own labels, for the list of what is waiting.
export function describe(form) {
  const groups = new Map();
  for (const input of inputs(form)) {
    const tick = isTick(input);
    if (input.name === "showing" || (tick ? !input.checked : !input.value.trim())) continue;
    const group = input.closest("fieldset, [role=radiogroup]");
    const title = group?.getAttribute("aria-label") ?? group?.querySelector("b").textContent ?? "";
    const name = input.getAttribute("aria-label") ?? input.parentNode.textContent;
    const words = tick ? name : input.name === "text" ? input.value.trim() : `${name} ${input.value}`;
    groups.set(title, [...(groups.get(title) ?? []), words]);
  }
  return [...groups].map(([title, words]) => (title && `${title}: `) + words.join(", ")).join(" · ");
}
