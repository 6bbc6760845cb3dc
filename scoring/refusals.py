"""Says why a capture or a build is illegal, and what would have been right."""

from collections.abc import Sequence
from itertools import islice

from scoring.cards import Card
from scoring.entries import Move
from scoring.faults import BuildFault, CaptureFault, build_fault, capture_fault
from scoring.keywords import Keyword
from scoring.legal import builds, captures
from scoring.phrases import AnyOf, Phrase, Sentences, phrase
from scoring.rules import Moves, Rules
from scoring.table import TOTALS, Stack, plain_sum

_SUGGESTIONS = 3


def spoken(stacks: Sequence[Stack]) -> tuple[Card | Phrase, ...]:
    """Stacks as a message names them: a loose card by itself, a build by its total."""
    return tuple(map(_spoken, stacks))


def capture_refusal(
    fault: CaptureFault, move: Move, stacks: Sequence[Stack], table: Sequence[Stack], rules: Rules
) -> Sentences:
    card = move.card
    allowing = [moves for moves in Moves if capture_fault(card, stacks, moves) is None]
    advice = _could_take(card, table, rules) or phrase("It can take nothing on this table.")
    return Sentences((*_capture_cause(fault, move, stacks), advice, *_house_rule(allowing)))


def build_refusal(
    fault: BuildFault, move: Move, stacks: Sequence[Stack], table: Sequence[Stack], rules: Rules
) -> Sentences:
    card = move.card
    allowing = [moves for moves in Moves if build_fault(card, stacks, move.total, moves) is None]
    parts = [_build_cause(fault, move, stacks)]
    if move.irregular and stacks and fault is not BuildFault.NO_SUCH_TOTAL:
        parts.append(phrase("To stand as irregular, it needs an announced total of 1 to 10."))
    parts.append(
        _could_announce(card, stacks, rules)
        or _could_build(card, table, rules)
        or _could_take(card, table, rules)
        or phrase("On this table it can only be trailed.")
    )
    return Sentences((*parts, *_house_rule(allowing)))


def _spoken(stack: Stack) -> Card | Phrase:
    if stack.double:
        return phrase("the double build of {total}", total=stack.value)
    return phrase("the build of {total}", total=stack.value) if stack.is_build else stack.cards[0]


def _capture_cause(fault: CaptureFault, move: Move, stacks: Sequence[Stack]) -> list[Phrase]:
    card = move.card
    refused = phrase("{card} cannot take {targets}.", card=card, targets=spoken(stacks))
    match fault:
        case CaptureFault.NO_TARGET:
            return [phrase("{card} captures, but no card is named for it to take.", card=card)]
        case CaptureFault.PICTURE:
            return [
                refused,
                phrase("A picture pairs with one picture of its rank, and nothing else."),
            ]
        case CaptureFault.OTHER_TOTAL if len(stacks) == 1:
            if any(target.rank == card.rank for target in move.targets):
                return [refused, phrase("A build is never split.")]
            return [refused]
        case CaptureFault.OTHER_TOTAL:
            return [refused, phrase("A build is taken by its own total, never as part of a sum.")]
        case CaptureFault.OTHER_RANK:
            return [refused, phrase("The two are not of the same rank.")]
        case CaptureFault.SEVERAL:
            return [refused, phrase("A card takes one loose card or one build, and no more.")]
        case CaptureFault.NO_GROUPS:
            return [
                refused,
                phrase("They do not split into groups that each make {total}.", total=card.rank),
            ]


def _build_cause(fault: BuildFault, move: Move, stacks: Sequence[Stack]) -> Phrase:
    facts = {"card": move.card, "targets": spoken(stacks)}
    total = plain_sum(move.card, stacks)
    match fault:
        case BuildFault.NO_TARGET:
            return phrase("{card} builds, but no card is named for it to go on.", card=move.card)
        case BuildFault.PICTURE:
            return phrase("{card} cannot go on {targets}: a picture has no value.", **facts)
        case BuildFault.DOUBLE_RAISED:
            return phrase(
                "{card} cannot go on {targets}: the total of a double build never changes.", **facts
            )
        case BuildFault.OVER_TEN:
            return phrase(
                "{card} on {targets} makes {total}, and a build is at most 10.",
                total=total,
                **facts,
            )
        case BuildFault.NO_SUCH_TOTAL:
            return phrase("{card} on {targets} must be announced as 1 to 10.", **facts)
        case BuildFault.MISANNOUNCED:
            return phrase(
                "{card} on {targets} makes {total}, not {announced}.",
                total=total,
                announced=move.total,
                **facts,
            )
        case BuildFault.SEVERAL:
            return phrase(
                "{card} cannot go on {targets}: a card goes on one loose card or one build.",
                **facts,
            )
        case BuildFault.RAISED_WITH_MORE:
            return phrase(
                "{card} cannot go on {targets}: a build is raised by the played card alone.",
                **facts,
            )
        case BuildFault.NO_GROUPS:
            return phrase(
                "{card} on {targets} does not give groups that each make {announced}.",
                announced=move.total,
                **facts,
            )


def _could_take(card: Card, table: Sequence[Stack], rules: Rules) -> Phrase | None:
    choices = list(islice(captures(table, card, rules), _SUGGESTIONS))
    if not choices:
        return None
    return phrase("It could take {targets}.", targets=_alternatives(choices))


def _could_build(card: Card, table: Sequence[Stack], rules: Rules) -> Phrase | None:
    for total, stacks in builds(table, card, rules):
        return phrase("It could go on {targets}, for {total}.", targets=spoken(stacks), total=total)
    return None


def _could_announce(card: Card, stacks: Sequence[Stack], rules: Rules) -> Phrase | None:
    totals = tuple(
        total for total in TOTALS if build_fault(card, stacks, total, rules.moves) is None
    )
    return phrase("It could be announced as {totals}.", totals=AnyOf(totals)) if totals else None


def _alternatives(choices: Sequence[Sequence[Stack]]) -> object:
    """A list of lists cannot be followed by ear, so only lone stacks are offered side by side."""
    if len(choices[0]) > 1:
        return spoken(choices[0])
    lone = spoken([stacks[0] for stacks in choices if len(stacks) == 1])
    return AnyOf(tuple(name for place, name in enumerate(lone) if name not in lone[:place]))


def _house_rule(allowing: Sequence[Moves]) -> tuple[Phrase, ...]:
    if not allowing:
        return ()
    facts = {"setting": Keyword("moves"), "value": Keyword(allowing[0].value)}
    return (phrase("The house rule “{setting}: {value}” would allow this move.", **facts),)
