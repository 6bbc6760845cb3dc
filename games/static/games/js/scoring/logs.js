/**
 * @import {Card, Log, Move, Phrase, Position, Problem, Rules, Seating, Stack,
 *   Won} from "./types.js"
 */
import { packOf, rankOf } from "./cards.js";
import {
  buildFault,
  buildRefusal,
  captureFault,
  captureRefusal,
  cardsOf,
  plainSum,
  spoken,
} from "./legal.js";
import { dealsOf, movesOf, playersOf, sideOf, toPlay } from "./seating.js";
import { HAND, OPENING_CARDS, TOTALS } from "./tables.js";
import { counted, phrase, problem, sentences } from "./voice.js";

/** @type {(card: Card) => Stack} */
const loose = (card) => ({ cards: [card], value: rankOf(card), double: false });

/** @param {Card[]} cards */
const repeated = (cards) => cards.find((card, at) => cards.includes(card, at + 1));

/** @type {(code: string, message: Phrase, card: Card, place?: Partial<Problem>) => Problem} */
const cardProblem = (code, message, card, place) =>
  problem(
    code,
    { ...message, facts: { ...message.facts, card: { card } } },
    { cards: [card], ...place },
  );

/** @type {(log: Log, dealer: number, seating: Seating, rules: Rules) => Position} */
export const positionAfter = (log, dealer, seating, rules) =>
  new Play(log, dealer, seating, rules).position;

/** @type {(log: Log, dealer: number, seating: Seating, rules: Rules) => [Problem[], Won | null]} */
export function checkLog(log, dealer, seating, rules) {
  /** @param {Phrase} message */
  const unfinished = (message) => problem("unfinished_manche", message, { severity: "warning" });
  if (!log.table.length && !log.moves.length)
    return [[unfinished(phrase("manche-is-empty"))], null];
  const play = new Play(log, dealer, seating, rules);
  const warnings = play.warnings();
  if (play.error) return [[...warnings, play.error], null];
  if (play.position.complete) return [warnings, play.position];
  const stops = counted("log-stops", log.moves.length, { moves: movesOf(seating) });
  return [[unfinished(stops), ...warnings], null];
}

/** @type {(cards: Card[], pack: Card[]) => Problem | null} */
function openingProblem(cards, pack) {
  const part = "table";
  const stranger = cards.find((card) => !pack.includes(card));
  if (stranger) return cardProblem("unknown_card", phrase("not-in-the-pack"), stranger, { part });
  if (cards.length !== OPENING_CARDS) {
    return problem("bad_table", phrase("opens-with", { count: cards.length }), { part, cards });
  }
  const twice = repeated(cards);
  return twice ? cardProblem("duplicate_card", phrase("table-twice"), twice, { part }) : null;
}

/** A log, played up to its first error. */
class Play {
  /**
   * @param {Log} log
   * @param {number} dealer
   * @param {Seating} seating
   * @param {Rules} rules
   */
  constructor(log, dealer, seating, rules) {
    this.log = log;
    this.dealer = dealer;
    this.seating = seating;
    this.settings = rules.settings;
    this.dealLength = HAND * playersOf(seating);
    /** @type {number[]} The total of each build, at the move that made it. */
    this.totals = [];
    const seen = [...new Set(log.table)].filter((card) => packOf(seating).includes(card));
    /** @type {Position} */
    this.position = {
      table: seen.map(loose),
      piles: seating.map(() => []),
      wips: seating.map(() => 0),
      seen,
      played: 0,
      toPlay: toPlay(seating, dealer, 0),
      deal: 1,
      lastCapture: null,
      complete: false,
    };
    this.error = openingProblem(log.table, packOf(seating));
    for (const move of log.moves) this.error ??= this.make(move);
  }

  /** @param {Move} move */
  make(move) {
    const { position, seating } = this;
    const targets = move.action === "trail" ? [] : move.targets;
    const stacks = position.table.filter(({ cards }) => cards.some((c) => targets.includes(c)));
    const misplay = this.cardMisplay(move.card, targets) ?? this[move.action](move, stacks);
    if (misplay) return this.atMove(misplay, position.played);
    position.seen.push(move.card);
    const played = ++position.played;
    position.toPlay = toPlay(seating, this.dealer, played);
    position.deal = Math.min(Math.floor(played / this.dealLength) + 1, dealsOf(seating));
    position.complete = played === movesOf(seating);
    if (position.complete && position.lastCapture !== null) {
      position.piles[position.lastCapture].push(...cardsOf(position.table.splice(0)));
    }
    return null;
  }

  /** @param {Move} move */
  trail(move) {
    this.position.table.push(loose(move.card));
    return null;
  }

