// The fields of an entry, as `games/play/entry_forms.py` and `move_forms.py` read them.

/** @import {Card, Count, Entry, Log, Move, Piles, Points, Problem} from "../scoring/types.js" */
/** @import {Terms, Values} from "./types.js" */
import { cardText, packOf, pointCards } from "../scoring/cards.js";
import { sideName } from "../scoring/names.js";
import { FULL_PACK } from "../scoring/tables.js";
import { moveText, phrase, problem } from "../scoring/voice.js";
import { first, WHOLE } from "./saves.js";

/** @type {Record<string, RegExp>} */
const FIELDS = {
  count: /^(most-|owner-|rest|cards-|suit-|wips-)/,
  piles: /^(pile-|wips-|showing)/,
  points: /^points-/,
  opening: /^table$/,
  tapped: /^(card|targets|total|play)$/,
  typed: /^text$/,
};

/** @type {(form: string, values: Values, own?: boolean) => Values} */
export const fieldsOf = (form, values, own = true) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => FIELDS[form].test(name) === own));

/** @type {(form: string, values: Values) => boolean} */
export const isFilled = (form, values) =>
  Object.keys(fieldsOf(form, values)).some((name) =>
    name.startsWith("wips-")
      ? !/^0*$/.test(first(values, name))
      : name !== "showing" && first(values, name),
  );

/**
 * `log` is what a tapped move carries on. A field that holds no number gives a problem.
 * @type {(form: string, values: Values, terms: Terms, log: Log | null) => Entry | Problem}
 */
export function readEntry(form, values, { seating, rules }, log) {
  const numeric = /^(points|wips|cards|suit)-/;
  const isBuilt = first(values, "play").replace("!", "") === "+";
  const text = Object.keys(fieldsOf(form, values))
    .filter((name) => numeric.test(name) || (isBuilt && name === "total"))
    .map((name) => first(values, name))
    .find((given) => !(isBuilt ? /^\d{0,6}$/ : /^(-?\d{1,5}|)$/).test(given));
  if (text) {
    return problem("unreadable_line", phrase("text-is-not-a-whole", { text: text.slice(0, 20) }));
  }
  if (form === "opening") return { way: "moves", table: values.table ?? [], moves: [] };
  if (form === "tapped") {
    const moves = [...(log?.moves ?? []), readMove(values)];
    return { way: "moves", table: log?.table ?? [], moves };
  }

  /** @param {string} name */
  const number = (name) => (first(values, name) ? Number(first(values, name)) : null);
  const sides = [...seating.keys()];
  if (form === "points") return { way: "points", points: sides.map((n) => number(`points-${n}`)) };
  const wips = sides.map((side) => number(`wips-${side}`) ?? 0);
  if (form === "piles") {
    const piles = sides.map((side) => values[`pile-${side}`] ?? []);
    return { way: "piles", piles, wips, rest: sides.length - 1 };
  }
  const claims = sides.map((side) => ({
    cards: number(`cards-${side}`),
    suit: number(`suit-${side}`),
    mostCards: !!values["most-cards"]?.includes(`${side}`),
    mostSuit: !!values["most-suit"]?.includes(`${side}`),
    pointCards: pointCards(rules).filter((card) => number(`owner-${card}`) === side),
  }));
  return { way: "count", claims, wips, rest: number("rest") };
}

/** @type {(values: Values) => Move} */
function readMove(values) {
  const [sign, ...listed] = first(values, "play").split(" ");
  const total = listed.length ? listed[listed.indexOf("=") + 1] : first(values, "total");
  const named = listed.flatMap((text) => FULL_PACK.filter((card) => cardText(card) === text));
  const action = sign[0] === "x" ? "capture" : sign[0] === "+" ? "build" : "trail";
  return {
    card: first(values, "card"),
    action,
    targets: action === "trail" || listed.length ? named : (values.targets ?? []),
    total: action === "build" && total ? Number(total) : null,
    irregular: sign.endsWith("!"),
  };
}

/**
 * The value of a listed move's button: the move without its card.
 * @param {Move} move
 */
export const playOf = (move) => moveText(move, cardText).split(" ").slice(1).join(" ") || "trail";

/**
 * In the form it is always the last side that takes the rest.
 * @type {(entry: Count | Piles | Points, pack: Card[]) => Values}
 */
export function valuesOf(entry, pack) {
  /** @type {Values} */
  const values = {};
  /** @type {(name: string, value: unknown) => void} */
  const put = (name, value) => {
    if (value !== null) values[name] = [...(values[name] ?? []), `${value}`];
  };
  if (entry.way === "points") {
    for (const [side, points] of entry.points.entries()) put(`points-${side}`, points);
    return values;
  }
  for (const [side, wips] of entry.wips.entries()) put(`wips-${side}`, wips || null);
  if (entry.way === "piles") {
    for (const card of pack) {
      const holder = entry.piles.findIndex((pile) => pile.includes(card));
      const side = holder < 0 ? entry.rest : holder;
      if (side !== null && side < entry.piles.length - 1) put(`pile-${side}`, card);
    }
    return values;
  }
  put("rest", entry.rest);
  for (const [side, claim] of entry.claims.entries()) {
    put(`cards-${side}`, claim.cards);
    put(`suit-${side}`, claim.suit);
    put("most-cards", claim.mostCards ? side : null);
    put("most-suit", claim.mostSuit ? side : null);
    for (const card of claim.pointCards) put(`owner-${card}`, side);
  }
  return values;
}

/** @param {Terms} terms */
export const sideNames = ({ names, seating }) =>
  seating.map((seats) => sideName(seats.map((seat) => names[seat])));

/**
 * Fields go by side. If the same `sides` have changed places since, each takes its own along.
 * @type {(values: Values, sides: string[] | undefined, terms: Terms) => Values}
 */
export function following(values, sides, terms) {
  const from = sideNames(terms).map((name) => sides?.indexOf(name) ?? -1);
  const isSame = from.every((old, side) => old === side);
  if (isSame || from.includes(-1) || from.length !== sides?.length) return values;
  /** @type {<T>(list: T[]) => T[]} */
  const moved = (list) => from.map((old) => list[old]);
  return WHOLE.filter((form) => isFilled(form, values)).reduce((all, form) => {
    const old = readEntry(form, values, terms, null);
    if ("code" in old || old.way === "moves") return all;
    let entry = old;
    if (old.way === "points") entry = { ...old, points: moved(old.points) };
    else {
      const shared = {
        wips: moved(old.wips),
        rest: old.rest === null ? null : from.indexOf(old.rest),
      };
      if (old.way === "count") entry = { ...old, ...shared, claims: moved(old.claims) };
      else if (old.piles.flat().length) entry = { ...old, ...shared, piles: moved(old.piles) };
      else return all;
    }
    return { ...fieldsOf(form, all, false), ...valuesOf(entry, packOf(terms.seating)) };
  }, values);
}
