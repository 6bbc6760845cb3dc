/**
 * @import {Card, End, Haul, Manche, Phrase, Problem, Reason, Rules, Score, Seating, Standing,
 *   Status, Verdict, Won} from "./types.js"
 */
import { pointCardsIn, suitOf } from "./cards.js";
import { checkCount, checkPiles, isUpTo, judgePoints } from "./claims.js";
import { checkLog } from "./logs.js";
import { isPlayable, onTop, playersOf, sidesWhere, sum } from "./seating.js";
import { ACES, MAJORITY_POINTS, TEN, TEN_POINTS, TWOS } from "./tables.js";
import { counted, phrase, problem } from "./voice.js";

/** @type {(manche: Manche, seating: Seating, rules: Rules) => Verdict} */
export function judgeManche({ dealer, entry }, seating, rules) {
  /** @param {Problem} error */
  const refuse = (error) => ({ problems: [error], score: null });
  if (!isPlayable(seating)) return refuse(problem("bad_header", phrase("a-match-needs")));
  if (!isUpTo(dealer, playersOf(seating) - 1)) {
    return refuse(problem("unknown_player", phrase("the-dealer-of")));
  }
  if (entry.way === "points") return judgePoints(entry, seating);
  if (entry.way === "count") {
    const [problems, haul] = checkCount(entry, seating, rules);
    return { problems, score: haul && scoreOf(haul, rules) };
  }
  const [problems, won] =
    entry.way === "piles"
      ? checkPiles(entry, seating, rules)
      : checkLog(entry, dealer, seating, rules);
  return { problems, score: won && scoreOf(haulOf(won, rules), rules) };
}

/** @type {(won: Won, rules: Rules) => Haul} */
function haulOf({ piles, wips }, rules) {
  const cards = piles.map((pile) => pile.length);
  const suit = piles.map(
    (pile) => pile.filter((card) => suitOf(card) === rules.settings.suit).length,
  );
  const [mostCards, mostSuit] = [cards, suit].map((numbers) =>
    sum(numbers) ? onTop(numbers) : [],
  );
  const pointCards = piles.map((pile) => pointCardsIn(pile, rules));
  return { cards, suit, mostCards, mostSuit, pointCards, wips };
}

/** @param {Card[]} cards */
const acesIn = (cards) => cards.filter((card) => ACES.includes(card));

/** @type {(haul: Haul, rules: Rules) => Score} */
function scoreOf(haul, { settings }) {
  /** @type {(top: number[], side: number) => number} */
  const majority = (top, side) =>
    top.includes(side) ? MAJORITY_POINTS[settings.ties][top.length - 1] : 0;
  const cancelled = settings["cancel-wips"] === "yes" ? Math.min(...haul.wips) : 0;
  const breakdown = haul.pointCards.map((held, side) => ({
    cards: majority(haul.mostCards, side),
    suit: majority(haul.mostSuit, side),
    ten: held.includes(TEN) ? TEN_POINTS : 0,
    two: held.includes(TWOS[settings.suit]) ? 1 : 0,
    aces: acesIn(held).length,
    wips: haul.wips[side] - cancelled,
  }));
  const points = breakdown.map((won) => sum(Object.values(won)));
  return { points, winners: onTop(points), haul, breakdown };
}

/**
 * @type {(scores: (Score | null)[], sides: number, end: End, stated: Status | null) => Standing}
 */
export function standingOf(scores, sides, { until, target }, stated) {
  const complete = scores.filter((score) => !!score);
  const all = [...Array(sides).keys()];
  const totals = all.map((side) => sum(complete.map((score) => score.points[side])));
  const outright = complete.filter((score) => score.winners.length === 1);
  const wins = all.map((side) => outright.filter((score) => score.winners[0] === side).length);
  const race = until === "wins" ? wins : totals;
  const ranks = all.map(
    (side) =>
      1 +
      all.filter((other) => (race[other] - race[side] || totals[other] - totals[side]) > 0).length,
  );
  const reached =
    until === "manches"
      ? complete.length >= target
      : onTop(race).length === 1 && Math.max(...race) >= target;
  const endReached = until !== "open" && complete.length > 0 && reached;
  const over = scores.at(-1) && (endReached || until === "open");
  let status = stated ?? (over ? "finished" : "playing");
  if (!complete.length && status === "finished") status = "playing";
  const winners = status === "finished" ? sidesWhere(ranks.map((rank) => rank === 1)) : [];
  return { status, totals, wins, ranks, endReached, winners };
}

/** @type {(standing: Standing) => Phrase | null} */
export function levelResult({ winners: sides, totals }) {
  if (sides.length < 2) return null;
  if (sides.length === totals.length) return phrase("=a-draw");
  return phrase("share-first-place", { sides: { sides } });
}

/** @type {(score: Score, rules: Rules) => Reason[][]} */
export function explain({ points, haul, breakdown }, { settings: { suit } }) {
  if (!haul || !breakdown) return points.map(() => []);
  return breakdown.map((won, side) => {
    /** @type {(points: number, most: Phrase, numbers: number[] | null, top: number[]) => Reason} */
    function majority(points, name, numbers, top) {
      const most = numbers ? phrase("{name} ({number})", { name, number: numbers[side] }) : name;
      return { points, text: top.length > 1 ? phrase("=most-shared", { most }) : most, cards: [] };
    }
    /** @type {(points: number, cards: Card[]) => Reason} */
    const held = (points, cards) => ({
      points,
      text: phrase("{cards}", { cards: { cards } }),
      cards,
    });
    const made = haul.wips[side];
    const wips =
      won.wips === made ? counted("=count-wip", made) : counted("of-made", won.wips, { made });
    return [
      majority(won.cards, phrase("=most-cards"), haul.cards, haul.mostCards),
      majority(won.suit, phrase("=most-suit", { suit: { suit } }), haul.suit, haul.mostSuit),
      held(won.ten, [TEN]),
      held(won.two, [TWOS[suit]]),
      held(won.aces, acesIn(haul.pointCards[side])),
      { points: won.wips, text: wips, cards: [] },
    ].filter((reason) => reason.points);
  });
}

/** @type {(score: Score, rules: Rules) => Phrase[]} */
export function remarks({ haul, breakdown }, { settings: { suit, ties } }) {
  if (!haul || !breakdown) return [];
  const said = [haul.mostCards, haul.mostSuit].flatMap((sides, inSuit) => {
    if (sides.length < 2) return [];
    const facts = { sides: { sides }, things: inSuit ? { suit } : phrase("=cards") };
    const shared = MAJORITY_POINTS[ties][sides.length - 1];
    return shared ? phrase("score-1-each", facts) : phrase("nobody-scores", facts);
  });
  const cancelled = haul.wips[0] - breakdown[0].wips;
  return cancelled ? [...said, counted("cancels-out", cancelled)] : said;
}
