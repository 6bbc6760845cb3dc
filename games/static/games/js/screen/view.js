// A board as the templates of a match take it: the twin of `Live` and the layouts in `games/play/`.

/** @import {Card, Fact, Log, Move, Score, Stack} from "../scoring/types.js" */
/** @import {Board, Played} from "../model/types.js" */
import { playOf, sideNames } from "../model/forms.js";
import { clubOf, OWN } from "../model/saves.js";
import { phone } from "../phone.js";
import { cardText, packOf, pointCards } from "../scoring/cards.js";
import { explain, levelResult, remarks } from "../scoring/judge.js";
import { legalMoves, take } from "../scoring/legal.js";
import { positionAfter } from "../scoring/logs.js";
import { shortened } from "../scoring/names.js";
import { dealsOf } from "../scoring/seating.js";
import { PRESETS } from "../scoring/tables.js";
import { counted, phrase, speaker } from "../scoring/voice.js";
import { cardName, say, textOf, words } from "./kit.js";

/** @param {Board} board */
export const voiceAt = ({ names, seating }) => speaker(words, names, seating);

/** @param {Board} board */
export function sidesOf(board) {
  const whole = sideNames(board);
  return shortened(whole).map((short, number) => ({ number, name: whole[number], short }));
}

/** @type {(played: Played, url?: string) => string} */
export function playedInWords({ text, day, time, made = Date.now() }, url = "") {
  if (text) return text;
  const when = day ? new Date(`${day}T${time || "12:00"}Z`) : new Date(made);
  const locale = words.language === "en" ? "en-GB" : words.language;
  /** @param {string} [timeZone] */
  function on(timeZone) {
    const date = when.toLocaleDateString(locale, { timeZone, dateStyle: "medium" });
    const clock = when.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
    return day && !time ? date : `${date}, ${clock}`;
  }
  try {
    return on(day ? "UTC" : phone.rosters[clubOf(url)]?.zone);
  } catch {
    // The browser does not know the club's zone.
    return on();
  }
}

/**
 * The date that the next match is offered.
 * @param {Board} board
 */
export function handedOn({ handsOn, played }) {
  const isRecent = Date.now() - (played.made ?? Date.now()) < 24 * 60 * 60 * 1000;
  return handsOn && isRecent ? playedInWords(played) : "";
}

/** @param {Board} board */
export function resultOf(board) {
  const { winners } = board.standing;
  const level = levelResult(board.standing);
  if (level || !winners.length) return level ? voiceAt(board)(level) : "";
  const names = board.seating[winners[0]].map((seat) => board.names[seat]);
  return say(counted("=names-wins", names.length, { names }));
}

/** @param {Board} board */
export function sheetOf(board) {
  const { standing, end, rules, title } = board;
  const played = playedInWords(board.played, board.url);
  const preset = words.presets[rules.preset];
  const usual = Object.entries(PRESETS[rules.preset].settings);
  const isUsual = usual.every(([name, word]) => rules.settings[name] === word);
  const ends = {
    open: phrase("=open-ended"),
    manches: counted("=count-manche", end.target),
    points: counted("=to-count-point", end.target),
    wins: counted("=to-count-win", end.target),
  };
  return {
    heading: board.evening?.heading || title || played,
    hasTotals: !!board.totals,
    hasLongTotals: Math.max(...standing.totals) >= 1000,
    played,
    end: say(ends[end.until]),
    rules: isUsual ? preset : say(phrase("with-house-rules", { preset })),
    size: board.seating.length,
    totals: sidesOf(board).map((side, at) => ({
      side,
      points: standing.totals[at],
      leads: standing.ranks[at] === 1 && Math.max(...standing.ranks) > 1,
      winsInWords: end.until === "wins" && say(counted("=count-win", standing.wins[at])),
    })),
    number: board.complete + 1,
    dealer: board.names[board.dealer],
    winners: standing.winners.length === 1 && !board.hidden,
    result: resultOf(board),
    seats: board.names.map((name, number) => ({ name, number })),
  };
}

/** @param {Card[]} cards */
const faces = (cards) => cards.map((face) => ({ face }));
/** @param {Card[]} cards */
const row = (cards) => ({ template: "cards", cards: faces(cards) });

/** @type {(board: Board, score: Score | null | undefined) => object[]} */
export function sharesOf(board, score) {
  if (!score) return [];
  const reasons = explain(score, board.rules);
  const voice = voiceAt(board);
  return sidesOf(board).map((side, at) => ({
    side,
    points: score.points[at],
    won: score.winners.includes(at),
    reasons: reasons[at].map(({ points, text, cards }) => ({
      points,
      text: voice(text),
      cards: cards.length > 0 && row(cards),
    })),
  }));
}

