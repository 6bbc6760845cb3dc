/** @import {Card, Fact, Facts, Move, Phrase, Problem, Seating, Words} from "./types.js" */
import { cardText, rankOf } from "./cards.js";
import { sideName } from "./names.js";
import { JACK } from "./tables.js";

/** @type {(key: string, facts?: Facts) => Phrase} */
export const phrase = (key, facts = {}) => ({ key, facts });

/** @type {(key: string, count: number, facts?: Facts) => Phrase} */
export const counted = (key, count, facts = {}) => ({ key, facts: { count, ...facts }, count });

/** @param {(Phrase | false | null)[]} parts */
export const sentences = (...parts) =>
  phrase("{all}", { all: { sentences: parts.filter((part) => !!part) } });

/** @type {(code: string, message: Phrase, place?: Partial<Problem>) => Problem} */
export function problem(code, message, place) {
  const nowhere = { part: null, side: null, move: null, cards: [] };
  return { code, severity: "error", message, ...nowhere, ...place };
}

/** @type {(move: Move, text: (card: Card) => string) => string} */
export function moveText({ card, action, targets, total, irregular }, text) {
  const parts = [text(card)];
  if (action !== "trail") parts.push(action === "capture" ? "x" : "+", ...targets.map(text));
  if (total !== null) parts.push(`= ${total}`);
  if (irregular) parts.push("!");
  return parts.join(" ");
}

/**
 * A key without a sentence is its own text.
 * @type {(words: Words, names?: string[], seating?: Seating | null) => (fact: Fact) => string}
 */
export function speaker(words, names = [], seating = null) {
  const plurals = new Intl.PluralRules(words.language);

  /** @param {Card} card */
  function sayCard(card) {
    const letter = words.letters[rankOf(card) - JACK];
    return letter ? letter + cardText(card).slice(1) : cardText(card);
  }

  /** @type {(facts: ArrayLike<Fact>, joined: Phrase) => string} */
  function list(facts, joined) {
    const some = Array.from(facts, say);
    const last = some.pop() ?? "";
    return some.length ? say({ ...joined, facts: { some: some.join(", "), last } }) : last;
  }

  /** @type {(fact: Fact) => string} */
  function say(fact) {
    if (typeof fact !== "object") return String(fact);
    if (Array.isArray(fact)) return list(fact, phrase("=some-and-last"));
    if ("anyOf" in fact) return list(fact.anyOf, phrase("=some-or-last"));
    if ("sentences" in fact) return fact.sentences.map(say).join(" ");
    if ("card" in fact) return sayCard(fact.card);
    if ("cards" in fact) return say(fact.cards.map(sayCard));
    if ("suit" in fact) return words.suits[fact.suit];
    if ("keyword" in fact) return words.keywords[fact.keyword];
    if ("move" in fact) return moveText(fact.move, sayCard);
    if ("sides" in fact) return say(fact.sides.map((side) => ({ side })));
    if ("seat" in fact) {
      return names[fact.seat] ?? say(phrase("=player-number", { number: fact.seat + 1 }));
    }
    if ("side" in fact) {
      const partners = seating?.[fact.side]?.map((seat) => say({ seat }));
      return partners ? sideName(partners) : say(phrase("=side-number", { number: fact.side + 1 }));
    }
    const { key, facts, count = 1 } = fact;
    const forms = Object.hasOwn(words.sentences, key) ? words.sentences[key] : key;
    const text = Array.isArray(forms) ? forms[plurals.select(count) === "one" ? 0 : 1] : forms;
    return text.replace(/\{(\w+)\}/g, (gap, name) => say(facts[name] ?? gap));
  }

  return say;
}
