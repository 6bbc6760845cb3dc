// What each tap on a match does: it asks the model for the next phone.

/** @import {Board, Values} from "../model/types.js" */
import { values } from "../fields.js";
import { choose, discard, discardAll, resent, restOfManche } from "../model/choosing.js";
import {
  againOf,
  cleared,
  draftOf,
  edited,
  judged,
  mended,
  unsavedForm,
  withDraft,
} from "../model/drafting.js";
import { isFilled } from "../model/forms.js";
import { takenBack } from "../model/games.js";
import { declare, enter, rematch, undo, urlOfNext } from "../model/recording.js";
import { clubOf, ENTRIES, first, idOf, matchAt, OWN, without } from "../model/saves.js";
import { announce, change, phone, stamp } from "../phone.js";
import { OPENING_CARDS } from "../scoring/tables.js";
import { phrase } from "../scoring/voice.js";
import { csrfToken } from "../sending.js";
import { isWarned, stop, summaryOf } from "./entry.js";
import { all, one, say, textOf } from "./kit.js";
import { goToNextTable } from "./next_table.js";
import { go } from "./routes.js";
import { choicesOf } from "./table.js";
import { voiceAt } from "./view.js";

/** @param {Board} board */
const mayEnd = (board) => !unsavedForm(draftOf(phone, board)) || confirm(textOf("unsaved"));

/** @type {(board: Board, form: HTMLElement) => void} */
export function onInput(board, form) {
  const name = form.getAttribute("id") ?? "";
  if (!ENTRIES.includes(name)) return;
  const given = values(form);
  change(edited(phone, board, Date.now(), name, given));
  if (given.table?.length === OPENING_CARDS) save(board, name, {});
}

/** @type {(board: Board, form: string, pressed: Values) => void} */
function save(board, form, pressed) {
  const draft = draftOf(phone, board).values;
  const given = { ...draft, ...pressed };
  const isBlank = !isFilled(form, draft) || (form === "tapped" && !pressed.play);
  const problems = isBlank || form === "typed" ? [] : judged(board, form, given).problems;
  const isMove = form === "tapped" || form === "opening";
  const isAccepted = isMove || isWarned(board, form, draft);
  const objections = problems.filter(({ severity }) => severity === "error" || !isAccepted);
  if (isBlank || objections.length) {
    stop(board, form, draft, objections, first(pressed, "play"));
    announce();
    one(`#${form} [role=alert]`)?.scrollIntoView({ block: "nearest" });
    return;
  }
  const cards = (given[form === "tapped" ? "card" : "table"] ?? []).map((card) => ({ card }));
  const says = isMove ? voiceAt(board)(cards) : summaryOf(board, form, draft);
  const fields = isAccepted && !isMove ? { ...pressed, accept: ["yes"] } : pressed;
  change(enter(phone, board, stamp(), form, fields, says));
  if (!one("#tapped[data-stage], #typing[open]")?.offsetParent) scrollTo(0, 0);
}

/** @type {(board: Board, form: HTMLFormElement, button: HTMLButtonElement | null) => boolean} */
export function onSubmit(board, form, button) {
  const data = new FormData(form);
  const name = `${data.get("form") ?? ""}`;
  const pressed = button?.name ? { [button.name]: [button.value] } : {};
  const says = button?.textContent?.trim() ?? "";
  const now = stamp();
  if (!name) {
    // It came with a snapshot, which holds no token and no key.
    for (const field of Object.entries({ csrfmiddlewaretoken: csrfToken(), key: now.key })) {
      const input = Object.assign(document.createElement("input"), { type: "hidden" });
      form.append(Object.assign(input, { name: field[0], value: field[1] }));
    }
    return false;
  }
  if (ENTRIES.includes(name)) save(board, name, pressed);
  else if (name === "undo") takeBack(board, button);
  else if (name === "rematch") {
    if (board.playing && !mayEnd(board)) return true;
    change(rematch(phone, board, now, `${data.get("dated")}`, says));
    go(urlOfNext(clubOf(board.url), now));
  } else if (name === "finish" && !board.complete) alert(say(phrase("needs-a-complete-manche")));
  else if (name === "finish" || name === "abandon") {
    if (!mayEnd(board)) return true;
    change(declare(cleared(phone, board, now.now), board, now, { form: [name] }, says));
    scrollTo(0, 0);
  } else change(declare(phone, board, now, { form: [name], ...pressed }, says));
  return true;
}

/** @type {(board: Board, button: Element | null) => void} */
function takeBack(board, button) {
  const isStart = board.steps.at(-1)?.action === "start";
  if (isStart && !mayEnd(board)) return;
  const says = [...(button?.childNodes ?? [])].map((part) => part.textContent).join(": ");
  const next = undo(phone, board, stamp(), says);
  if (isStart) go(board.previous, "table", true);
  change(next);
}

/** @type {(board: Board, code: string) => void} */
export function onChoice(board, code) {
  const { refused } = board;
  const choice = choicesOf(board).find((each) => each.code === code);
  if (!refused || !choice) return;
  if (code === "reseat") return go(board.url, "players");
  if (code === "takeBack") {
    change(takenBack(phone, refused));
    return go(matchAt(OWN, idOf(board.url)));
  }
  const now = stamp();
  change(code === "retry" ? resent(phone, refused, now, {}) : choose(phone, refused, choice, now));
  const match = phone.saves[now.key]?.match;
  if (match && match !== board.url) go(match);
  else scrollTo(0, 0);
}

/** @type {Record<string, (board: Board, control: HTMLElement) => void>} */
export const ACTIONS = {
  tab: (board, { dataset }) => change(withDraft(phone, board, Date.now(), { way: dataset.tab })),
  clear: (board) => change(cleared(phone, board, Date.now())),
  changePlayers: (board) => void ((!board.playing || mayEnd(board)) && go(board.url, "players")),
  nextTable: goToNextTable,
  showWaiting: () => one("#waiting")?.scrollIntoView({ block: "center" }),
  dismiss(_, control) {
    change({ ...phone, notes: without(phone.notes, control.getAttribute("value") ?? "") });
  },
  showAgain(board) {
    const again = againOf(phone, board);
    if (again) change(edited(phone, board, Date.now(), first(again, "form"), again));
  },
  discard(board) {
    const old = mended(board);
    if (!old || (restOfManche(phone, old).length && !confirm(textOf("behind")))) return;
    change(discard(phone, old, old.refusal?.after ?? ""));
  },
  sendLeftOver(board) {
    const { values: left } = draftOf(phone, board);
    const form = unsavedForm(draftOf(phone, board));
    if (form) change(enter(phone, board, stamp(), form, {}, summaryOf(board, form, left)));
  },
};

/** @type {(url: string, board: Board | null, question: string) => void} */
export function discardWaiting(url, board, question) {
  // A refused entry is on the page, and has its own way out.
  const spared = board?.refused?.fields.after && board.refused;
  if (confirm(question)) change(discardAll(phone, url, spared));
}

/**
 * Enter on a card goes to its moves, and on the total announces the build.
 * @param {KeyboardEvent} event
 */
export function onKey(event) {
  const { key, target } = event;
  if (key !== "Enter" || !(target instanceof HTMLElement) || !target.matches("#tapped input"))
    return;
  event.preventDefault();
  const offered = all("#tapped .options button").filter((button) => button.offsetWidth);
  const move = offered.find((button) => !button.matches(".trail")) ?? offered[0];
  if (target.matches("[name=total]")) move?.click();
  else move?.focus();
}
