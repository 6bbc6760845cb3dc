// What becomes of a refused save, and of those that wait behind it, once its user has chosen.

/** @import {Choice, Phone, Save, Stamp} from "./types.js" */
import { boardOf } from "./board.js";
import {
  begins,
  clubOf,
  ENTRIES,
  first,
  formOf,
  idFrom,
  matchAt,
  rechained,
  savesOn,
  WHOLE,
  withFields,
  without,
  withoutSaves,
  withSaves,
} from "./saves.js";
import { valuesOfTerms } from "./terms.js";

const DECIDED = ["instead", "play_on", "rematch", "dated", "keep_finished", "keep_log"];

/** @type {(phone: Phone, save: Save) => Save[]} */
const behind = (phone, save) =>
  savesOn(phone, save.match).filter(({ order }) => order > save.order);
/** @param {Save} save */
const isEntry = (save) => ENTRIES.includes(formOf(save));
/** @type {(saves: Save[], holds: (save: Save) => unknown) => Save[]} */
function asLongAs(saves, holds) {
  const end = saves.findIndex((save) => !holds(save));
  return end < 0 ? saves : saves.slice(0, end);
}

/**
 * The later saves of its own manche, which go if it does. A count stands without moves that were
 * only wrong, but not beside another version of its manche.
 * @type {(phone: Phone, save: Save) => Save[]}
 */
export function restOfManche(phone, save) {
  const isOvertaken = !!save.refusal?.choices.length;
  const entries = isEntry(save) ? behind(phone, save).filter(isEntry) : [];
  return asLongAs(
    entries,
    (next) => next.continues && (isOvertaken || !WHOLE.includes(formOf(next))),
  );
}

/** @type {(phone: Phone, save: Save, choice: Choice, stamp: Stamp) => Phone} */
export function choose(phone, save, choice, stamp) {
  if (choice.discards) return discard(phone, save, choice.after);
  if (choice.elsewhere || choice.fields.rematch) return carriedOver(phone, save, choice, stamp);
  const undecided = { ...save, fields: without(save.fields, ...DECIDED) };
  const { fields } = withFields(undecided, { ...choice.fields, after: choice.after });
  const place = choice.fields.instead ? save.refusal?.place : null;
  // The entries behind it are in the same case, and are not asked about one by one.
  const entries = behind(phone, save).filter(isEntry);
  const { play_on, keep_log } = choice.fields;
  const wholes = asLongAs(entries, (later) => keep_log && WHOLE.includes(formOf(later)));
  const alike = entries.map((later) =>
    withFields(later, { ...(play_on && { play_on }), ...(wholes.includes(later) && { keep_log }) }),
  );
  const decided = withSaves(phone, ...alike);
  return resent(decided, save, stamp, { fields, place });
}

/**
 * Under a new key, since the server may know the old one.
 * @type {(phone: Phone, save: Save, stamp: Stamp, changes: Partial<Save>) => Phone}
 */
export function resent(phone, save, { key }, changes) {
  const undoing = behind(phone, save)
    .filter(({ fields }) => first(fields, "target") === save.key)
    .map((later) => withFields(later, { target: key }));
  const again = { ...save, key, tried: false, refusal: undefined, ...changes };
  return rechained(
    withSaves(withoutSaves(phone, save), again, ...undoing),
    save.match,
    save.key,
    key,
  );
}

/** @type {(phone: Phone, save: Save, after: string) => Phone} */
export function discard(phone, save, after) {
  const gone = [save, ...restOfManche(phone, save)];
  const undoing = behind(phone, save).filter(({ fields }) =>
    gone.some(({ key }) => key === first(fields, "target")),
  );
  // Where it follows another write than before, such a count has not seen the log that may be there.
  const counts = behind(phone, save)
    .filter((later) => WHOLE.includes(formOf(later)) && after !== first(save.fields, "after"))
    .filter(({ fields }) => gone.some(({ key }) => key === first(fields, "after")))
    .map((later) => withFields(later, { unlogged: "yes" }));
  const rest = withoutSaves(withSaves(phone, ...counts), ...gone, ...undoing);
  return gone.reduce((next, { key }) => rechained(next, save.match, key, after), rest);
}

/**
 * All that waits for a match. The matches that follow it no longer do.
 * @type {(phone: Phone, url: string, spared?: Save) => Phone}
 */
export function discardAll(phone, url, spared) {
  const saves = savesOn(phone, url).filter((save) => save !== spared);
  const own = saves.filter((save) => save.match === url);
  const next = withoutSaves(phone, ...own);
  if (url in phone.snapshots) return next;
  const orphans = saves.filter((save) => save.match !== url && begins(save));
  return withSaves(next, ...orphans.map((save) => standingAlone(phone, save)));
}

/** @type {(phone: Phone, save: Save) => Save} */
function standingAlone(phone, save) {
  const board = boardOf(phone, save.match);
  const terms = board && formOf(save) === "rematch" && valuesOfTerms(board);
  const fields = { ...save.fields, ...terms, form: ["start"] };
  return { ...save, fields, previous: undefined };
}

/**
 * Takes an entry that came after the end, and those behind it, to the next match. A rematch that
 * waits behind them is that very match, unless they make a whole one by themselves.
 * @type {(phone: Phone, save: Save, choice: Choice, stamp: Stamp) => Phone}
 */
function carriedOver(phone, save, { elsewhere, fields }, stamp) {
  const later = behind(phone, save);
  const waiting = later.find(begins);
  const own = later.filter(({ match }) => match === save.match);
  const id = idFrom(stamp.key);
  const seen = fields.rematch ?? "";
  /** @type {Save} */
  const rematch = {
    ...{ key: `${stamp.key}-next`, order: save.order - 0.5, made: save.made, says: save.says },
    match: matchAt(clubOf(save.match), id),
    previous: save.match,
    fields: { form: ["rematch"], id: [id], seen: [seen], dated: [fields.dated] },
  };

  /** @type {(match: string, saves: Save[]) => Phone} */
  function movedTo(match, saves) {
    const fields = { ...without(save.fields, ...DECIDED), after: [""] };
    const next = resent(phone, save, stamp, { match, fields, place: null });
    return withSaves(next, ...saves.map(({ key }) => ({ ...next.saves[key], match })));
  }

  const url = elsewhere || rematch.match;
  let apart = movedTo(url, own);
  if (!elsewhere) apart = withSaves(apart, rematch);
  if (!waiting) return withDraftOf(apart, save.match, url);
  if (formOf(waiting) !== "rematch" || boardOf(apart, url)?.standing.endReached) {
    return withSaves(apart, { ...waiting, previous: url, totals: undefined });
  }

  const entries = own.filter(isEntry);
  const together = movedTo(waiting.match, entries);
  const head = entries.at(-1)?.key ?? stamp.key;
  const firsts = savesOn(phone, waiting.match)
    .filter((next) => isEntry(next) && ["", waiting.key].includes(first(next.fields, "after")))
    .map((next) => withFields(next, { after: head }));
  const sooner = {
    ...withFields(waiting, elsewhere ? {} : { seen }),
    order: rematch.order,
    totals: undefined,
  };
  return withSaves(together, sooner, ...firsts);
}

/** @type {(phone: Phone, from: string, to: string) => Phone} */
function withDraftOf(phone, from, to) {
  const draft = phone.drafts[from];
  return draft ? { ...phone, drafts: { ...without(phone.drafts, from), [to]: draft } } : phone;
}
