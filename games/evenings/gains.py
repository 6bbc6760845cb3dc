"""How a place in an evening came about, round by round, in words."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.display.figures import figure
from games.ledger.evening_state import Drawn, EveningState, Table
from scoring.evening_standing import WON_ALONE, Gain, Part, Place


class Explained(NamedTuple):
    drawn: Drawn
    table: Table | None
    gain: Gain
    reasons: list[str]
    has_left: bool


def explained(state: EveningState, place: Place, player: int) -> list[Explained]:
    rounds = []
    for drawn, gain in zip(state.rounds, place.gains, strict=True):
        table = next((table for table in drawn.tables if table.number == gain.table), None)
        has_left = bool(table and player in table.result.leavers)
        rounds.append(Explained(drawn, table, gain, list(_reasons(state, gain)), has_left))
    return rounds


def _reasons(state: EveningState, gain: Gain) -> Iterator[str]:
    mean = _("That gives the mean of those who finished this round, and 0 while nobody has.")
    if gain.part in (Part.SAT_OUT, Part.ABANDONED):
        yield _("Sat out.") if gain.part is Part.SAT_OUT else _("The match was abandoned.")
        yield mean
    elif gain.part is Part.HIDDEN:
        yield _("The match is hidden, and gives nothing.")
    elif gain.part is Part.LEFT:
        yield _("Left during the match, which then gives nothing.")
    elif gain.part is Part.ABSENT:
        yield _("Had no place in this round.")
    else:
        yield from _at_table(state, gain)


def _at_table(state: EveningState, gain: Gain) -> Iterator[str]:
    if gain.part is Part.PLAYING:
        yield _("The match is in play. Points so far: %(points)d.") % {"points": gain.scored}
    else:
        yield _("Points in the match: %(points)d.") % {"points": gain.scored}
    if gain.won:
        is_alone = gain.won == WON_ALONE
        yield (
            _("First place alone counts 2 wins.")
            if is_alone
            else _("A shared first place counts 1 win.")
        )
    if gain.share == 1:
        return
    full = state.ranking.full_sides
    sides = int(gain.share * full)
    sums = [(gain.won, gain.wins)]
    if state.ranking.fixed_manches:
        sums.insert(0, (gain.scored, gain.points))
    worked = [_product(raw, f"{sides}/{full}", result) for raw, result in sums if raw]
    if worked:
        facts = {"sides": sides, "full": full, "sums": "; ".join(worked)}
        yield _("The table had %(sides)d sides, where a full one has %(full)d: %(sums)s.") % facts


def _product(raw: int, share: str, result: Fraction) -> str:
    sign = "=" if (result * 10).denominator == 1 else "≈"
    return f"{raw}\xa0×\xa0{share}\xa0{sign}\xa0{figure(result)}"
