"""What an import found, in words that the page and the command share."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.ledger.packing import Packed
from games.models import Club
from games.transfer.reading import Reading
from scoring.names import fold, side_name

MOST_NAMED = 100


class SideAsRead(NamedTuple):
    name: str
    total: int
    points: list[int]


class MatchAsRead(NamedTuple):
    line: int
    played: datetime | date | None
    sides: list[SideAsRead]
    by_totals: bool


def as_read(club: Club, match: Packed) -> MatchAsRead:
    sides = []
    for side, names in enumerate(match.sides):
        points = [manche[side] for manche in match.points]
        total = match.totals[side] if match.totals else sum(points)
        sides.append(SideAsRead(side_name(names), total, points))
    played = match.played
    local = played.astimezone(club.zone) if isinstance(played, datetime) else played
    return MatchAsRead(match.line, local, sides, match.totals is not None)


def found(reading: Reading) -> list[str]:
    """No rule tells a column of stakes from a player, so every import says this much."""
    spellings = dict.fromkeys(name for match in reading.matches for name in match.names)
    players: dict[str, str] = {}
    for name in reading.sheet.players if reading.sheet else spellings:
        players.setdefault(fold(name), name)
    count = len(reading.matches)
    lines = [_("Layout: %(layout)s") % {"layout": reading.layout}]
    if players:
        lines.append(_("Players: %(names)s") % {"names": listed(list(players.values()))})
    words = ngettext("Found %(count)d match.", "Found %(count)d matches.", count)
    return [*lines, words % {"count": count}]


def listed(names: Sequence[str]) -> str:
    shown, rest = ", ".join(names[:MOST_NAMED]), len(names) - MOST_NAMED
    if rest <= 0:
        return shown
    words = ngettext("%(names)s and %(count)d other", "%(names)s and %(count)d others", rest)
    return words % {"names": shown, "count": rest}
