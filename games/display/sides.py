"""What the sides of a match are called on the page."""

from collections.abc import Sequence
from typing import NamedTuple

from games.ledger.state import MatchState
from games.models import Player
from scoring.names import side_name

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
    """Names that begin alike get the first letter that tells them apart: MarC, MarL."""
    if len(names) < SHORTEN_FROM:
        return list(names)
    shorts = [name[:SHORT].strip() for name in names]
    for short in set(shorts):
        alike = [i for i, other in enumerate(shorts) if other == short]
        if len(alike) == 1:
            continue
        for at in range(SHORT, max(len(names[i]) for i in alike)):
            letters = [names[i][at : at + 1].upper() for i in alike]
            if len(set(letters)) == len(alike):
                break
        else:
            letters = [str(i + 1) for i in alike]
        for i, letter in zip(alike, letters, strict=True):
            shorts[i] = short[: SHORT - 1] + letter
    return shorts
