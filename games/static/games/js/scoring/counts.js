/** @import {Count, Haul, Majority, Problem, Rules, Seating, Stake} from "./types.js" */
import { packOf, pointCards, pointCardsIn, suitOf } from "./cards.js";
import { impossible, isUpTo, misfit, shareOut, shares, sizeProblems } from "./claims.js";
import { onTop, sidesWhere, sum } from "./seating.js";
import { counted, phrase } from "./voice.js";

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

/** @type {(stake: Stake, given: (number | null)[], named: number[], rest: number | null) => Majority | Problem} */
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
