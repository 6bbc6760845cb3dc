// Which moves are legal, and why the others are not. Forty numerals have 2**40 subsets, so every
// search runs over `counts`: how many there are of each value.

/** @import {BuildFault, CaptureFault, Card, Fact, Move, Phrase, Rules, Stack} from "./types.js" */
import { rankOf } from "./cards.js";
import { sum } from "./seating.js";
import { HIGHEST_TOTAL, SETTINGS, SORTED_CAPTURES, SUGGESTIONS, TOTALS } from "./tables.js";
import { phrase, sentences } from "./voice.js";

/** @param {Stack} stack */
export const isBuild = (stack) => stack.cards.length > 1;

/** @param {Stack} stack */
const isPicture = (stack) => stack.value > HIGHEST_TOTAL;

/** @param {Stack[]} stacks */
export const cardsOf = (stacks) => stacks.flatMap((stack) => stack.cards);

/** @param {Stack[]} stacks */
const looseValues = (stacks) =>
  stacks.filter((stack) => !isBuild(stack) && !isPicture(stack)).map((stack) => stack.value);

/** @type {(card: Card, stacks: Stack[]) => number} */
export const plainSum = (card, stacks) => rankOf(card) + sum(stacks.map((stack) => stack.value));

/** @type {(card: Card, stacks: Stack[], moves: string) => CaptureFault | null} */
export function captureFault(card, stacks, moves) {
  const rank = rankOf(card);
  if (stacks.length === 1 && stacks[0].value === rank) return null;
  if (!stacks.length) return "no_target";
  if (rank > HIGHEST_TOTAL || stacks.some(isPicture)) return "picture";
  if (stacks.some((stack) => isBuild(stack) && stack.value !== rank)) return "other_total";
  if (stacks.length === 1) return "other_rank";
  if (moves === "simple") return "several";
  return splits(looseValues(stacks), rank) ? null : "no_groups";
}

/**
 * @type {(card: Card, stacks: Stack[], said: number | null, moves: string) => BuildFault | null}
 */
export function buildFault(card, stacks, said, moves) {
  if (!stacks.length) return "no_target";
  if (rankOf(card) > HIGHEST_TOTAL || stacks.some(isPicture)) return "picture";
  const total = plainSum(card, stacks);
  if (said !== null && said !== total) {
    if (!TOTALS.includes(said)) return "no_such_total";
    if (moves === "doubles" && total > said) return doubleFault(card, stacks, said);
  }
  if (stacks.some((stack) => stack.double)) return "double_raised";
  if (stacks.length > 1 && moves === "simple") return "several";
  if (stacks.length > 1 && stacks.some(isBuild)) return "raised_with_more";
  if (total > HIGHEST_TOTAL) return "over_ten";
  return said === null || said === total ? null : "misannounced";
}

/** @type {(card: Card, stacks: Stack[], total: number) => BuildFault | null} */
function doubleFault(card, stacks, total) {
  const loose = looseValues(stacks);
  const raised = stacks.filter((stack) => isBuild(stack) && stack.value !== total);
  if (raised.some((stack) => stack.double)) return "double_raised";
  if (!raised.length) loose.push(rankOf(card));
  else if (raised.length > 1 || plainSum(card, raised) !== total) return "no_groups";
  return splits(loose, total) ? null : "no_groups";
}

/**
 * Captures, the largest first, then builds, then the trail. A crowded table allows millions.
 * @type {(table: Stack[], card: Card, rules: Rules) => Generator<Move, void>}
 */
export function* legalMoves(table, card, rules) {
  /** @type {(action: Move["action"], stacks: Stack[], total: number | null) => Move} */
  const move = (action, stacks, total) => {
    const targets = stacks.map((stack) => stack.cards[0]);
    return { card, action, targets, total, irregular: false };
  };
  const { moves } = rules.settings;
  for (const stacks of captures(table, card, moves)) yield move("capture", stacks, null);
  for (const [total, stacks] of builds(table, card, moves)) yield move("build", stacks, total);
  yield move("trail", [], null);
}

/** @type {(table: Stack[], card: Card, moves: string) => Generator<Stack[], void>} */
function* captures(table, card, moves) {
  const rank = rankOf(card);
  const proposed =
    moves === "simple" || rank > HIGHEST_TOTAL
      ? table.flatMap((stack) => (stack.value === rank ? [[stack]] : [])).values()
      : withAnyGroups(table, [countsOf(looseValues(table))], rank);
  const first = take(proposed, SORTED_CAPTURES);
  first.sort((one, other) => cardsOf(other).length - cardsOf(one).length);
  for (const part of [first, proposed]) {
    for (const stacks of part) if (!captureFault(card, stacks, moves)) yield stacks;
  }
}

