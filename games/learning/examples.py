"""The drawn examples of the rules page. None states its outcome: the judge plays each one."""

from typing import NamedTuple

from scoring.cards import CARD_BY_CODE, FULL_PACK, Card
from scoring.entries import Action, Manche, Move, Piles, Record
from scoring.phrases import Phrase
from scoring.play import Play
from scoring.rules import Rules
from scoring.seating import Seating
from scoring.table import Table

_TWO = Seating.singles(2)


class Example(NamedTuple):
    """`refusal` says why the move is not allowed, in which case the table stays as it was."""

    before: Table
    move: Move
    after: Table
    wip: bool
    refusal: object | None


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(CARD_BY_CODE[code] for code in codes.split())


def _take(card: str, targets: str) -> Move:
    return Move(CARD_BY_CODE[card], Action.CAPTURE, _cards(targets))


def _build(card: str, targets: str, total: int | None = None) -> Move:
    return Move(CARD_BY_CODE[card], Action.BUILD, _cards(targets), total)


_SEVEN = _build("2D", "5C", 7)
_DOUBLE_FOUR = _build("4H", "4C", 4)

# For each question's anchor: the loose cards, any moves that set the scene, and the move shown.
_SCENES: dict[str, list[tuple[str, *tuple[Move, ...]]]] = {
    "capture": [("9H KD 5C", _take("9S", "9H"))],
    "trail": [("9H KD", Move(CARD_BY_CODE["9S"]))],
    "sum": [("6H 2C KD", _take("8S", "6H 2C"))],
    "several": [("8H 8C KD", _take("8S", "8H 8C"))],
    "pictures": [("QH QC 5C", _take("QS", "QH QC"))],
    "build": [("5C KD", _SEVEN), ("9H KD", _build("3S", "9H"))],
    "take-build": [("5C KD", _SEVEN, _take("7H", "5C 2D"))],
    "raise": [("5C", _SEVEN, _build("3S", "5C 2D", 10))],
    "split": [("5C KD", _SEVEN, _take("5H", "5C"))],
    "build-in-sum": [("5C 3H", _SEVEN, _take("10S", "5C 2D 3H"))],
    "build-on-several": [("3H 4C", _build("2S", "3H 4C", 9))],
    "double": [("4C KD", _DOUBLE_FOUR), ("5C 7H", _build("2D", "5C 7H", 7))],
    "raise-double": [("4C KD", _DOUBLE_FOUR, _build("2S", "4C 4H", 6))],
    "wip": [("9H", _take("9S", "9H"))],
    "wip-build": [("5C", _SEVEN, _take("7H", "5C 2D"))],
    "wip-several": [("6H 2C", _take("8S", "6H 2C"))],
}

_FIRST_PILE = _cards("AS 2S 3S 8S 10S KS 2H 4H 5H 6H 7H 8H 9H JH AD 3D 5D 8D 9D 2C 3C 4C 10C JC KC")
_SECOND_PILE = tuple(card for card in FULL_PACK if card not in _FIRST_PILE)
WORKED_PILES = Piles((_FIRST_PILE, _SECOND_PILE), wips=(3, 1))


def examples_of(anchor: str, rules: Rules) -> list[Example]:
    return [_played(_cards(loose), moves, rules) for loose, *moves in _SCENES.get(anchor, [])]


def worked_manche(rules: Rules) -> Record:
    return Record(("Anne", "Bruno"), _TWO, (Manche(1, WORKED_PILES),), rules)


def _played(loose: tuple[Card, ...], moves: list[Move], rules: Rules) -> Example:
    play = Play(loose, 1, _TWO, rules)
    *scene, move = moves
    for earlier in scene:
        if play.make(earlier):
            raise ValueError(f"{rules} do not allow {earlier}, which sets an example's scene.")
    before = tuple(play.table)
    problem = play.make(move)
    refusal: object = problem.message if problem else None
    if isinstance(refusal, Phrase):
        # An example has no move number and no player.
        refusal = refusal.facts["problem"]
    return Example(before, move, tuple(play.table), any(play.wips), refusal)
