/** @import {Card, Rules, Seating} from "./types.js" */
import { ACES, FULL_PACK, RANKS, SHORT_PACK, SHORT_PACK_FOR, SUITS, TEN, TWOS } from "./tables.js";

/** @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card.slice(0, -1));

/** @param {Card} card */
export const suitOf = (card) => SUITS[card.slice(-1)].name;

/** @param {Card} card */
export const cardText = (card) => card.slice(0, -1) + SUITS[card.slice(-1)].symbol;

/** @param {Seating} seating */
export const packOf = (seating) =>
  SHORT_PACK_FOR.includes(seating.flat().length) ? SHORT_PACK : FULL_PACK;

/** @param {Rules} rules */
export const pointCards = (rules) => [TEN, TWOS[rules.settings.suit], ...ACES];

/** @type {(cards: Card[], rules: Rules) => Card[]} */
export const pointCardsIn = (cards, rules) =>
  pointCards(rules).filter((card) => cards.includes(card));
