// Reading and rearranging the saves on a phone, and the addresses by which they name matches.

/** @import {Phone, Save, Stamp, Values} from "./types.js" */

// Games that belong to no club have their addresses under this one, and are never sent.
export const OWN = "/play/";
export const WHOLE = ["count", "piles", "points"];
export const ENTRIES = [...WHOLE, "opening", "tapped", "typed"];

/** @param {string} url */
export const clubOf = (url) => /^\/c\/[^/]+\//.exec(url)?.[0] ?? OWN;
/** @param {string} url */
export const idOf = (url) => url.split("/").at(-2) ?? "";
/** @type {(club: string, id: string) => string} */
export const matchAt = (club, id) => `${club}matches/${id}/`;
/** @param {string} key */
export const idFrom = (key) => key.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");

/** @type {(values: Values, name: string) => string} */
export const first = (values, name) => values[name]?.[0]?.trim() ?? "";
/** @param {Save} save */
export const formOf = (save) => first(save.fields, "form");
/** @param {Save} save */
export const begins = (save) => ["start", "rematch"].includes(formOf(save));
/** @param {Phone} phone */
export const inOrder = (phone) => Object.values(phone.saves).sort((a, b) => a.order - b.order);
/** @type {(phone: Phone, url: string) => Save[]} */
export const savesOn = (phone, url) =>
  inOrder(phone).filter((save) => save.match === url || save.previous === url);

/** @type {<T>(record: Record<string, T>, ...names: string[]) => Record<string, T>} */
export const without = (record, ...names) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));

/** @type {(phone: Phone, ...saves: Save[]) => Phone} */
export const withSaves = (phone, ...saves) => ({
  ...phone,
  saves: { ...phone.saves, ...Object.fromEntries(saves.map((save) => [save.key, save])) },
});

/** @type {(phone: Phone, ...saves: Save[]) => Phone} */
export function withoutSaves(phone, ...saves) {
  const keys = saves.map((save) => save.key);
  return { ...phone, saves: without(phone.saves, ...keys), drafts: without(phone.drafts, ...keys) };
}

/** @type {(phone: Phone, stamp: Stamp, save: Omit<Save, "key" | "order">) => Phone} */
export function added(phone, { key, now }, save) {
  const order = (inOrder(phone).at(-1)?.order ?? 0) + 1;
  return withSaves(phone, { key, order, made: now, ...save });
}

/** @type {(save: Save, fields: Record<string, string>) => Save} */
export function withFields(save, fields) {
  const listed = Object.entries(fields).map(([name, value]) => [name, [value]]);
  return { ...save, fields: { ...save.fields, ...Object.fromEntries(listed) } };
}

/**
 * What followed one write in that match follows another.
 * @type {(phone: Phone, url: string, from: string, after: string) => Phone}
 */
export function rechained(phone, url, from, after) {
  const later = savesOn(phone, url).filter(
    (save) => !save.tried && save.fields.after?.[0] === from,
  );
  const changed = withSaves(phone, ...later.map((save) => withFields(save, { after })));
  const draft = phone.drafts[url];
  if (draft?.origin?.after !== from) return changed;
  const moved = { ...draft, origin: { ...draft.origin, after } };
  return { ...changed, drafts: { ...changed.drafts, [url]: moved } };
}
