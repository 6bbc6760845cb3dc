"""Why an evening cannot be drawn."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from itertools import chain

from scoring.draw.evening import MOST_PLAYERS, MOST_ROUNDS, Evening, Sides
from scoring.draw.table_sizes import fewest_at_a_table
from scoring.phrases import Phrase, phrase
from scoring.seating import MAX_PLAYERS, MIN_PLAYERS
from scoring.voice import Voice


class Cause(StrEnum):
    TABLE_SIZE = "table_size"
    NO_PARTNERS = "no_partners"
    ROUNDS = "rounds"
    TOO_MANY = "too_many"
    TOO_FEW = "too_few"
    TWICE = "twice"


class CannotDraw(ValueError):
    """`players` are those whom it concerns, for a caller who knows their names."""

    def __init__(self, cause: Cause, reason: Phrase, players: tuple[int, ...] = ()) -> None:
        super().__init__(Voice().say(reason))
        self.cause, self.reason, self.players = cause, reason, players


def check_settings(table: int, sides: Sides, rounds: int, played: int = 0) -> None:
    if not MIN_PLAYERS <= table <= MAX_PLAYERS:
        reason = phrase(
            "A table seats {fewest} to {most} players.", fewest=MIN_PLAYERS, most=MAX_PLAYERS
        )
        raise CannotDraw(Cause.TABLE_SIZE, reason)
    if sides is not Sides.ALONE and table not in (4, 6):
        raise CannotDraw(Cause.NO_PARTNERS, phrase("Partners need tables of four or six."))
    if not 1 <= rounds <= MOST_ROUNDS - played:
        reason = phrase("An evening has 1 to {most} rounds.", most=MOST_ROUNDS)
        raise CannotDraw(Cause.ROUNDS, reason)


def check(evening: Evening, rounds: int) -> None:
    """Raises `CannotDraw` unless that many more rounds can be drawn."""
    check_settings(evening.table, evening.sides, rounds, len(evening.played))
    if len(evening.players) > MOST_PLAYERS:
        reason = phrase("An evening holds {most} players at most.", most=MOST_PLAYERS)
        raise CannotDraw(Cause.TOO_MANY, reason)
    _each_once(evening.players, phrase("A player is listed twice."))
    _each_once(chain(*evening.pairs), phrase("A player is listed twice in the pairs."))
    for number, played in enumerate(evening.played, 1):
        reason = phrase("A player has two places in round {number}.", number=number)
        _each_once(chain(played.out, *played.tables), reason)
    _enough(evening)


def _each_once(players: Iterable[int], reason: Phrase) -> None:
    if twice := sorted(player for player, count in Counter(players).items() if count > 1):
        raise CannotDraw(Cause.TWICE, reason, tuple(twice))


def _enough(evening: Evening) -> None:
    fewest = fewest_at_a_table(evening)
    if len(evening.entrants) >= fewest:
        return
    if evening.sides is Sides.FIXED_PAIRS:
        reason = phrase("Too few pairs: a table needs at least {fewest}.", fewest=fewest)
    else:
        reason = phrase("Too few players: a table needs at least {fewest}.", fewest=fewest)
    raise CannotDraw(Cause.TOO_FEW, reason)
