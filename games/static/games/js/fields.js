// Reading and filling what the user has put into a form.

/** @import {Values} from "./model/types.js" */

/** @param {Element} form */
function inputs(form) {
  const found = form.querySelectorAll("input[name]:not([type=hidden]), textarea, select");
  return /** @type {HTMLInputElement[]} */ ([...found]);
}

/** @param {HTMLInputElement} input */
const isTick = (input) => input.type === "checkbox" || input.type === "radio";

/** @param {Element} form */
export function values(form) {
  /** @type {Values} */
  const found = {};
  for (const input of inputs(form)) {
    if (isTick(input) ? input.checked : input.value) {
      found[input.name] = [...(found[input.name] ?? []), input.value];
    }
  }
  return found;
}

/** @param {Element} form */
export const isTouched = (form) =>
  inputs(form).some((input) =>
    isTick(input)
      ? input.checked !== input.defaultChecked
      : "defaultValue" in input && input.value !== input.defaultValue,
  );

/** @type {(form: Element, given: Values) => void} */
export function fill(form, given) {
  /** @type {Record<string, number>} */
  const used = {};
  for (const input of inputs(form)) {
    const all = given[input.name] ?? (input.name === "showing" ? ["0"] : []);
    used[input.name] = (used[input.name] ?? -1) + 1;
    const text = all[used[input.name]] ?? "";
    if (isTick(input)) input.checked = !input.disabled && all.includes(input.value);
    // Setting it anew would move the caret.
    else if (input.value !== text) input.value = text;
  }
}
