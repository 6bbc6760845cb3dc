// What a table does: enter, declare, take back, and begin the next match. Each gives a new phone.

/** @import {Board, Phone, Save, Stamp, Values} from "./types.js" */
import { boardOf } from "./board.js";
import { resent } from "./choosing.js";
import { cleared, draftOf, judged, mended, valuesOfEntry, wayOf, withDraft } from "./drafting.js";
import { fieldsOf, sideNames } from "./forms.js";
import {
  added,
  clubOf,
  first,
  formOf,
  idFrom,
  idOf,
  matchAt,
  OWN,
  rechained,
  WHOLE,
  without,
  withoutSaves,
  withSaves,
} from "./saves.js";
import { valuesOfTerms } from "./terms.js";

/**
 * Saves a form of the draft, with the fields of the button that was pressed.
 * @type {(phone: Phone, board: Board, stamp: Stamp, form: string, pressed: Values, says: string) => Phone}
 */
export function enter(phone, board, stamp, form, pressed, says) {
  const draft = draftOf(phone, board);
  const seen = { after: board.head, lineup: board.lineup };
  const { after, lineup } = (form !== "tapped" && draft.origin) || seen;
  /** @type {Values} */
  const fields = { ...fieldsOf(form, draft.values), ...pressed, form: [form], lineup: [lineup] };
  if (form === "opening" && !board.waiting.some((save) => formOf(save) === "typed")) {
    fields.dealt = [`${board.dealer}`];
  }
  const continues = !!(board.log?.table.length || board.unread) && after === board.head;
  if (WHOLE.includes(form) && !continues) fields.unlogged = ["yes"];
  const points = form === "typed" ? undefined : judged(board, form, fields).score?.points;
  const sides = sideNames(board);
  const old = mended(board);
  if (old) {
    const decided = without(fieldsOf(formOf(old), old.fields, false), "accept", "unlogged");
    const mend = { ...decided, ...fields, lineup: [board.lineup] };
    const follows = old.refusal?.after ?? "";
    return resent(phone, old, stamp, {
      fields: { ...mend, after: [follows] },
      says,
      points,
      sides,
    });
  }
  const save = {
    match: board.url,
    fields: { ...fields, after: [after] },
    says,
    points,
    sides,
    continues,
  };
  const text = form === "tapped" || form === "opening" ? draft.values.text : undefined;
  return withDraft(added(phone, stamp, save), board, stamp.now, {
    way: wayOf(form),
    values: text ? { text } : {},
    origin: text && { after: stamp.key, lineup },
    again: undefined,
  });
}

/**
 * Finish, abandon, reopen, unhide, or another dealer.
 * @type {(phone: Phone, board: Board, stamp: Stamp, fields: Values, says: string) => Phone}
 */
export function declare(phone, board, stamp, fields, says) {
  const totals = first(fields, "form") === "finish" ? board.standing.totals : undefined;
  return added(phone, stamp, { match: board.url, fields, says, totals });
}

/**
 * The waiting save that an undo would take back before the server has stored it.
 * @param {Board} board
 */
export function retractable({ steps, waiting }) {
  const last = waiting.at(-1);
  return last && last.key === steps.at(-1)?.key ? last : undefined;
}

/**
 * A save that never left is dropped. One that may have arrived is withdrawn on the server.
 * @type {(phone: Phone, board: Board, stamp: Stamp, says: string) => Phone}
 */
export function undo(phone, board, stamp, says) {
  const step = board.steps.at(-1);
  if (!step || board.refused) return phone;
  const own = retractable(board);
  let next = own ? withoutSaves(phone, own) : phone;
  if (!own || own.tried) {
    const fields = { form: [own ? "withdraw" : "undo"], target: [step.key] };
    const reopens = step.action === "start" && { previous: board.previous, ended: step.ended };
    next = added(next, stamp, { match: board.url, fields, says, ...reopens });
  }
  const now = boardOf(next, board.url);
  if (!now) return { ...next, drafts: without(next.drafts, board.url) };
  const last = board.manches.at(-1);
  let values = own && formOf(own) === "typed" ? own.fields : undefined;
  if (last && step.action === "manche" && now.complete < board.complete) {
    values = valuesOfEntry(last.entry, now);
  }
  const again = values && { after: now.head, values };
  const followed = step.key === board.head && boardOf(phone, board.url)?.head !== now.head;
  const chained = followed ? rechained(next, board.url, board.head, now.head) : next;
  return withDraft(chained, now, stamp.now, { again });
}

/** @type {(club: string, stamp: Stamp) => string} */
export const urlOfNext = (club, { key }) => matchAt(club, idFrom(key));

/**
 * A new match at `urlOfNext`, which ends the `old` one.
 * @type {(phone: Phone, club: string, old: Board | null, stamp: Stamp, values: Values, says: string) => Phone}
 */
export function start(phone, club, old, stamp, values, says) {
  /** @type {Values} */
  const fields = { form: ["start"], ...values, id: [idFrom(stamp.key)] };
  if (club === OWN && first(values, "dated") === "same" && !first(values, "day")) {
    Object.assign(fields, { day: [old?.played.day ?? ""], time: [old?.played.time ?? ""] });
  }
  if (old && !old.playing && club !== OWN) fields.over = ["yes"];
  const totals = club === OWN ? undefined : old?.standing.totals;
  const save = { match: urlOfNext(club, stamp), previous: old?.url, fields, says, totals };
  if (!old) return added(phone, stamp, save);
  const next = added(cleared(phone, old, stamp.now), stamp, save);
  const { way } = draftOf(phone, old);
  return { ...next, drafts: { ...next.drafts, [save.match]: { way, values: {}, at: stamp.now } } };
}

/**
 * In a club the server seats the same players, whatever they are called by then.
 * @type {(phone: Phone, board: Board, stamp: Stamp, dated: string, says: string) => Phone}
 */
export function rematch(phone, board, stamp, dated, says) {
  const club = clubOf(board.url);
  /** @type {Values} */
  const values =
    club === OWN
      ? { ...valuesOfTerms(board), dealer: [`${board.dealer}`] }
      : { form: ["rematch"], seen: [idOf(board.next)] };
  return start(phone, club, board, stamp, { ...values, dated: [dated] }, says);
}

/**
 * Other names or terms for a start that the server refused. What was entered in it stays.
 * @type {(phone: Phone, save: Save, stamp: Stamp, values: Values) => Phone}
 */
export function reseat(phone, save, stamp, values) {
  const fields = { ...values, form: ["start"], id: [idOf(save.match)] };
  const again = { ...save, key: stamp.key, fields, tried: false, refusal: undefined };
  return withSaves(withoutSaves(phone, save), again);
}
