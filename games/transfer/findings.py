"""What an import found and did, in words that the page and the command share."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.ledger.packing import Packed
from games.ledger.stored_json import Json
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


def passed_over(known: int, hidden: int = 0, corrected: int = 0) -> list[str]:
    lines = []
    if known:
        words = ngettext(
            "%(count)d match is in the club already, and is not added again.",
            "%(count)d matches are in the club already, and are not added again.",
            known,
        )
        lines.append(words % {"count": known})
    if hidden:
        words = ngettext(
            "%(count)d of those has been hidden, and stays so.",
            "%(count)d of those have been hidden, and stay so.",
            hidden,
        )
        lines.append(words % {"count": hidden})
    if corrected:
        words = ngettext(
            "%(count)d of those has been corrected since, and stays so.",
            "%(count)d of those have been corrected since, and stay so.",
            corrected,
        )
        lines.append(words % {"count": corrected})
    return lines


def left(doubles: int, changes: int) -> list[str]:
    of_doubles = ngettext(
        "%(count)d likely double is left out.", "%(count)d likely doubles are left out.", doubles
    )
    of_changes = ngettext(
        "%(count)d change to an earlier match is not taken.",
        "%(count)d changes to earlier matches are not taken.",
        changes,
    )
    counts = ((of_doubles, doubles), (of_changes, changes))
    return [words % {"count": count} for words, count in counts if count]


def not_added(done: Json) -> list[str]:
    """From an import's subject, in which `known` counts all that it did not add."""
    doubles, changes, changed, hidden, corrected = (
        done.get(name, 0) for name in ("doubles", "changes", "changed", "hidden", "corrected")
    )
    words = ngettext("Changed %(count)d match.", "Changed %(count)d matches.", changed)
    return [
        *([words % {"count": changed}] if changed else ()),
        *passed_over(done["known"] - doubles - changes - changed, hidden, corrected),
        *left(doubles, changes),
        *([_("These choices are remembered for the next sheet.")] if done.get("news") else ()),
    ]


def added(count: int) -> str:
    if not count:
        return _("There is nothing new to add.")
    return ngettext("Added %(count)d match.", "Added %(count)d matches.", count) % {"count": count}


def undone(done: Json) -> list[str]:
    hidden, restored, staying = (done.get(name, 0) for name in ("hidden", "restored", "staying"))
    of_hidden = ngettext(
        "The import is undone: %(count)d match is hidden.",
        "The import is undone: %(count)d matches are hidden.",
        hidden,
    )
    of_restored = ngettext(
        "%(count)d change is taken back.", "%(count)d changes are taken back.", restored
    )
    of_staying = ngettext(
        "%(count)d change stays, since its match was changed again later.",
        "%(count)d changes stay, since their matches were changed again later.",
        staying,
    )
    rest = ((of_restored, restored), (of_staying, staying))
    return [of_hidden % {"count": hidden}, *(words % {"count": n} for words, n in rest if n)]