/** @type {(board: Board, problems: {severity: string, code: string, message: Fact}[]) => {severity: string, message: string}[]} */
export const spoken = (board, problems) =>
  problems
    .filter(({ code }) => code !== "unfinished_manche")
    .map(({ severity, message }) => ({ severity, message: voiceAt(board)(message) }));

/** @param {Board} board */
export function linesOf(board) {
  const { url, mayRecord, playing } = board;
  const lines = board.manches.slice(0, board.complete).map(({ key, dealer, entry, waits }, at) => {
    const { score, problems } = board.verdicts[at];
    const line = {
      key,
      number: at + 1,
      dealer: board.names[dealer],
      shares: sharesOf(board, score),
      remarks: score && remarks(score, board.rules).map(voiceAt(board)),
      problems: spoken(board, problems),
      isBare: !score?.haul,
      isLog: entry.way === "moves",
      onlyHere: waits,
      unsent: waits && clubOf(url) !== OWN,
    };
    return { template: "line", line, live: { url, mayRecord } };
  });
  const inView = words.sizes.lines;
  const folded = playing && lines.length > inView ? lines.length + 1 - inView : 0;
  return { folded, earlierLines: lines.slice(0, folded), lastLines: lines.slice(folded) };
}

/** @param {Board} board */
export function layoutOf(board) {
  const sides = sidesOf(board);
  const pack = packOf(board.seating);
  const cards = pointCards(board.rules);
  const tokens = cards.map((code) => ({ code, name: cardName(code), face: { face: code } }));
  return {
    size: sides.length,
    suit: say({ suit: board.rules.settings.suit }),
    suitSymbol: cardText(cards[1]).slice(-1),
    bands: sides.map((side) => ({ side, tokens })),
    last: sides.at(-1),
    hasSeveralPiles: sides.length > 2,
    piles: sides
      .slice(0, -1)
      .map((side) => ({ side, grid: { grid: { name: `pile-${side.number}`, pack } } })),
  };
}

/** @type {(board: Board, log?: Log | null) => ReturnType<typeof positionAfter>} */
const positionOf = (board, log = board.log) =>
  positionAfter(
    log ?? { way: "moves", table: [], moves: [] },
    board.dealer,
    board.seating,
    board.rules,
  );

/** @param {Stack} stack */
function drawnStack({ cards, value, double }) {
  if (cards.length < 2) return faces(cards);
  const names = cards.map(cardName).join(", ");
  return { template: double ? "double" : "build", cards: faces(cards), names, total: value };
}

/**
 * With every card of the builds that it names.
 * @type {(move: Move, table: Stack[]) => Card[]}
 */
const speltOut = ({ targets }, table) =>
  table.flatMap(({ cards }) => (cards.some((card) => targets.includes(card)) ? cards : []));

/** @param {Board} board */
export function movesOf(board) {
  const { log, names, seating } = board;
  const position = positionOf(board);
  const pack = packOf(seating);
  const move = log?.moves.at(-1);
  const before = log && move && positionOf(board, { ...log, moves: log.moves.slice(0, -1) });
  const kind = move?.total && move.action === "build" ? "announced" : move?.action;
  const stacks = position.table.map(drawnStack);
  return {
    unread: board.unread,
    log,
    position,
    tableTop: { template: "tableTop", cards: stacks.length ? stacks : textOf("emptyTable") },
    toPlay: names[position.toPlay],
    deals: dealsOf(seating),
    targets: position.table.map(({ cards }, at) => ({ code: cards[0], stack: stacks[at] })),
    grid: { grid: { name: "card", pack, seen: position.seen, type: "radio" } },
    openingGrid: { grid: { name: "table", pack } },
    wips: sidesOf(board)
      .map((side) => ({ side, made: position.wips[side.number] }))
      .filter(({ made }) => made),
    lastMove: before && {
      name: names[before.toPlay],
      move: {
        template: `${kind}${move.irregular ? "!" : ""}`,
        card: { face: move.card },
        cards: row(speltOut(move, before.table)),
        total: move.total,
      },
    },
  };
}

/** @type {(board: Board, card: Card) => object} */
export function optionsOf(board, card) {
  const { table } = positionOf(board);
  const most = words.sizes.moves;
  const moves = take(legalMoves(table, card, board.rules), most + 1);
  const options = moves
    .filter(({ action }) => action !== "trail")
    .map((move) => ({ play: playOf(move), total: move.total, cards: row(speltOut(move, table)) }));
  return { ranks: [{ options: options.slice(0, most), hasMore: options.length > most }] };
}

/** @type {(board: Board, points: number[]) => string} */
export const scoreInWords = (board, points) =>
  sidesOf(board)
    .map(({ name }, at) => `${name} ${points[at]}`)
    .join(", ");
