// Takes over the saves and drafts that the pages of version 1 left on a phone.

/** @import {Draft, Phone, Save, Values} from "./types.js" */
import { added, clubOf, ENTRIES, first, idFrom, matchAt, WHOLE, withoutSaves } from "./saves.js";

/** @typedef {{key: string, order: number, match: string, fields: string[][], says: string, tried?: boolean}} OldSave */
/** @typedef {{values: Values & {way?: string}, at: number, after?: string, lineup?: string}} OldDraft */

export const OLD_DRAFT = new RegExp(`^draft:([^:]+):(${ENTRIES.join("|")}|tab)$`);

/**
 * There, the saves behind a rematch still name the old match. The fields stay as they are, since the
 * server may have seen them.
 * @type {(phone: Phone, saves: OldSave[], drafts: [string, OldDraft][]) => Phone}
 */
export function withReleased(phone, saves, drafts) {
  /** @type {Record<string, string>} */
  const followed = {};
  let next = phone;
  for (const { key, match: named, fields: pairs, says, tried } of saves.sort(byOrder)) {
    /** @type {Values} */
    const fields = {};
    for (const [name, value] of pairs) fields[name] = [...(fields[name] ?? []), value];
    const form = first(fields, "form");
    const match = followed[named] ?? named;
    /** @type {Omit<Save, "key" | "order">} */
    let save = { match, fields, says, tried, made: undefined };
    const target = form === "undo" && next.saves[first(fields, "target")];
    if (target) {
      next = withoutSaves(next, target);
      followed[named] = target.previous ?? match;
      save = { ...save, fields: { form: ["withdraw"], target: [target.key] } };
    } else if (form === "rematch") {
      followed[named] = matchAt(clubOf(match), idFrom(key));
      save = { ...save, match: followed[named], previous: match };
    } else if (form === "tapped" || (form === "typed" && !first(fields, "text").includes(":"))) {
      save.continues = true;
    }
    next = added(next, { key, now: 0 }, save);
  }
  for (const [name, old] of drafts.sort(([, a], [, b]) => a.at - b.at)) {
    const [, named, form] = OLD_DRAFT.exec(name) ?? [];
    const scope = named in next.saves ? named : (next.saves[old.after ?? ""]?.match ?? named);
    next = { ...next, drafts: { ...next.drafts, [scope]: merged(next.drafts[scope], form, old) } };
  }
  return next;
}

/** @type {(a: OldSave, b: OldSave) => number} */
const byOrder = (a, b) => a.order - b.order;

/** @type {(draft: Draft | undefined, form: string, old: OldDraft) => Draft} */
function merged(draft, form, { values, at, after = "", lineup = "" }) {
  if (form === "tab") return { values: {}, ...draft, way: values.way, at };
  return {
    values: { ...draft?.values, ...values },
    way: WHOLE.includes(form) ? form : "moves",
    origin: draft?.origin ?? (form === "tapped" ? undefined : { after, lineup }),
    at,
  };
}
