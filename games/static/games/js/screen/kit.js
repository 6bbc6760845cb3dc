// Fills the templates of `play/kit.html`, and speaks its words. A user's text only ever becomes text.

/** @import {Card, Words} from "../scoring/types.js" */
import { speaker } from "../scoring/voice.js";

/**
 * What may stand in a blank: text, a list, the server's `html`, a `face`, a `grid`, or a `template`.
 * @typedef {string | number | boolean | null | undefined | object} Content
 * @typedef {{name: string, pack: Card[], seen?: Card[], type?: string}} Grid
 */

const BLANK = /⟦(.+?)⟧/g;

export const hasKit = document.getElementById("kit") !== null;
/** @type {Words & {presets: Record<string, string>, undone: Record<string, string>, sizes: Record<string, number>}} */
export const words = dataIn("words") ?? { language: "en" };
export const say = speaker(words);

/** @param {string} id */
export function dataIn(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @type {(selector: string, within?: ParentNode) => HTMLElement | undefined} */
export const one = (selector, within = document) => all(selector, within)[0];

/** @param {string} name */
function markup(name) {
  return /** @type {HTMLTemplateElement} */ (one(`#kit > [data-name="${name}"]`)).content;
}

/** @param {Card} card */
const faceOf = (card) => /** @type {Element} */ (one(`[value="${card}"] + *`, markup("pack")));
/** @param {Card} card */
export const cardName = (card) => faceOf(card).getAttribute("aria-label");

/** @type {(name: string, data?: object) => DocumentFragment} */
export const filled = (name, data = {}) => copyOf(markup(name), data);
/** @type {(name: string, data?: object) => string} */
export const textOf = (name, data) => filled(name, data).textContent?.trim() ?? "";

/** @type {(template: DocumentFragment, data: object) => DocumentFragment} */
function copyOf(template, data) {
  const copy = document.importNode(template, true);
  fillIn(copy, data);
  return copy;
}

/** @type {(parent: Node, data: object) => void} */
function fillIn(parent, data) {
  for (const node of [...parent.childNodes]) {
    if (node instanceof HTMLTemplateElement) {
      const { each, as = "", when, unless } = node.dataset;
      const value = lookUp(each ?? when ?? unless ?? "", data);
      if (each) {
        const items = Array.isArray(value) ? value : [];
        node.replaceWith(...items.map((item) => copyOf(node.content, { ...data, [as]: item })));
      } else if (isTrue(value) === !unless) node.replaceWith(copyOf(node.content, data));
      else node.remove();
    } else if (node instanceof Element) {
      for (const attribute of node.attributes) {
        if (!attribute.value.includes("⟦")) continue;
        attribute.value = attribute.value.replace(
          BLANK,
          (_, path) => `${lookUp(path, data) ?? ""}`,
        );
      }
      fillIn(node, data);
    } else if (node instanceof Text && node.data.includes("⟦")) {
      const parts = node.data.split(BLANK).map((part, at) => (at % 2 ? lookUp(part, data) : part));
      node.replaceWith(...nodesOf(parts));
    }
  }
}

/** @param {Content} value */
const isTrue = (value) => (Array.isArray(value) ? value.length > 0 : !!value);

/**
 * `path?word` gives the word if the value is true.
 * @type {(blank: string, data: object) => Content}
 */
function lookUp(blank, data) {
  const [path, word] = blank.split("?");
  const value = path.split(".").reduce((found, name) => Object(found)[name], data);
  if (word) return isTrue(value) ? word : "";
  return value;
}

/**
 * Without the selector a phone draws a suit as an emoji.
 * @param {string} text
 */
const asText = (text) => text.replace(/[♠♥♦♣](?!\ufe0e|\ufe0f)/g, "$&\ufe0e");

/** @type {(content: Content) => (Node | string)[]} */
function nodesOf(content) {
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  if (content === null || typeof content !== "object") {
    return [asText(`${content ?? ""}`)];
  }
  if ("face" in content) return [document.importNode(faceOf(`${content.face}`), true)];
  if ("grid" in content) return [gridOf(/** @type {Grid} */ (content.grid))];
  if ("template" in content) return [filled(`${content.template}`, content)];
  const parsed = document.createElement("template");
  parsed.innerHTML = "html" in content ? asText(`${content.html}`) : "";
  return [parsed.content];
}

/** @param {Grid} grid */
function gridOf({ name, pack, seen = [], type = "checkbox" }) {
  const grid = filled("pack", { name });
  for (const input of grid.querySelectorAll("input")) {
    if (!pack.includes(input.value)) input.parentElement?.remove();
    input.disabled = seen.includes(input.value);
    input.type = type;
  }
  return grid;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Leaves the element alone if it would look the same, and otherwise keeps what was open or focused.
 * Without a name it is emptied.
 * @type {(element: Element | undefined, name: string, data?: object) => void}
 */
export function draw(element, name, data) {
  if (!element) return;
  const fresh = document.createElement("div");
  if (name) fresh.append(filled(name, data));
  const html = fresh.innerHTML;
  if (drawn.get(element) === html) return;
  drawn.set(element, html);
  const open = all("details[open][id]", element).map(({ id }) => id);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...fresh.childNodes);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  if (focused) refocus(focused, element);
}

/** @type {(old: Element, within: Element) => void} */
function refocus(old, within) {
  const name = old.getAttribute("name");
  const value =
    old.matches("[type=radio], [type=checkbox], [name=seat]") && old.getAttribute("value");
  const twin = `[name="${name}"]${value ? `[value="${CSS.escape(value)}"]` : ""}`;
  const candidates = [
    old.id && document.getElementById(old.id),
    name && name !== "play" && one(twin, within),
    one("#played", within),
    one("#now"),
  ];
  for (const found of candidates) {
    if (found) found.focus({ preventScroll: true });
    if (found === document.activeElement) return;
  }
}
