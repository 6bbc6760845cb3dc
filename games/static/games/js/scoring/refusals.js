// Why a capture or a build is illegal, and what would have been right.

/** @import {BuildFault, CaptureFault, Card, Fact, Move, Phrase, Stack} from "./types.js" */
import { rankOf } from "./cards.js";
import { buildFault, builds, captureFault, captures, isBuild, plainSum, take } from "./legal.js";
import { SETTINGS, SUGGESTIONS, TOTALS } from "./tables.js";
import { phrase, sentences } from "./voice.js";

/** @type {(stacks: Stack[]) => Fact[]} */
export const spoken = (stacks) =>
  stacks.map((stack) => {
    const facts = { total: stack.value };
    if (stack.double) return phrase("=the-double-build-of-total", facts);
    return isBuild(stack) ? phrase("=the-build-of-total", facts) : { card: stack.cards[0] };
  });

/** @type {(fault: CaptureFault, move: Move, stacks: Stack[], table: Stack[], moves: string) => Phrase} */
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

/** @type {(fault: BuildFault, move: Move, stacks: Stack[], table: Stack[], moves: string) => Phrase} */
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
