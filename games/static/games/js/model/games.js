// Games that belong to no club. Each is a run of saves that is sent nowhere until a club gets it.

/** @import {Board, Phone, Save} from "./types.js" */
import { fold } from "../scoring/names.js";
import { sideOf } from "../scoring/seating.js";
import { boardOf } from "./board.js";
import { renamed } from "./outbox.js";
import {
  begins,
  clubOf,
  idOf,
  inOrder,
  matchAt,
  OWN,
  savesOn,
  without,
  withoutSaves,
  withSaves,
} from "./saves.js";

/** @param {Phone} phone */
const ownSaves = (phone) => inOrder(phone).filter((save) => clubOf(save.match) === OWN);

/**
 * The latest first.
 * @type {(phone: Phone) => Board[]}
 */
export const ownGames = (phone) =>
  ownSaves(phone)
    .filter(begins)
    .flatMap((save) => boardOf(phone, save.match) ?? [])
    .filter((game) => !game.hidden)
    .reverse();

/**
 * Each player once, as first spelt.
 * @param {{names: string[]}[]} tables
 */
export function playersIn(tables) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const name of tables.flatMap(({ names }) => names)) {
    if (!found.has(fold(name))) found.set(fold(name), name);
  }
  return [...found.values()];
}

/**
 * A win is first place alone.
 * @param {Board[]} games
 */
export function winsIn(games) {
  const finished = games.filter(({ standing }) => standing.status === "finished");
  const rows = playersIn(finished).map((name) => {
    const results = finished.flatMap(({ names, seating, standing }) => {
      const seat = names.map(fold).indexOf(fold(name));
      return seat < 0 ? [] : `${standing.winners}` === `${sideOf(seating, seat)}`;
    });
    return { name, played: results.length, won: results.filter(Boolean).length };
  });
  return rows.sort((a, b) => b.won - a.won || a.played - b.played || a.name.localeCompare(b.name));
}

/** @type {(phone: Phone, url: string) => Phone} */
export function removed(phone, url) {
  const apart = unchained(phone);
  return { ...withoutSaves(apart, ...savesOn(apart, url)), drafts: without(apart.drafts, url) };
}

/**
 * The games' saves become the club's, keys and times included, so each lands once and on its date.
 * `names` has the club's name for each player, by the folded name.
 * @type {(phone: Phone, urls: string[], club: string, names: Map<string, string>) => Phone}
 */
export function keptIn(phone, urls, club, names) {
  return urls.reduce((next, url) => {
    const start = savesOn(next, url).find(begins);
    if (!start) return next;
    const player = start.fields.player.map((name) => names.get(fold(name)) ?? name);
    const named = withSaves(next, { ...start, fields: { ...start.fields, player } });
    return renamed(named, url, matchAt(club, idOf(url)));
  }, unchained(phone));
}

/**
 * A game that a club has refused is the phone's own again.
 * @type {(phone: Phone, start: Save) => Phone}
 */
export function takenBack(phone, start) {
  const unsent = withSaves(phone, { ...start, tried: false, refusal: undefined });
  const next = renamed(unsent, start.match, matchAt(OWN, idOf(start.match)));
  return { ...next, moved: without(next.moved, start.match) };
}

/**
 * Every game with just the writes that stand, and with the ending that the next game gave it.
 * @type {(phone: Phone) => Phone}
 */
function unchained(phone) {
  const saves = ownGames(phone).flatMap(({ url, waiting, steps }) => {
    const start = /** @type {Save} */ (waiting.find((save) => begins(save) && save.match === url));
    const writes = steps.flatMap(({ key, action }) => {
      if (action === "start") return [];
      const next = phone.saves[key.replace(".end", "")];
      if (next.key === key) return next;
      const ending = { key: key.replace(".", "-"), order: next.order - 0.5, match: url };
      return { ...ending, made: next.made, says: next.says, fields: { form: [action] } };
    });
    return [{ ...start, fields: without(start.fields, "dated"), previous: undefined }, ...writes];
  });
  return withSaves(withoutSaves(phone, ...ownSaves(phone)), ...saves);
}
