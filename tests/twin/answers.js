// The twin's answer to each kind of question that the tests beside this file ask.

/**
 * @import {Card, End, Fact, MatchRecord, Rules, Score, Seating, Stack, Status, StoredEntry, Words}
 *   from "../../games/static/games/js/scoring/types.js"
 */
import { cardText, packOf, pointCards, rankOf } from "../../games/static/games/js/scoring/cards.js";
import { entryFromJson, knownFrom } from "../../games/static/games/js/scoring/entries.js";
import {
  explain,
  judgeManche,
  levelResult,
  remarks,
  standingOf,
} from "../../games/static/games/js/scoring/judge.js";
import {
  buildFault,
  captureFault,
  legalMoves,
  take,
} from "../../games/static/games/js/scoring/legal.js";
import { positionAfter } from "../../games/static/games/js/scoring/logs.js";
import { fold, shortened, tidy } from "../../games/static/games/js/scoring/names.js";
import { writeEntry, writeRecord } from "../../games/static/games/js/scoring/record.js";
import {
  dealsOf,
  isPlayable,
  movesOf,
  partners,
  sideOf,
  toPlay,
} from "../../games/static/games/js/scoring/seating.js";
import { speaker } from "../../games/static/games/js/scoring/voice.js";

/** @param {Words[]} languages */
function answerers(languages) {
  /** @type {(names?: string[], seating?: Seating) => (fact: Fact) => string[]} */
  function inEach(names, seating) {
    const speakers = languages.map((words) => speaker(words, names, seating));
    return (fact) => speakers.map((say) => say(fact));
  }

  return {
    /**
     * @type {(stored: StoredEntry, dealer: number, seating: Seating, rules: Rules, names: string[])
     *   => unknown}
     */
    manche(stored, dealer, seating, rules, names) {
      const say = inEach(names, seating);
      const entry = entryFromJson(stored);
      const { problems, score } = judgeManche({ dealer, entry }, seating, rules);
      const isLog = entry.way === "moves" && isPlayable(seating) && dealer >= 0;
      const position = isLog ? positionAfter(entry, dealer, seating, rules) : null;
      return {
        entry,
        problems: problems.map((problem) => ({ ...problem, message: say(problem.message) })),
        score,
        reasons:
          score &&
          explain(score, rules).map((side) =>
            side.map((reason) => ({ ...reason, text: say(reason.text) })),
          ),
        remarks: score && remarks(score, rules).map(say),
        position: position && { ...position, seen: position.seen.sort() },
        known: isLog ? knownFrom(entry, dealer, seating, rules) : null,
      };
    },

    /** @type {(table: Stack[], card: Card, rules: Rules, most: number) => unknown} */
    legal: (table, card, rules, most) => take(legalMoves(table, card, rules), most),

    /** @type {(card: Card, stacks: Stack[], total: number | null, moves: string) => unknown} */
    faults: (card, stacks, total, moves) => [
      captureFault(card, stacks, moves),
      buildFault(card, stacks, total, moves),
    ],

    /**
     * @type {(scores: (Score | null)[], sides: number, end: End, stated: Status | null) => unknown}
     */
    standing(scores, sides, end, stated) {
      const standing = standingOf(scores, sides, end, stated);
      const level = levelResult(standing);
      return { ...standing, level: level && inEach()(level) };
    },

    /** @type {(players: number, sides: number) => unknown} */
    seating(players, sides) {
      const seating = partners(players, sides);
      if (!isPlayable(seating)) return { seating };
      const turns = [0, 1, 2, 7].map((played) => sideOf(seating, toPlay(seating, 1, played)));
      return {
        seating,
        pack: packOf(seating),
        moves: movesOf(seating),
        deals: dealsOf(seating),
        turns,
      };
    },

    /** @param {Card} card */
    card: (card) => [rankOf(card), cardText(card), inEach()({ card })],

    /** @param {string} name */
    name: (name) => [tidy(name), fold(name)],

    /** @param {MatchRecord} record */
    entries: ({ manches, players, seating, rules }) =>
      manches.map((manche) => writeEntry(manche, players, seating, rules)),

    say: inEach(),
    pointCards,
    shortened,
    writeRecord,
  };
}

/**
 * @param {{languages: Words[], kind: keyof ReturnType<answerers>, questions: unknown[][]}} asked
 */
export default function answer({ languages, kind, questions }) {
  const answerer = answerers(languages)[kind];
  return questions.map((question) => Reflect.apply(answerer, null, question));
}
