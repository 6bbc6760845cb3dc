// The checks of a manche that is entered afterwards: as piles, as bare points or as a count.

/**
 * @import {Card, Count, Haul, Majority, Part, Phrase, Piles, Points, Problem, Rules, Seating,
 *   Stake, Verdict, Won} from "./types.js"
 */
import { packOf, pointCards, pointCardsIn, rankOf, suitOf } from "./cards.js";
import { onTop, sidesWhere, sum } from "./seating.js";
import { FEWEST_LIKELY, JACK, LIMITS, MOST_LIKELY, MOST_NAMED, PICTURES } from "./tables.js";
import { counted, phrase, problem, sentences } from "./voice.js";

/** @type {(number: number | null, most: number) => boolean} */
export const isUpTo = (number, most) =>
  number !== null && Number.isInteger(number) && number >= 0 && number <= most;

/** @type {(message: Phrase, part: Part | null, side?: number | null, cards?: Card[]) => Problem} */
const impossible = (message, part, side = null, cards = []) =>
  problem("impossible_count", message, { part, side, cards });

/** @param {number[]} totals */
const shares = (totals) =>
  totals.map((total, side) => phrase("=total-for-side", { total, side: { side } }));

/** @type {(lists: unknown[][], rest: number | null, seating: Seating) => Problem | null} */
function misfit(lists, rest, seating) {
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
function shareOut(claimed, rest, among, part, unknown, missing) {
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
function sizeProblems(sizes, wips, seating) {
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

/** @type {(entry: Count, seating: Seating, rules: Rules) => [Problem[], Haul | null]} */
export function checkCount({ claims, wips, rest }, seating, rules) {
  const unfit = misfit([claims, wips], rest, seating);
  if (unfit) return [[unfit], null];
  const [errors, held] = shareOut(
    claims.map((claim) => claim.pointCards),
    rest,
    pointCards(rules),
    "point_cards",
    phrase("not-a-point-card"),
    (cards) => counted("nobody-has", cards.length, { cards: { cards } }),
  );
  const total = packOf(seating).length;
  /** @type {Stake} */
  const inSuit = { things: { suit: rules.settings.suit }, total: total / 4, part: "suit" };
  const cards = settle(
    { things: phrase("=cards"), total, part: "cards" },
    claims.map((claim) => claim.cards),
    sidesWhere(claims.map((claim) => claim.mostCards)),
    rest,
  );
  const suit = settle(
    inSuit,
    claims.map((claim) => claim.suit),
    sidesWhere(claims.map((claim) => claim.mostSuit)),
    rest,
  );
  errors.push(...[cards, suit].filter((result) => "code" in result));
  errors.push(...sizeProblems("code" in cards ? null : cards.numbers, wips, seating));
  if ("code" in cards || "code" in suit) return [errors, null];
  const haul = {
    cards: cards.numbers,
    suit: suit.numbers,
    mostCards: cards.top,
    mostSuit: suit.top,
    pointCards: held.map((own) => pointCardsIn(own, rules)),
    wips,
  };
  const crowded = claims.flatMap((_, side) => tooFewCards(haul, side, rules) ?? []);
  errors.push(...(crowded.length ? crowded : tooFewForMost(haul, inSuit, rules)));
  return [errors, errors.length ? null : haul];
}

/**
 * @type {(stake: Stake, given: (number | null)[], named: number[], rest: number | null)
 *   => Majority | Problem}
 */
function settle(stake, given, named, rest) {
  const { things, total, part } = stake;
  if (given.every((number) => number === null)) {
    if (named.length) {
      const room = Array(given.length - named.length).fill(total);
      const possible = leastForTop(total, named.length, room);
      return possible ? { numbers: null, top: named } : impossibleTie(stake, named);
    }
    if (rest === null) return impossible(phrase("nobody-is-said", { things }), part);
    return { numbers: null, top: [rest] };
  }
  const numbers = given.map((number) => number ?? 0);
  const side = numbers.findIndex((number) => !isUpTo(number, total));
  if (side >= 0) {
    return impossible(phrase("must-be-from-0", { things, total, side: { side } }), part, side);
  }
  if (rest !== null && given[rest] === null) numbers[rest] = Math.max(total - sum(numbers), 0);
  const facts = { things, total, sum: sum(numbers), shares: shares(numbers) };
  if (facts.sum !== total) return impossible(phrase("the-pack-has", facts), part);
  const top = onTop(numbers);
  if (!named.length || `${named}` === `${top}`) return { numbers, top };
  const sides = { named: { sides: named }, top: { sides: top } };
  return impossible(phrase("numbers-give-it", { ...facts, ...sides }), part);
}

/** @type {(stake: Stake, sides: number[]) => Problem} */
const impossibleTie = ({ things, total, part }, sides) =>
  impossible(phrase("cannot-tie", { things, total, sides: { sides } }), part);

/**
 * The fewest that each side on top holds, given the room that each other side has.
 * @type {(total: number, sharing: number, room: number[]) => number | null}
 */
function leastForTop(total, sharing, room) {
  for (let each = 1; each * sharing <= total; each++) {
    if (each * sharing + sum(room.map((most) => Math.min(each - 1, most))) >= total) return each;
  }
  return null;
}

/** @type {(haul: Haul, side: number, rules: Rules) => Problem | null} */
function tooFewCards(haul, side, { settings: { suit } }) {
  const held = haul.pointCards[side];
  const inside = held.filter((card) => suitOf(card) === suit);
  const outside = held.filter((card) => suitOf(card) !== suit);
  const [won, inSuit] = [haul.cards?.[side], haul.suit?.[side]];
  for (const [things, number, cards, part] of /** @type {const} */ ([
    [phrase("=cards"), won, held, "cards"],
    [{ suit }, inSuit, inside, "suit"],
  ])) {
    if (number === undefined || number >= cards.length) continue;
    const facts = { side: { side }, things, number, cards: { cards }, least: cards.length };
    return impossible(phrase("is-at-least", facts), part, side, cards);
  }
  if (won === undefined || inSuit === undefined || won >= inSuit + outside.length) return null;
  const facts = { side: { side }, suit: { suit }, in_suit: inSuit, cards: won };
  if (inSuit > won) return impossible(phrase("cannot-have-more", facts), "suit", side);
  const more = { cards: { cards: outside }, least: inSuit + outside.length, number: won };
  return impossible(phrase("besides-the", { ...facts, ...more }), "cards", side, outside);
}

/** @type {(haul: Haul, stake: Stake, rules: Rules) => Problem[]} */
function tooFewForMost(haul, stake, { settings: { suit } }) {
  const { cards, mostSuit } = haul;
  if (!cards || haul.suit) return [];
  const outside = haul.pointCards.map(
    (held) => held.filter((card) => suitOf(card) !== suit).length,
  );
  const room = cards.map((won, side) => won - outside[side]);
  const below = room.filter((_, side) => !mostSuit.includes(side));
  const least = leastForTop(stake.total, mostSuit.length, below);
  if (!least) return [impossibleTie(stake, mostSuit)];
  return mostSuit.flatMap((side) => {
    const facts = {
      side: { side },
      suit: { suit },
      least: least + outside[side],
      cards: cards[side],
    };
    return room[side] < least ? impossible(phrase("must-have-won", facts), "suit", side) : [];
  });
}
