// The values of the Python package `scoring`, as plain JSON. No page fetches this file.

/** @typedef {string} Card Its code, such as "10D". */
/** @typedef {number[][]} Seating The seats of each side. */
/** @typedef {{preset: string, settings: Record<string, string>}} Rules */
/** @typedef {{until: "open" | "manches" | "points" | "wins", target: number}} End */
/** @typedef {"playing" | "finished" | "abandoned"} Status */

/**
 * @typedef {object} Move
 * @property {Card} card
 * @property {"trail" | "capture" | "build"} action
 * @property {Card[]} targets Any card of a build names that build.
 * @property {number | null} total The announcement.
 * @property {boolean} irregular
 */

/**
 * @typedef {object} Claim What one side says in a count.
 * @property {number | null} cards
 * @property {number | null} suit
 * @property {boolean} mostCards
 * @property {boolean} mostSuit
 * @property {Card[]} pointCards
 */

/** @typedef {{way: "count", claims: Claim[], wips: number[], rest: number | null}} Count */
/** @typedef {{way: "piles", piles: Card[][], wips: number[], rest: number | null}} Piles */
/** @typedef {{way: "points", points: (number | null)[]}} Points */
/** @typedef {{way: "moves", table: Card[], moves: Move[]}} Log */
/** @typedef {Count | Piles | Points | Log} Entry */
/** @typedef {{dealer: number, entry: Entry}} Manche */

/**
 * @typedef {object} StoredClaim
 * @property {number | null} cards
 * @property {number | null} suit
 * @property {boolean} most_cards
 * @property {boolean} most_suit
 * @property {string} point_cards
 */

/** @typedef {[Card, Move["action"], string, number | null, boolean]} StoredMove */

/**
 * @typedef {{v: number} & (
 *   | {way: "count", claims: StoredClaim[], wips: number[], rest: number | null}
 *   | {way: "piles", piles: string[], wips: number[], rest: number | null}
 *   | {way: "points", points: (number | null)[]}
 *   | {way: "moves", table: string, moves: StoredMove[]}
 * )} StoredEntry As `games.ledger.stored_json.entry_to_json` writes it.
 */

/**
 * @typedef {object} MatchRecord
 * @property {string[]} players
 * @property {Seating} seating
 * @property {Manche[]} manches
 * @property {Rules} rules
 * @property {End} end
 * @property {Status | null} [status] The stated one.
 * @property {string | null} [played] "YYYY-MM-DD" or "YYYY-MM-DD HH:MM", on the local clock.
 * @property {string | null} [title]
 * @property {string | null} [id]
 */

/** @typedef {{key: string, facts: Facts, count?: number}} Phrase */
/** @typedef {{[name: string]: Fact}} Facts */

/**
 * @typedef {{card: Card} | {cards: Card[]} | {suit: string} | {move: Move} | {seat: number}
 *   | {side: number} | {sides: number[]} | {keyword: string} | {anyOf: Fact[]}
 *   | {sentences: Fact[]}} Tagged
 */

/** @typedef {{length: number, [index: number]: Fact} & unknown[]} FactList */
/** @typedef {string | number | Phrase | Tagged | FactList} Fact A list is "a, b and c". */

/**
 * @typedef {object} Words One language, from `games.play.twin_words`.
 * @property {string} language
 * @property {string} letters Those of the jack, the queen and the king.
 * @property {Record<string, string>} suits
 * @property {Record<string, string>} keywords
 * @property {Record<string, string | string[]>} sentences A text, or its singular and plural.
 */

/** @typedef {"table" | "cards" | "suit" | "point_cards" | "rest" | "wips" | "points"} Part */

/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {Phrase} message
 * @property {Part | null} part
 * @property {number | null} side
 * @property {number | null} move
 * @property {Card[]} cards
 */

/** @typedef {{piles: Card[][], wips: number[]}} Won */

/**
 * @typedef {object} Haul
 * @property {number[] | null} cards
 * @property {number[] | null} suit
 * @property {number[]} mostCards The sides on top, several in a tie.
 * @property {number[]} mostSuit
 * @property {Card[][]} pointCards
 * @property {number[]} wips
 */

/** @typedef {Record<"cards" | "suit" | "ten" | "two" | "aces" | "wips", number>} Breakdown */

/**
 * @typedef {object} Score Bare points have no haul and no breakdown.
 * @property {number[]} points
 * @property {number[]} winners
 * @property {Haul | null} haul
 * @property {Breakdown[] | null} breakdown
 */

/** @typedef {{problems: Problem[], score: Score | null}} Verdict */
/** @typedef {{points: number, text: Phrase, cards: Card[]}} Reason */

/** @typedef {{things: Fact, total: number, part: Part}} Stake What a majority is counted in. */
/** @typedef {{numbers: number[] | null, top: number[]}} Majority */

/**
 * @typedef {object} Standing
 * @property {Status} status
 * @property {number[]} totals
 * @property {number[]} wins
 * @property {number[]} ranks From 1. Level sides share one, as in 1, 1, 3.
 * @property {boolean} endReached
 * @property {number[]} winners
 */

/** @typedef {{cards: Card[], value: number, double: boolean}} Stack The bottom card is first. */

/**
 * @typedef {object} Position Once the manche is complete, the leftovers are in a pile.
 * @property {Stack[]} table
 * @property {Card[][]} piles
 * @property {number[]} wips
 * @property {Card[]} seen
 * @property {number} played
 * @property {number} toPlay
 * @property {number} deal
 * @property {number | null} lastCapture
 * @property {boolean} complete
 */

/**
 * @typedef {"no_target" | "picture" | "other_total" | "other_rank" | "several" | "no_groups"}
 *   CaptureFault
 */

/**
 * @typedef {"no_target" | "picture" | "double_raised" | "over_ten" | "no_such_total"
 *   | "misannounced" | "several" | "raised_with_more" | "no_groups"} BuildFault
 */

export {};
