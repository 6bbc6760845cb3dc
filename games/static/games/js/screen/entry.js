// Draws the forms of a match from its draft: the open tab, the fields, the points and the problems.

/** @import {Problem} from "../scoring/types.js" */
/** @import {Board, Draft, Values} from "../model/types.js" */
import { fill } from "../fields.js";
import { isOvertaken, judged, mended } from "../model/drafting.js";
import { fieldsOf, isFilled } from "../model/forms.js";
import { first, formOf, WHOLE } from "../model/saves.js";
import { ask, csrfToken } from "../sending.js";
import { showOwners } from "../tapping.js";
import { all, draw, one, textOf } from "./kit.js";
import { optionsOf, scoreInWords, sharesOf, spoken } from "./view.js";

/**
 * What stopped the last save. It holds for as long as the form is exactly as it was then.
 * @type {{form: string, said: string, notes: {severity: string, text: string}[], irregular: string}}
 */
let stopped = { form: "", said: "", notes: [], irregular: "" };

/** @type {(board: Board, form: string, values: Values) => string} */
function contentOf({ url, head }, form, values) {
  const fields = Object.entries(fieldsOf(form, values));
  const given = fields.filter(([name, [value]]) => name !== "play" && value);
  return JSON.stringify([url, head, given.sort()]);
}

/** @type {(board: Board, form: string, values: Values, problems: Problem[], play: string) => void} */
export function stop(board, form, values, problems, play) {
  const said = spoken(board, problems).map(({ severity, message }) => ({
    severity,
    text: message,
  }));
  const blank = [{ severity: "error", text: textOf("blank") }];
  const mayStand = play.length === 1 && problems.some(({ code }) => code.startsWith("illegal_"));
  stopped = {
    form,
    said: contentOf(board, form, values),
    notes: said.length ? said : blank,
    irregular: mayStand ? `${play}!` : "",
  };
}

/** @type {(board: Board, form: string, values: Values) => Pick<typeof stopped, "notes"> & {irregular?: string}} */
function objectionTo(board, form, values) {
  const content = contentOf(board, form, values);
  if (stopped.form === form && stopped.said === content) return stopped;
  const old = mended(board);
  const isAsRefused = old && formOf(old) === form && contentOf(board, form, old.fields) === content;
  return { notes: (isAsRefused && old.refusal?.notes) || [] };
}

/**
 * Whether the user has been shown the form's warnings, and nothing worse.
 * @type {(board: Board, form: string, values: Values) => boolean}
 */
export function isWarned(board, form, values) {
  const { notes } = objectionTo(board, form, values);
  return notes.length > 0 && notes.every(({ severity }) => severity === "warning");
}

/** @type {(board: Board, form: string, values: Values) => string} */
export function summaryOf(board, form, values) {
  if (form === "typed") return first(values, "text");
  const points = judged(board, form, values).score?.points;
  return points ? scoreInWords(board, points) : textOf("unfinished");
}

/** @type {(board: Board, draft: Draft & {way: string}) => void} */
export function drawEntry(board, draft) {
  const { values, way } = draft;
  for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== way;
  for (const tab of all("[data-tab]"))
    tab.setAttribute("aria-current", `${tab.dataset.tab === way}`);
  one("#overtaken")?.toggleAttribute("hidden", !!board.refused || !isOvertaken(draft, board));
  for (const element of all("form[data-entry]:not([hidden])")) {
    const form = element.getAttribute("id") ?? "";
    fill(element, values);
    showOwners(element);
    draw(one(".notes", element), "refusal", { form: objectionTo(board, form, values) });
    const save = one(".save button", element);
    const label = textOf(isWarned(board, form, values) ? "saveAnyway" : "save");
    if (save && save.textContent !== label) save.textContent = label;
    if (WHOLE.includes(form)) drawPreview(element, board, form, values);
    else if (form === "tapped") drawOptions(element, board, values);
    else if (form === "typed") previewTyped(element, board, first(values, "text"));
  }
  if (values.text || board.unread) one("#typing")?.setAttribute("open", "");
  if (Object.keys(values).some((name) => /^(cards|suit)-/.test(name))) {
    one("#numbers")?.setAttribute("open", "");
  }
}

/** @type {(element: Element, board: Board, form: string, values: Values) => void} */
function drawPreview(element, board, form, values) {
  const verdict = isFilled(form, values) ? judged(board, form, values) : undefined;
  const isSaid = !!one(".notes [role=alert]", element);
  const problems = isSaid ? [] : spoken(board, verdict?.problems ?? []);
  const preview = { shares: sharesOf(board, verdict?.score) };
  draw(one(".preview", element), "preview", { filled: { preview, problems } });
}

/** @type {(element: HTMLElement, board: Board, values: Values) => void} */
function drawOptions(element, board, values) {
  const card = one("[name=card]:checked", element) && first(values, "card");
  const isByHand = !!one("[name=targets]:checked", element);
  element.dataset.stage = card ? (isByHand ? "by-hand" : "listed") : "idle";
  draw(one(".listed", element), card ? "listed" : "", card ? { form: optionsOf(board, card) } : {});
}

let typed = { text: "", timer: 0 };

/**
 * Only the server reads notation, and it can only read it against a table that it knows.
 * @type {(element: Element, board: Board, text: string) => void}
 */
function previewTyped(element, board, text) {
  const isSaid = !!one(".notes [role=alert]", element);
  const asked = `${isSaid} ${board.head}\n${text}`;
  if (typed.text === asked) return;
  clearTimeout(typed.timer);
  draw(one(".preview", element), "");
  async function check() {
    const body = new URLSearchParams({ form: "typed", text });
    const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
    const answer = await ask(`${board.url}check/`, { method: "POST", body, headers });
    const isItsOwn = answer.response.headers.has("Wippen-Outcome") && typed.text === asked;
    if (isItsOwn) draw(one("#typed .preview"), "html", { html: { html: answer.text } });
  }
  const canAsk = text && !isSaid && board.snapshot && board.waiting.every((save) => save.refusal);
  typed = { text: asked, timer: canAsk ? setTimeout(() => check().catch(() => {}), 200) : 0 };
}
