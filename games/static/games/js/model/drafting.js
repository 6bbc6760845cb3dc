// What is in the forms of a match: one draft for all four ways, and what it would score.

/** @import {Entry, Verdict} from "../scoring/types.js" */
/** @import {Board, Draft, Phone, Values} from "./types.js" */
import { packOf } from "../scoring/cards.js";
import { entryFromJson, knownFrom } from "../scoring/entries.js";
import { judgeManche } from "../scoring/judge.js";
import { writeEntry } from "../scoring/record.js";
import { LIMITS } from "../scoring/tables.js";
import { phrase, problem } from "../scoring/voice.js";
import { fieldsOf, following, isFilled, readEntry, sideNames, valuesOf } from "./forms.js";
import { ENTRIES, formOf, WHOLE, without } from "./saves.js";

// A tapped card is played on the table that is shown, however long ago it was first touched.
const LASTING = ENTRIES.filter((form) => form !== "tapped");

/** @param {string} form */
export const wayOf = (form) => (WHOLE.includes(form) ? form : "moves");

/**
 * The refused entry that is back in its form. It has a draft of its own.
 * @param {Board} board
 */
export const mended = ({ refused }) =>
  refused && ENTRIES.includes(formOf(refused)) && !refused.refusal?.choices.length
    ? refused
    : undefined;

/**
 * Until they are touched, the forms start from what the log in play knows.
 * @type {(phone: Phone, board: Board) => Draft & {way: string}}
 */
export function draftOf(phone, board) {
  const old = mended(board);
  if (old) {
    const begun = phone.drafts[old.key] ?? { values: without(old.fields, "play"), at: 0 };
    const values = following(begun.values, begun.origin?.sides ?? old.sides, board);
    return { way: wayOf(formOf(old)), ...begun, values };
  }
  const kept = phone.drafts[board.url] ?? { values: {}, at: 0 };
  const draft = { ...kept, values: following(kept.values, kept.origin?.sides, board) };
  const way = draft.way ?? board.manches.at(-1)?.entry.way ?? "count";
  if (draft.origin || !board.log) return { ...draft, way };
  const { count, piles } = knownFrom(board.log, board.dealer, board.seating, board.rules);
  const known = [count, piles].map((entry) => entry && valuesOf(entry, packOf(board.seating)));
  return { ...draft, way, values: Object.assign({}, ...known, fieldsOf("tapped", draft.values)) };
}

/** @type {(phone: Phone, board: Board, now: number, changes: Partial<Draft>) => Phone} */
export function withDraft(phone, board, now, changes) {
  const scope = mended(board)?.key ?? board.url;
  const old = phone.drafts[scope] ?? { values: mended(board)?.fields ?? {} };
  return { ...phone, drafts: { ...phone.drafts, [scope]: { ...old, ...changes, at: now } } };
}

/** @type {(phone: Phone, board: Board, now: number, form: string, given: Values) => Phone} */
export function edited(phone, board, now, form, given) {
  const draft = draftOf(phone, board);
  const values = { ...fieldsOf(form, draft.values, false), ...given };
  let origin = draft.origin;
  if (form !== "tapped") origin ??= { after: board.head, lineup: board.lineup };
  origin &&= { ...origin, sides: sideNames(board) };
  if (!board.log && !LASTING.some((other) => isFilled(other, values))) origin = undefined;
  return withDraft(phone, board, now, { values, origin, way: wayOf(form) });
}

/** @type {(phone: Phone, board: Board, now: number) => Phone} */
export const cleared = (phone, board, now) =>
  withDraft(phone, board, now, { values: {}, origin: undefined, again: undefined });

/**
 * The form that holds something which has not been saved.
 * @type {(draft: Draft) => string | undefined}
 */
export function unsavedForm({ origin, values, way }) {
  const filled = [...WHOLE, "typed"].filter((form) => origin && isFilled(form, values));
  return filled.find((form) => wayOf(form) === way) ?? filled[0];
}

/** @type {(draft: Draft, board: Board) => boolean} */
export function isOvertaken({ origin }, { head, lineup, waiting, steps }) {
  if (origin?.lineup && origin.lineup !== lineup) return true;
  const isTheStart = !head && [...waiting, ...steps].some(({ key }) => key === origin?.after);
  return !!origin && origin.after !== head && !isTheStart;
}

/**
 * The fields of the manche that was just taken back.
 * @type {(phone: Phone, board: Board) => Values | undefined}
 */
export function againOf(phone, board) {
  const { again, origin } = phone.drafts[board.url] ?? {};
  if (origin || !board.playing || board.refused) return undefined;
  if (again?.after === board.head) return again.values;
  const entry = !board.waiting.length && board.snapshot?.again;
  return entry ? valuesOfEntry(entryFromJson(entry), board) : undefined;
}

/** @type {(entry: Entry, board: Board) => Values} */
export function valuesOfEntry(entry, { dealer, names, seating, rules }) {
  if (entry.way !== "moves") return { form: [entry.way], ...valuesOf(entry, packOf(seating)) };
  return { form: ["typed"], text: [writeEntry({ dealer, entry }, names, seating, rules)] };
}

/**
 * What the form would score as the manche in play. That a log stops early is no problem.
 * @type {(board: Board, form: string, values: Values) => Verdict}
 */
export function judged(board, form, values) {
  const entry = readEntry(form, values, board, board.log);
  if ("code" in entry) return { problems: [entry], score: null };
  if (board.complete >= LIMITS.MANCHES) {
    const facts = { most: LIMITS.MANCHES, count: board.complete + 1 };
    return { problems: [problem("too_large", phrase("and-this-one-has", facts))], score: null };
  }
  const { problems, score } = judgeManche({ ...board, entry }, board.seating, board.rules);
  return { problems: problems.filter(({ code }) => code !== "unfinished_manche"), score };
}
