// What has been typed into a correction, a round's slips or the checker, but not saved.

import * as store from "./store.js";

const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

/** @type {(scope: string, form: string) => any} */
export const read = (scope, form) => store.read(`draft:${scope}:${form}`);
/** @type {(scope: string, form: string) => void} */
export const drop = (scope, form) => store.remove(`draft:${scope}:${form}`);

/** @type {(scope: string, form: string, values: unknown, origin?: object, says?: unknown) => void} */
export function keep(scope, form, values, origin, says) {
  store.write(`draft:${scope}:${form}`, { ...origin, ...read(scope, form), values, says, at: Date.now() });
}

for (const name of store.names("draft:")) {
  if (Date.now() - store.read(name)?.at > KEPT_FOR) store.remove(name);
}
