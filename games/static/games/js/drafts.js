// What has been tapped or typed but not saved, for each form of a match.
//
// A draft keeps the manche that it follows and the seats that it was made for. So if another phone
// saves meanwhile, the server sees that both meant the same manche.

import * as store from "./store.js";

const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;

export const read = (scope, form) => store.read(`draft:${scope}:${form}`);
export const drop = (scope, form) => store.remove(`draft:${scope}:${form}`);

export function keep(scope, form, values, origin, says) {
  store.write(`draft:${scope}:${form}`, { ...origin, ...read(scope, form), values, says, at: Date.now() });
}

export function dropAll(scope) {
  store.names(`draft:${scope}:`).forEach(store.remove);
}

export function follow(scope, from, after) {
  for (const name of store.names("draft:")) {
    const draft = store.read(name);
    if (name.startsWith(`draft:${scope}:`) && draft.after === from) store.write(name, { ...draft, after });
  }
}

// Drafts that follow one of these saves go with them to the next match.
export function move(from, to, keys) {
  for (const name of store.names(`draft:${from}:`)) {
    if (!keys.includes(store.read(name).after)) continue;
    store.write(name.replace(from, to), store.read(name));
    store.remove(name);
  }
}

for (const name of store.names("draft:")) {
  if (Date.now() - store.read(name)?.at > KEPT_FOR) store.remove(name);
}
