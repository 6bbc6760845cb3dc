// The board of a match: the server's last snapshot, with the saves that wait played on top of it.

/** @import {Entry, Log, Standing, Status, Verdict} from "../scoring/types.js" */
/** @import {Board, Figures, KeptManche, Match, Patch, Phone, Save, Snapshot, Step, StoredManche} from "./types.js" */
import { entryFromJson } from "../scoring/entries.js";
import { judgeManche, standingOf } from "../scoring/judge.js";
import { movesOf, onTop, toPlay } from "../scoring/seating.js";
import { readEntry } from "./forms.js";
import { begins, ENTRIES, first, formOf, savesOn, WHOLE } from "./saves.js";
import { localTime, termsOf } from "./terms.js";

/**
 * Nothing if the phone knows no such match. A refused save holds back all behind it.
 * @type {(phone: Phone, url: string) => Board | null}
 */
export function boardOf(phone, url) {
  const snapshot = phone.snapshots[url];
  const waiting = savesOn(phone, url);
  const refused = waiting.find((save) => save.refusal && save.match === url);
  // A refused start is not the server's match of that id.
  let match = snapshot && !(refused && begins(refused)) ? stored(snapshot) : null;
  for (const save of waiting) {
    if (save.match !== url) match = match && followed(match, save);
    else if (begins(save)) match ??= begun(phone, save);
    else if (save === refused) break;
    else match = match && written(match, save);
  }
  return match && { ...match, ...figuresOf(match), snapshot, waiting, refused };
}

/** @type {(match: Match) => Figures} */
function figuresOf(match) {
  const { manches, seating, end, declared, nextDealer } = match;
  const verdicts = manches.map((manche) => verdictOn(manche, match));
  const stated = declared ?? (end.until === "open" ? "playing" : null);
  const scores = verdicts.map(({ score }) => score);
  const standing = match.totals
    ? standingByTotals(match.totals, declared)
    : standingOf(scores, seating.length, end, stated);
  const last = manches.at(-1);
  const isOpen = last?.entry.way === "moves" && last.entry.moves.length < movesOf(seating);
  const due = last ? toPlay(seating, last.dealer, 0) : match.names.length - 1;
  return {
    verdicts,
    standing,
    playing: standing.status === "playing" && !match.hidden,
    log: isOpen ? /** @type {Log} */ (last.entry) : null,
    complete: manches.length - Number(isOpen),
    dealer: isOpen ? last.dealer : (nextDealer ?? due),
    head: match.unread ?? last?.head ?? "",
  };
}

/** @type {(points: number[], declared: Status | null) => Standing} */
function standingByTotals(points, declared) {
  const whole = { points, winners: [], haul: null, breakdown: null };
  const status = declared === "abandoned" ? declared : "finished";
  return standingOf([whole], points.length, { until: "manches", target: 1 }, status);
}

// A manche belongs to one match, whose seating and rules no save on a phone changes.
/** @type {WeakMap<KeptManche, Verdict>} */
const verdicts = new WeakMap();

/**
 * Of a stored manche the server is the judge.
 * @type {(manche: KeptManche, match: Match) => Verdict}
 */
function verdictOn(manche, { seating, rules }) {
  let verdict = verdicts.get(manche) ?? judgeManche(manche, seating, rules);
  const { points } = manche;
  if (points && `${points}` !== `${verdict.score?.points}`) {
    const score = { points, winners: onTop(points), haul: null, breakdown: null };
    verdict = { problems: [], score };
  }
  verdicts.set(manche, verdict);
  return verdict;
}

/** @type {(manche: StoredManche) => KeptManche} */
const kept = (manche) => ({ ...manche, entry: entryFromJson(manche.entry) });

/** @type {(snapshot: Snapshot) => Match} */
const stored = (snapshot) => ({
  ...snapshot,
  played: { text: snapshot.played },
  manches: snapshot.manches.map(kept),
  steps: snapshot.undoable,
});

/** @type {(phone: Phone, save: Save) => Match | null} */
function begun(phone, { key, match: url, fields, made, previous = "" }) {
  const isRematch = first(fields, "form") === "rematch";
  const isHandedOn = first(fields, "dated") === "same" && !first(fields, "day");
  const old = isRematch || isHandedOn ? boardOf(phone, previous) : null;
  const terms = isRematch ? old : termsOf(fields);
  if (!terms) return null;
  const { names, seating, rules, end, title } = terms;
  const day = first(fields, "day");
  const dealer = first(fields, "dealer");
  const played = old && isHandedOn ? old.played : { day, time: first(fields, "time") };
  return {
    ...{ url, names, seating, rules, end, title, previous, lineup: "", next: "" },
    played: { ...played, made },
    handsOn: isHandedOn || (day !== "" && day < localTime(made ?? 0).slice(0, 10)),
    hidden: false,
    declared: null,
    nextDealer: old && isRematch ? old.dealer : dealer ? Number(dealer) : null,
    manches: [],
    steps: previous ? [{ key, action: "start", ended: `${key}.end`, patch: HIDING }] : [],
    mayAdd: true,
    mayRecord: true,
  };
}

