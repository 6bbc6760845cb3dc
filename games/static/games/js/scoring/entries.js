/** @import {Count, Entry, Log, Piles, Rules, Seating, StoredEntry} from "./types.js" */
import { pointCardsIn } from "./cards.js";
import { judgeManche } from "./judge.js";
import { positionAfter } from "./logs.js";
import { ENTRY_VERSION } from "./tables.js";

/** @param {string} codes */
const cardsIn = (codes) => codes.split(" ").filter(Boolean);

/** @type {(stored: StoredEntry) => Entry} */
export function entryFromJson({ v, ...stored }) {
  if (v !== ENTRY_VERSION) throw new RangeError(`v=${v}`);
  if (stored.way === "points") return stored;
  if (stored.way === "piles") return { ...stored, piles: stored.piles.map(cardsIn) };
  if (stored.way === "count") {
    const claims = stored.claims.map(({ most_cards, most_suit, point_cards, ...numbers }) => ({
      ...numbers,
      mostCards: most_cards,
      mostSuit: most_suit,
      pointCards: cardsIn(point_cards),
    }));
    return { ...stored, claims };
  }
  const moves = stored.moves.map(([card, action, targets, total, irregular]) => ({
    card,
    action,
    targets: cardsIn(targets),
    total,
    irregular,
  }));
  return { ...stored, table: cardsIn(stored.table), moves };
}

/**
 * @type {(log: Log, dealer: number, seating: Seating, rules: Rules) => {count: Count | null,
 *   piles: Piles | null}}
 */
export function knownFrom(log, dealer, seating, rules) {
  const { piles, wips } = positionAfter(log, dealer, seating, rules);
  const haul = judgeManche({ dealer, entry: log }, seating, rules).score?.haul;
  const claims = piles.map((pile, side) => ({
    cards: haul?.cards?.[side] ?? null,
    suit: haul?.suit?.[side] ?? null,
    mostCards: !!haul?.mostCards.includes(side),
    mostSuit: !!haul?.mostSuit.includes(side),
    pointCards: pointCardsIn(pile, rules),
  }));
  const tells = haul || claims.some((claim, side) => claim.pointCards.length || wips[side]);
  return {
    count: tells ? { way: "count", claims, wips, rest: null } : null,
    piles: piles.flat().length ? { way: "piles", piles, wips, rest: null } : null,
  };
}
