"""Matches of a file in which two names are one player of the club."""

from collections.abc import Iterator, Mapping, Sequence

from games.ledger.packing import Packed
from games.models import Player
from scoring.phrases import phrase
from scoring.problems import Code, Problem


def clashes_in(matches: Sequence[Packed], seated: Mapping[str, Player]) -> Iterator[Problem]:
    for match in matches:
        taken: dict[int, str] = {}
        for name in filter(seated.__contains__, match.names):
            other = taken.setdefault(seated[name].pk, name)
            if other != name:
                message = phrase(
                    "“{first}” and “{second}” are both {player} in this club, who cannot "
                    "sit in two seats.",
                    first=other,
                    second=name,
                    player=seated[name].name,
                )
                yield Problem(Code.BAD_HEADER, message, line=match.line)