const HIDING = { header: { hidden: true } };

/**
 * What the start of the next match, or its undoing, does to this one.
 * @type {(match: Match, save: Save) => Match}
 */
function followed(match, save) {
  if (!begins(save)) return { ...undone(match, save.ended), next: "" };
  if (save.fields.over) return { ...match, next: save.match };
  const { playing, complete } = figuresOf(match);
  const key = `${save.key}.end`;
  let ended = match;
  if (playing && complete) ended = step(match, { key, action: "finish" }, { declared: "finished" });
  else if (playing && match.manches.length) {
    ended = step(match, { key, action: "abandon" }, { declared: "abandoned" });
  } else if (playing) ended = step(match, { key, action: "hide" }, { hidden: true });
  return { ...ended, next: save.match };
}

/** @type {(match: Match, step: Step, changes: Partial<Match>) => Match} */
const step = (match, taken, changes) => ({
  ...match,
  ...changes,
  steps: [...match.steps, { ...taken, before: match }],
});

/** @type {(match: Match, save: Save) => Match} */
function written(match, save) {
  const { key, fields } = save;
  const action = formOf(save);
  if (match.steps.some((taken) => taken.key === key)) return match;
  if (action === "undo" || action === "withdraw") return undone(match, first(fields, "target"));
  // The server takes none of these as they are: it asks, or keeps them for the secretary.
  if (match.evening?.isRedrawn || (match.totals && ENTRIES.includes(action))) return match;
  if (action === "typed") return step(match, { key, action: "moves" }, { unread: key });
  if (ENTRIES.includes(action)) return entered(match, save);
  const dealer = Number(first(fields, "dealer"));
  const { log, complete } = figuresOf(match);
  const redealt = match.manches.map((old, at) => (at < complete ? old : { ...old, dealer }));
  const isOver = figuresOf({ ...match, declared: null }).standing.status !== "playing";
  /** @type {Record<string, Partial<Match>>} */
  const changes = {
    finish: { declared: complete ? "finished" : match.declared },
    abandon: { declared: "abandoned" },
    reopen: { declared: isOver ? "playing" : null },
    unhide: { hidden: false },
    dealer: log ? { manches: redealt } : { nextDealer: dealer },
  };
  return step(match, { key, action }, changes[action]);
}

/**
 * An entry that does not fit is left out, and the server will ask about it.
 * @type {(match: Match, save: Save) => Match}
 */
function entered(match, save) {
  const { key, fields, place } = save;
  const form = formOf(save);
  const now = figuresOf(match);
  const index = place?.index ?? now.complete;
  const isWhole = WHOLE.includes(form);
  const isBeside =
    !place && (fields.keep_log || fields.unlogged || first(fields, "after") !== now.head);
  const there = isWhole && isBeside ? undefined : match.manches[index];
  if (form === "opening" && !place && now.log?.table.length) return match;
  const log = there?.entry.way === "moves" ? there.entry : null;
  const soFar = log && { ...log, moves: log.moves.slice(0, place?.agreed) };
  const entry = readEntry(form, fields, match, soFar);
  if ("code" in entry) return match;

  const dealer = Number(first(fields, "dealt") || (there?.dealer ?? now.dealer));
  const manche = { key: there?.key ?? key, head: key, dealer, entry, waits: true };
  if (verdictOn(manche, match).problems.some(({ severity }) => severity === "error")) return match;
  const manches = [...match.manches];
  manches.splice(index, there ? 1 : 0, manche);
  const staysFinished = fields.keep_finished || (!place && now.standing.status === "finished");
  /** @type {Partial<Match>} */
  const changes = {
    ...(index >= now.complete && { declared: null, nextDealer: null, hidden: false }),
    ...(staysFinished && { declared: "finished" }),
  };
  const taken = { key, action: isWhole ? "manche" : "moves", number: index + 1 };
  return step(match, taken, { ...changes, manches, unread: undefined });
}

/** @type {(match: Match, key: string | undefined) => Match} */
function undone(match, key) {
  const last = match.steps.at(-1);
  if (!last || last.key !== key) return match;
  const back = last.before ?? { ...patched(match, last.patch), steps: match.steps.slice(0, -1) };
  return { ...back, next: match.next };
}

/** @type {(match: Match, patch?: Patch) => Match} */
function patched(match, { header = {}, log, manches: run } = {}) {
  const manches = [...match.manches];
  if (run) manches.splice(run.at, run.count, ...run.were.map(kept));
  const old = log && manches[log.at];
  if (old?.entry.way === "moves" && log) {
    /** @type {Entry} */
    const entry = { ...old.entry, moves: old.entry.moves.slice(0, log.moves) };
    manches[log.at] = { ...old, head: log.head, entry, points: null };
  }
  const { declared = match.declared, hidden = match.hidden } = header;
  const { next_dealer: nextDealer = match.nextDealer, totals = match.totals } = header;
  return { ...match, declared, hidden, nextDealer, totals, manches };
}