/** @type {(table: Stack[], card: Card, moves: string) => Generator<[number, Stack[]], void>} */
function* builds(table, card, moves) {
  for (const [total, stacks] of proposedBuilds(table, card, moves)) {
    if (!buildFault(card, stacks, total, moves)) yield [total, asTheyLie(table, stacks)];
  }
}

/** @type {<T>(items: Iterator<T>, most: number) => T[]} */
export function take(items, most) {
  const taken = [];
  while (taken.length < most) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

/** @type {typeof builds} */
function* proposedBuilds(table, card, moves) {
  for (const stack of table) yield [plainSum(card, [stack]), [stack]];
  if (moves === "simple") return;
  const rank = rankOf(card);
  const totals = TOTALS.filter((total) => total >= rank);
  const counts = countsOf(looseValues(table));
  for (const total of totals) {
    for (const left of lessAGroup(counts, total - rank)) {
      for (const stacks of leaving(table, left)) if (stacks.length > 1) yield [total, stacks];
    }
  }
  if (moves !== "doubles") return;
  for (const total of totals) {
    for (const stacks of withAnyGroups(table, lessAGroup(counts, total - rank), total)) {
      if (plainSum(card, stacks) > total) yield [total, stacks];
    }
    for (const build of table) {
      if (!isBuild(build) || build.double || build.value + rank !== total) continue;
      for (const stacks of withAnyGroups(table, [counts], total)) {
        if (stacks.length) yield [total, [build, ...stacks]];
      }
    }
  }
}

/** @type {(table: Stack[], stacks: Stack[]) => Stack[]} */
const asTheyLie = (table, stacks) => table.filter((stack) => stacks.includes(stack));

/**
 * What each start has taken out, with any further groups and builds of the total.
 * @type {(table: Stack[], starts: Iterable<number[]>, total: number) => Generator<Stack[], void>}
 */
function* withAnyGroups(table, starts, total) {
  const equal = table.filter((stack) => isBuild(stack) && stack.value === total);
  for (const left of lessAnyGroups(starts, total, new Set())) {
    for (const loose of leaving(table, left)) {
      for (let size = equal.length; size >= 0; size--) {
        for (const chosen of combinations(equal, size)) {
          yield asTheyLie(table, [...loose, ...chosen]);
        }
      }
    }
  }
}

/**
 * Every choice of loose numerals that leaves so many of each value.
 * @type {(table: Stack[], left: number[]) => Generator<Stack[], void>}
 */
function* leaving(table, left) {
  const [value] = looseValues(table);
  if (!value) return yield [];
  const alike = table.filter((stack) => !isBuild(stack) && stack.value === value);
  const others = table.filter((stack) => !alike.includes(stack));
  for (const chosen of combinations(alike, alike.length - left[value])) {
    for (const more of leaving(others, left)) yield [...chosen, ...more];
  }
}

/** @type {(stacks: Stack[], size: number) => Generator<Stack[], void>} */
function* combinations(stacks, size) {
  if (!size) return yield [];
  for (let at = 0; at <= stacks.length - size; at++) {
    for (const more of combinations(stacks.slice(at + 1), size - 1)) yield [stacks[at], ...more];
  }
}

/** @param {number[]} values */
const countsOf = (values) =>
  [0, ...TOTALS].map((value) => values.filter((other) => other === value).length);

/** @type {(counts: number[], value: number) => number[]} */
const less = (counts, value) => counts.map((count, at) => (at === value ? count - 1 : count));

/** @type {(counts: number[], total: number, highest?: number) => Generator<number[], void>} */
function* lessAGroup(counts, total, highest = total) {
  if (!total) yield counts;
  for (let value = Math.min(total, highest); value > 0; value--) {
    if (counts[value]) yield* lessAGroup(less(counts, value), total - value, value);
  }
}

/** @type {(starts: Iterable<number[]>, total: number, met: Set<string>) => Generator<number[]>} */
function* lessAnyGroups(starts, total, met) {
  for (const counts of starts) {
    if (met.has(`${counts}`)) continue;
    met.add(`${counts}`);
    yield* lessAnyGroups(lessAGroup(counts, total), total, met);
    yield counts;
  }
}

/** @type {(values: number[], total: number) => boolean} */
function splits(values, total) {
  if (sum(values) % total || Math.max(...values) > total) return false;
  const met = new Set();
  /** @type {(counts: number[]) => boolean} */
  function search(counts) {
    const highest = Math.max(0, ...TOTALS.filter((value) => counts[value]));
    if (!highest) return true;
    if (met.has(`${counts}`)) return false;
    met.add(`${counts}`);
    return [...lessAGroup(less(counts, highest), total - highest)].some(search);
  }
  return search(countsOf(values));
}

/** @type {(stacks: Stack[]) => Fact[]} */
export const spoken = (stacks) =>
  stacks.map((stack) => {
    const facts = { total: stack.value };
    if (stack.double) return phrase("=the-double-build-of-total", facts);
    return isBuild(stack) ? phrase("=the-build-of-total", facts) : { card: stack.cards[0] };
  });

/**
 * @type {(fault: CaptureFault, move: Move, stacks: Stack[], table: Stack[], moves: string)
 *   => Phrase}
 */
export function captureRefusal(fault, { card, targets }, stacks, table, moves) {
  const facts = { card: { card }, targets: spoken(stacks), total: rankOf(card) };
  const causes = {
    no_target: phrase("for-it-to-take", facts),
    picture: phrase("a-picture-pairs"),
    other_total:
      stacks.length > 1
        ? phrase("by-its-own-total")
        : targets.map(rankOf).includes(rankOf(card)) && phrase("never-split"),
    other_rank: phrase("same-rank"),
    several: phrase("a-card-takes"),
    no_groups: phrase("do-not-split", facts),
  };
  return sentences(
    stacks.length > 0 && phrase("cannot-take", facts),
    causes[fault],
    couldTake(card, table, moves) ?? phrase("take-nothing"),
    houseRule((other) => !captureFault(card, stacks, other)),
  );
}

/**
 * @type {(fault: BuildFault, move: Move, stacks: Stack[], table: Stack[], moves: string) => Phrase}
 */
export function buildRefusal(fault, { card, total, irregular }, stacks, table, moves) {
  const facts = {
    card: { card },
    targets: spoken(stacks),
    total: plainSum(card, stacks),
    announced: `${total}`,
  };
  const causes = {
    no_target: phrase("for-it-to-go-on", facts),
    picture: phrase("has-no-value", facts),
    double_raised: phrase("never-changes", facts),
    over_ten: phrase("a-build-is-at-most", facts),
    no_such_total: phrase("must-be-announced", facts),
    misannounced: phrase("not-announced", facts),
    several: phrase("a-card-goes-on", facts),
    raised_with_more: phrase("is-raised", facts),
    no_groups: phrase("not-give-groups", facts),
  };
  const anyOf = TOTALS.filter((other) => !buildFault(card, stacks, other, moves));
  const advice = anyOf.length
    ? phrase("could-be-announced", { totals: { anyOf } })
    : (couldBuild(card, table, moves) ?? couldTake(card, table, moves));
  return sentences(
    causes[fault],
    irregular && stacks.length > 0 && fault !== "no_such_total" && phrase("to-stand-as"),
    advice ?? phrase("only-be-trailed"),
    houseRule((other) => !buildFault(card, stacks, total, other)),
  );
}

/** @type {(card: Card, table: Stack[], moves: string) => Phrase | null} */
function couldTake(card, table, moves) {
  const choices = take(captures(table, card, moves), SUGGESTIONS);
  if (!choices.length) return null;
  // A list of lists cannot be followed by ear, so only lone stacks are offered side by side.
  const lone = spoken(choices.filter((stacks) => stacks.length === 1).flat());
  const anyOf = [...new Map(lone.map((name) => [JSON.stringify(name), name])).values()];
  return phrase("could-take", { targets: choices[0].length > 1 ? spoken(choices[0]) : { anyOf } });
}

/** @type {typeof couldTake} */
function couldBuild(card, table, moves) {
  const [first] = builds(table, card, moves);
  return first ? phrase("could-go-on", { total: first[0], targets: spoken(first[1]) }) : null;
}

/** @param {(moves: string) => boolean} allows */
function houseRule(allows) {
  const keyword = SETTINGS.moves.find(allows);
  return !!keyword && phrase("house-rule", { setting: { keyword: "moves" }, value: { keyword } });
}
