// The checks of piles and bare points, and those that a count shares with them.

/** @import {Card, Part, Phrase, Piles, Points, Problem, Rules, Seating, Verdict, Won} from "./types.js" */
import { packOf, rankOf } from "./cards.js";
import { onTop, sum } from "./seating.js";
import { FEWEST_LIKELY, JACK, LIMITS, MOST_LIKELY, MOST_NAMED, PICTURES } from "./tables.js";
import { counted, phrase, problem, sentences } from "./voice.js";

/** @type {(number: number | null, most: number) => boolean} */
export const isUpTo = (number, most) =>
  number !== null && Number.isInteger(number) && number >= 0 && number <= most;

/** @type {(message: Phrase, part: Part | null, side?: number | null, cards?: Card[]) => Problem} */
export const impossible = (message, part, side = null, cards = []) =>
  problem("impossible_count", message, { part, side, cards });

/** @param {number[]} totals */
export const shares = (totals) =>
  totals.map((total, side) => phrase("=total-for-side", { total, side: { side } }));

/** @type {(lists: unknown[][], rest: number | null, seating: Seating) => Problem | null} */
export function misfit(lists, rest, seating) {
  const sides = seating.length;
  const wrong = lists.find((list) => list.length !== sides);
  if (wrong) return impossible(counted("was-entered-for", wrong.length, { sides }), null);
  return isUpTo(rest ?? 0, sides - 1) ? null : impossible(phrase("the-rest-goes"), "rest");
}

/**
 * Gives the rest, and finds cards that are not `among` those at stake, repeated or left over.
 * @param {Card[][]} claimed
 * @param {number | null} rest
 * @param {Card[]} among
 * @param {Part} part
 * @param {Phrase} unknown
 * @param {(cards: Card[]) => Phrase} missing
 * @returns {[Problem[], Card[][]]}
 */
export function shareOut(claimed, rest, among, part, unknown, missing) {
  const strangers = [];
  const duplicates = new Map();
  const owners = new Map();
  for (const [side, cards] of claimed.entries()) {
    for (const [at, card] of cards.entries()) {
      const place = { part, side, cards: [card] };
      const facts = { card: { card }, side: { side }, cards: { cards: among } };
      if (!among.includes(card) && cards.indexOf(card) === at) {
        strangers.push(problem("unknown_card", { ...unknown, facts }, place));
      }
      if (!owners.has(card)) owners.set(card, side);
      else if (!duplicates.has(card)) {
        const both = { ...facts, first: { side: owners.get(card) }, second: { side } };
        const message =
          owners.get(card) === side ? phrase("twice-for-side", facts) : phrase("to-both", both);
        duplicates.set(card, problem("duplicate_card", message, place));
      }
    }
  }
  const errors = [...strangers, ...duplicates.values()];
  const cards = among.filter((card) => !owners.has(card));
  if (rest === null && cards.length) {
    errors.push(problem("missing_cards", missing(cards), { part, cards }));
  }
  return [errors, claimed.map((own, side) => (side === rest ? [...own, ...cards] : own))];
}

/**
 * A capture wins two cards or more, which bounds the piles and, by them, the wips.
 * @type {(sizes: number[] | null, wips: number[], seating: Seating) => Problem[]}
 */
export function sizeProblems(sizes, wips, seating) {
  const most = packOf(seating).length / 2;
  const lone = (sizes ?? []).flatMap((size, side) =>
    size === 1 ? impossible(phrase("just-one-card", { side: { side } }), "cards", side) : [],
  );
  const wrong = wips.flatMap((made, side) => {
    const facts = { side: { side }, most, needed: 2 * made };
    if (!isUpTo(made, most)) return impossible(phrase("the-wips-of", facts), "wips", side);
    if (!sizes || 2 * made <= sizes[side]) return [];
    return impossible(counted("wip-takes", made, { ...facts, cards: sizes[side] }), "wips", side);
  });
  if (!wrong.length && sum(wips) > most) {
    wrong.push(impossible(phrase("wips-add-up", { wips: sum(wips), most }), "wips"));
  }
  return [...lone, ...wrong];
}

/** @type {(entry: Piles, seating: Seating, rules: Rules) => [Problem[], Won | null]} */
export function checkPiles({ piles: listed, wips, rest }, seating, rules) {
  const unfit = misfit([listed, wips], rest, seating);
  if (unfit) return [[unfit], null];
  const unknown = phrase("not-in-the-pack");
  const [errors, piles] = shareOut(listed, rest, packOf(seating), "cards", unknown, (cards) =>
    cards.length > MOST_NAMED
      ? phrase("among-them", { count: cards.length, cards: { cards: cards.slice(0, 3) } })
      : counted("is-in-no-pile", cards.length, { cards: { cards } }),
  );
  const sizes = errors.length ? null : piles.map((pile) => pile.length);
  errors.push(...sizeProblems(sizes, wips, seating));
  return errors.length ? [errors, null] : [oddPiles(piles, rules), { piles, wips }];
}

/** @type {(piles: Card[][], rules: Rules) => Problem[]} */
function oddPiles(piles, rules) {
  const doubts = [];
  /** @type {Card[]} */
  const suspects = [];
  for (const rank of PICTURES) {
    const odd = piles.flatMap((pile, side) => {
      const cards = pile.filter((card) => rankOf(card) === rank);
      if (cards.length % 2 === 0) return [];
      suspects.push(...cards);
      return phrase("=cards-with-side", { cards: { cards }, side: { side } });
    });
    if (odd.length) doubts.push(phrase("go-in-pairs", { odd }));
  }
  const totals = piles.map((pile) => sum(pile.map(rankOf).filter((rank) => rank < JACK)));
  const odd = shares(totals).filter((_, side) => totals[side] % 2);
  if (rules.settings.moves === "simple" && odd.length) doubts.push(phrase("even-number", { odd }));
  return doubts.length
    ? [unlikely(sentences(phrase("wrong-pile"), ...doubts), "cards", suspects)]
    : [];
}

/** @type {(message: Phrase, part: Part, cards?: Card[]) => Problem} */
const unlikely = (message, part, cards = []) =>
  problem("unlikely_count", message, { severity: "warning", part, cards });

/** @type {(entry: Points, seating: Seating) => Verdict} */
export function judgePoints(entry, seating) {
  const unfit = misfit([entry.points], null, seating);
  if (unfit) return { problems: [unfit], score: null };
  const problems = entry.points.flatMap((score, side) => {
    if (isUpTo(score, LIMITS.POINTS)) return [];
    const facts = { side: { side }, most: LIMITS.POINTS };
    const message = score === null ? phrase("no-score-for", facts) : phrase("the-score-of", facts);
    return impossible(message, "points", side);
  });
  if (problems.length) return { problems, score: null };
  const points = entry.points.map(Number);
  const total = sum(points);
  const facts = { total, least: FEWEST_LIKELY, most: MOST_LIKELY };
  if (total < FEWEST_LIKELY) problems.push(unlikely(phrase("alone-are-worth", facts), "points"));
  if (total > MOST_LIKELY) problems.push(unlikely(phrase("hardly-ever", facts), "points"));
  return { problems, score: { points, winners: onTop(points), haul: null, breakdown: null } };
}
