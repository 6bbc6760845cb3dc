"""What the room's screen shows: who has come, who sits where, or the standing."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display.figures import figure
from games.hall.seats_by_name import has_letters, seats_by_name, shown_tables
from games.ledger.evening_state import Drawn, EveningState
from scoring.names import side_name

TIME_TO_SIT_DOWN = timedelta(minutes=5)

# Without a script nothing can be measured, so these are what a screen of 4 by 3 holds.
LINES_A_PAGE, LETTERS_A_LINE = 11, 17


class View(StrEnum):
    ARRIVALS = "arrivals"
    SEATING = "seating"
    STANDING = "standing"


class Line(NamedTuple):
    """`aside` stands after the deciding figure, or in its place."""

    name: str
    figure: str = ""
    aside: str = ""
    rank: int = 0


class Screen(NamedTuple):
    """After `until` the screen is another, though nothing has been saved."""

    view: View
    heading: str
    stage: str
    legend: str
    lines: list[Line]
    until: datetime | None = None


def screen_of(state: EveningState, now: datetime) -> Screen:
    """A round's seating stays until its first score, by when everyone has long sat down.

    Tables on paper enter none until the end, so it also gives way to an earlier round's
    standing once there has been time to sit down.
    """
    if state.evening.closed:
        return _standing(state)
    if not state.rounds:
        return _arrivals(state)
    latest = state.rounds[-1]
    if _has_scores(latest) or not latest.in_play:
        return _standing(state)
    if not any(map(_has_scores, state.rounds)):
        return _seating(state, until=None)
    tables = state.evening.matches.filter(round=latest.pk)
    until = tables.aggregate(drawn=Max("created"))["drawn"] + TIME_TO_SIT_DOWN
    return _seating(state, until) if now < until else _standing(state)


def in_pages(lines: Sequence[Line]) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    room = LINES_A_PAGE
    for line in lines:
        height = ceil(len(line.name) / LETTERS_A_LINE)
        if height > room:
            pages.append([])
            room = LINES_A_PAGE
        pages[-1].append(line)
        room -= height
    return pages


def _has_scores(drawn: Drawn) -> bool:
    return any(table.manches or table.is_slip for table in shown_tables(drawn))


def _arrivals(state: EveningState) -> Screen:
    lines = [Line(person.name) for person in state.present]
    stage = ngettext("%(count)d player", "%(count)d players", len(lines)) % {"count": len(lines)}
    return Screen(View.ARRIVALS, _("Waiting for the draw"), stage, "", lines)


def _seating(state: EveningState, until: datetime | None) -> Screen:
    lines = [
        Line(one.name, figure=one.place) if one.seated else Line(one.name, aside=one.place)
        for one in seats_by_name(state, state.rounds[-1])
    ]
    legend = (
        _("Partners have the same letter.")
        if has_letters(state.evening)
        else _("The number is your table.")
    )
    return Screen(View.SEATING, _("Find your table"), _round(state), legend, lines, until)


def _standing(state: EveningState) -> Screen:
    evening, lines = state.evening, []
    for place in state.standing:
        figures = (place.wins, place.points) if evening.by_wins else (place.points,)
        deciding, *others = map(figure, figures)
        name = side_name(state.names(place.players))
        lines.append(Line(name, deciding, "".join(others), place.rank))
    legend = _("Wins, then points") if evening.by_wins else _("Points")
    if evening.closed:
        return Screen(View.STANDING, _("Final result"), "", legend, lines)
    heading = _("Provisional standing") if state.in_play else _("Standing")
    return Screen(View.STANDING, heading, _round(state), legend, lines)


def _round(state: EveningState) -> str:
    drawn = len(state.rounds)
    planned = max(drawn, state.evening.planned_rounds)
    return _("Round %(number)d of %(rounds)d") % {"number": drawn, "rounds": planned}
