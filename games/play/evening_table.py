"""What the match page says of a match that is a table of an evening."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from games.access import Need, Visit
from games.models import Match


class EveningTable(NamedTuple):
    """Each address is empty for a visitor who has no business there."""

    heading: str
    url: str
    next_table: str
    names: str
    late_saves: str
    is_redrawn: bool
    is_waiting: bool
    may_overrule: bool
    may_reopen: bool


def table_heading(match: Match) -> str:
    if match.round is None:
        return ""
    numbers = {"round": match.round.number, "table": match.table}
    return _("Round %(round)s · Table %(table)s") % numbers


def evening_table(visit: Visit, match: Match) -> EveningTable | None:
    if not (match.evening and match.round):
        return None
    where, may_add = [visit.club.slug, match.evening_id], visit.may(Need.ADD, match)
    is_shown = visit.may_read and (visit.is_member or not match.evening.hidden)
    finding = reverse("evening-table", args=where) if may_add and is_shown else ""
    return EveningTable(
        heading=table_heading(match),
        url=reverse("evening", args=where) if is_shown else "",
        next_table=finding and f"{finding}?after={match.uuid}",
        names=finding and f"{finding}?names",
        late_saves=reverse("evening-late", args=where) if visit.is_member else "",
        is_redrawn=match.round.replaced,
        is_waiting=may_add and match.late_saves.filter(waiting=True).exists(),
        may_overrule=visit.is_member,
        may_reopen=visit.is_member or not match.evening.closed,
    )