  /** @type {(move: Move, stacks: Stack[]) => Problem | null} */
  capture(move, stacks) {
    const { position, settings } = this;
    const fault = captureFault(move.card, stacks, settings.moves);
    if (fault && !(move.irregular && stacks.length)) {
      const refusal = captureRefusal(fault, move, stacks, position.table, settings.moves);
      return problem("illegal_capture", refusal, { cards: [move.card, ...move.targets] });
    }
    const side = sideOf(this.seating, position.toPlay);
    position.lastCapture = side;
    position.piles[side].push(move.card, ...cardsOf(stacks));
    position.table = position.table.filter((stack) => !stacks.includes(stack));
    const inTime = settings["last-deal-wips"] === "yes" || position.deal < dealsOf(this.seating);
    const counts = settings.wip === "any-clearing" || cardsOf(stacks).length === 1;
    if (!position.table.length && inTime && counts) position.wips[side]++;
    return null;
  }

  /** @type {(move: Move, stacks: Stack[]) => Problem | null} */
  build(move, stacks) {
    const { position, settings } = this;
    const fault = buildFault(move.card, stacks, move.total, settings.moves);
    if (fault && !(move.irregular && stacks.length && TOTALS.includes(move.total ?? 0))) {
      const refusal = buildRefusal(fault, move, stacks, position.table, settings.moves);
      return problem("illegal_build", refusal, { cards: [move.card, ...move.targets] });
    }
    const addedUp = plainSum(move.card, stacks);
    const value = move.total ?? addedUp;
    const cards = [...cardsOf(stacks), move.card];
    const build = { cards, value, double: !fault && value !== addedUp };
    this.totals[position.played] = value;
    position.table = position.table
      .map((stack) => (stack === stacks[0] ? build : stack))
      .filter((stack) => !stacks.includes(stack));
    return null;
  }

  /** @type {(card: Card, targets: Card[]) => Problem | null} */
  cardMisplay(card, targets) {
    const { table, piles, seen } = this.position;
    const stranger = [card, ...targets].find((other) => !packOf(this.seating).includes(other));
    if (stranger) return cardProblem("unknown_card", phrase("not-in-the-pack"), stranger);
    if (seen.includes(card)) return cardProblem("duplicate_card", this.seenBefore(card), card);
    const twice = repeated(targets);
    if (twice) return cardProblem("duplicate_card", phrase("named-twice-name"), twice);
    const cards = targets.filter((target) => !cardsOf(table).includes(target));
    if (!cards.length) return null;
    const side = piles.findIndex((pile) => pile.includes(cards[0]));
    const facts = { card: { card: cards[0] }, side: { side }, stacks: spoken(table) };
    const message = sentences(
      side < 0 ? phrase("=card-is-not-on-the-table", facts) : phrase("already-in-the-pile", facts),
      table.length ? phrase("table-holds", facts) : phrase("table-is-empty"),
    );
    return problem("not_on_table", message, { cards });
  }

  /** @param {Card} card */
  seenBefore(card) {
    const { complete, played, seen } = this.position;
    if (complete) return phrase("one-card-too-many", { last: played });
    const index = seen.indexOf(card) - OPENING_CARDS;
    return index < 0 ? phrase("opening-cards") : phrase("played-again", this.turn(index));
  }

  warnings() {
    const { played } = this.position;
    const { moves } = this.log;
    return moves.slice(0, played).flatMap(({ card, targets, irregular }, index) => {
      const total = this.totals[index];
      const facts = { card: { card }, total };
      /** @type {(code: string, message: Phrase) => Problem} */
      const warn = (code, message) =>
        this.atMove(
          problem(code, message, { severity: "warning", cards: [card, ...targets] }),
          index,
        );
      if (irregular) return warn("irregular_move", phrase("is-marked-as", { card: { card } }));
      const end = (Math.floor(index / this.dealLength) + 1) * this.dealLength;
      if (!total || end > played || this.settings["must-hold"] !== "yes") return [];
      const backed = moves
        .slice(index, end)
        .some(
          (move, at) => at && at % playersOf(this.seating) === 0 && rankOf(move.card) === total,
        );
      return backed ? [] : warn("unbacked_build", phrase("must-hold-one", facts));
    });
  }

  /** @param {number} index */
  turn(index) {
    return { number: index + 1, player: { seat: toPlay(this.seating, this.dealer, index) } };
  }

  /** @type {(misplay: Problem, move: number) => Problem} */
  atMove(misplay, move) {
    const turn = this.turn(move);
    const message = phrase("=move-number-player-problem", { ...turn, problem: misplay.message });
    return { ...misplay, message, move, side: sideOf(this.seating, turn.player.seat) };
  }
}
