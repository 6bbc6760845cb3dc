// Which save goes to the server next, and what its answer does to the phone.

/** @import {Answer, Phone, Save, Snapshot} from "./types.js" */
import {
  begins,
  clubOf,
  ENTRIES,
  first,
  formOf,
  idOf,
  inOrder,
  OWN,
  savesOn,
  withFields,
  without,
  withoutSaves,
  withSaves,
} from "./saves.js";

const KEPT_SNAPSHOTS = 8;
const DRAFTS_LAST = 30 * 24 * 60 * 60 * 1000;

/** @param {Phone} phone */
export const outgoing = (phone) => inOrder(phone).filter((save) => clubOf(save.match) !== OWN);

/**
 * A save that is stuck holds the later ones of its match, and of the matches that follow that.
 * @type {(phone: Phone, stuck: Iterable<string>) => Save | undefined}
 */
export function nextToSend(phone, stuck) {
  const held = new Set(stuck);
  return outgoing(phone).find(({ match, previous = match, refusal }) => {
    if (!refusal && !held.has(match) && !held.has(previous)) return true;
    held.add(match).add(previous);
    return false;
  });
}

/** @type {(save: Save, now: number) => {url: string, body: string[][], headers: Record<string, string>}} */
export function requestFor(save, now) {
  const form = formOf(save);
  const body = Object.entries(save.fields).flatMap(([name, all]) => all.map((one) => [name, one]));
  body.push(["key", save.key]);
  let url = form === "rematch" ? save.previous : save.match;
  if (form === "start" || form === "withdraw") url = `${clubOf(save.match)}matches/`;
  if (form === "start" && save.previous) body.push(["previous", idOf(save.previous)]);
  const times = { "Wippen-Made": `${save.made ?? ""}`, "Wippen-Sent": `${now}` };
  return { url: `${url}save/`, body, headers: { Accept: "application/json", ...times } };
}

/**
 * A snapshot may or may not hold a save that went unanswered, so none is taken until that is known.
 * @type {(phone: Phone, url: string) => boolean}
 */
export const isInDoubt = (phone, url) =>
  url in phone.snapshots && savesOn(phone, url).some((save) => save.tried && !save.refusal);

/**
 * `asked` is the phone as it was when the request left. A lower version than it had then comes from
 * a restored backup; any other lower version is simply late.
 * @type {(phone: Phone, snapshot: Snapshot, now: number, asked?: Phone) => Phone}
 */
export function received(phone, snapshot, now, asked) {
  const { url, version } = snapshot;
  const known = phone.snapshots[url]?.version ?? version;
  if (isInDoubt(phone, url)) return phone;
  if (version < known && known !== asked?.snapshots[url]?.version) return phone;
  return { ...phone, snapshots: { ...phone.snapshots, [url]: { ...snapshot, at: now } } };
}

/** @type {(phone: Phone, asked: Phone, key: string, answer: Answer, now: number) => Phone} */
export function answered(phone, asked, key, answer, now) {
  const save = phone.saves[key];
  let next = phone;
  if (save) next = answer.refusal ? refused(phone, save, answer) : landed(phone, save, answer);
  return answer.snapshots.reduce((all, snapshot) => received(all, snapshot, now, asked), next);
}

/** @type {(phone: Phone, save: Save, answer: Answer) => Phone} */
function refused(phone, save, { refusal }) {
  // What was saved after a write that failed may have counted on it, so its user must look first.
  const isLast = savesOn(phone, save.match).at(-1) === save;
  if (ENTRIES.includes(formOf(save)) || begins(save) || !isLast) {
    return withSaves(phone, { ...save, refusal });
  }
  const note = { match: save.match, text: refusal?.notice };
  return { ...withoutSaves(phone, save), notes: { ...phone.notes, [save.key]: note } };
}

/** @type {(phone: Phone, save: Save, answer: Answer) => Phone} */
function landed(phone, save, answer) {
  if (answer.late) return withoutSaves(phone, save);
  const match = answer.match || save.match;
  const snapshot = answer.snapshots.find(({ url }) => url === match);
  const next = withEndNoted(withoutSaves(phone, save), save, answer);
  if (begins(save)) {
    return seated(renamed(next, save.match, match), match, answer.lineup || snapshot?.lineup || "");
  }
  const index = snapshot?.manches.findIndex(({ head }) => head === save.key) ?? -1;
  const theirs = snapshot?.manches[index]?.points ?? null;
  if (!save.points || index < 0 || `${theirs}` === `${save.points}`) return next;
  const note = { match, differs: { number: index + 1, mine: save.points, theirs } };
  return { ...next, notes: { ...next.notes, [save.key]: note } };
}

/**
 * The table has moved on from that match, and would not see that it ended otherwise.
 * @type {(phone: Phone, save: Save, answer: Answer) => Phone}
 */
function withEndNoted(phone, { key, match, previous = match, totals: mine, fields }, answer) {
  const ended = answer.snapshots.find(({ url }) => url === previous);
  if (!mine || !ended) return phone;
  const theirs =
    ended.totals ??
    ended.seating.map((_, side) =>
      ended.manches.reduce((total, { points }) => total + (points?.[side] ?? 0), 0),
    );
  const inPlay = ended.inPlay && !!fields.over;
  if (`${theirs}` === `${mine}` && !inPlay) return phone;
  const note = { match: previous, differs: { mine, theirs, inPlay } };
  return { ...phone, notes: { ...phone.notes, [key]: note } };
}

/** @type {(phone: Phone, from: string, to: string) => Phone} */
export function renamed(phone, from, to) {
  if (from === to) return phone;
  const saves = savesOn(phone, from).map((save) =>
    save.match === from ? { ...save, match: to } : { ...save, previous: to },
  );
  const draft = phone.drafts[from];
  return {
    ...withSaves(phone, ...saves),
    drafts: draft ? { ...without(phone.drafts, from), [to]: draft } : phone.drafts,
    moved: { ...without(phone.moved, to), [from]: to },
  };
}

/**
 * Only the server can name a lineup, so what was entered in a match that it did not have gets it now.
 * @type {(phone: Phone, url: string, lineup: string) => Phone}
 */
function seated(phone, url, lineup) {
  const saves = savesOn(phone, url)
    .filter(({ fields }) => fields.lineup && !first(fields, "lineup"))
    .map((save) => withFields(save, { lineup }));
  const next = withSaves(phone, ...saves);
  const draft = phone.drafts[url];
  if (!draft?.origin || draft.origin.lineup) return next;
  const known = { ...draft, origin: { ...draft.origin, lineup } };
  return { ...next, drafts: { ...next.drafts, [url]: known } };
}

/**
 * Forgets old drafts, and all but the last few matches that nothing waits for.
 * @type {(phone: Phone, now: number) => Phone}
 */
export function tidied(phone, now) {
  const needed = new Set(inOrder(phone).flatMap((save) => [save.match, save.previous]));
  const old = Object.values(phone.snapshots)
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0))
    .slice(KEPT_SNAPSHOTS)
    .map(({ url }) => url);
  const snapshots = without(phone.snapshots, ...old.filter((url) => !needed.has(url)));
  const { drafts, moved } = phone;
  const stale = Object.keys(drafts).filter((name) => now - drafts[name].at > DRAFTS_LAST);
  const gone = Object.keys(moved).filter(
    (url) => !needed.has(moved[url]) && !snapshots[moved[url]],
  );
  return { ...phone, snapshots, drafts: without(drafts, ...stale), moved: without(moved, ...gone) };
}
