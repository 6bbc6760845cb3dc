"""What the sides of a match are called on the page."""

from collections.abc import Sequence
from typing import NamedTuple

from games.ledger.state import MatchState
from games.models import Player
from scoring.names import fold, side_name

SHORTEN_FROM = 4
SHORT = 4


class Side(NamedTuple):
    """`number` counts from 0. `short` is the name, or less of it from four sides on."""

    number: int
    name: str
    short: str
    players: tuple[Player, ...]


def sides_of(state: MatchState) -> list[Side]:
    players = [tuple(state.sitters[seat].player for seat in side) for side in state.seating.sides]
    names = [side_name(player.name for player in side) for side in players]
    shorts = shortened(names)
    return [
        Side(number, *side) for number, side in enumerate(zip(names, shorts, players, strict=True))
    ]


def shortened(names: Sequence[str]) -> list[str]:
    """Four letters of each name, and a fifth where names begin alike: MarcE, MarcU, Marco.

    Case and accents alone never tell two apart, unless both names are shown whole.
    """
    if len(names) < SHORTEN_FROM:
        return list(names)
    stems = [name[:SHORT].rstrip(" ") for name in names]
    tails = [[letter for letter in name[SHORT:] if letter.isalnum()] for name in names]
    shorts = dict(enumerate(stems))
    rivals_of = {}
    for i, name in enumerate(names):
        rivals = [
            tails[j] for j, stem in enumerate(stems) if j != i and fold(stem) == fold(stems[i])
        ]
        if rivals and len(name) <= SHORT + 1:
            shorts[i] = name
        elif rivals:
            shorts[i], rivals_of[i] = "", rivals
    for i, rivals in rivals_of.items():
        marks = [*_telling(tails[i], rivals), *tails[i], *map(str, range(1, len(names) + 1))]
        taken = set(map(fold, shorts.values()))
        marked = (stems[i] + mark.upper()[0] for mark in marks)
        shorts[i] = next(short for short in marked if fold(short) not in taken)
    return list(shorts.values())


def _telling(tail: list[str], rivals: list[list[str]]) -> list[str]:
    """The letters that no rival has in the same place."""
    return [
        letter
        for at, letter in enumerate(tail)
        if all(fold("".join(rival[at : at + 1])) != fold(letter) for rival in rivals)
    ]
