"""Closing an evening, reopening it, and hiding it."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from games.evenings.leaving import forget_absentees
from games.evenings.writes import change_tables, done, fresh, hide_tables, running, show_tables
from games.ledger.evening_state import EveningState, Table
from games.ledger.loading import Stored, load
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.state import MatchState
from games.ledger.writes import Write, once
from games.models import Club, Evening, Match, Revision
from scoring.entries import Status
from scoring.phrases import phrase


class Ending(StrEnum):
    FINISH = "finish"
    ABANDON = "abandon"
    HIDE = "hide"


class Unfinished(NamedTuple):
    round: int
    table: Table

    @property
    def mark(self) -> str:
        """An answer holds only while the table is no further than the user saw."""
        return f"{self.table.match}-{self.table.manches}"

    @property
    def endings(self) -> list[Ending]:
        return [ending for ending in Ending if self.table.manches or ending is not Ending.FINISH]


def unfinished(state: EveningState) -> list[Unfinished]:
    return [
        Unfinished(d.number, table) for d in state.rounds for table in d.tables if table.in_play
    ]


@once
def close(
    club: Club, write: Write, *, evening: Evening, endings: Mapping[str, str] | None = None
) -> Revision:
    """`endings` has one for the mark of each unfinished table."""
    state, endings = fresh(club, evening), endings or {}
    if not state.evening.closed:
        state = running(club, evening)
        if not state.rounds:
            message = phrase("No round has been played. You can hide the evening instead.")
            raise Refused("no_rounds", message)
        tables = unfinished(state)
        if any(endings.get(one.mark) not in one.endings for one in tables):
            message = phrase("Say what becomes of each table that has not finished.")
            raise OutOfDate("tables_unfinished", message)
        changes = [
            _ended(load(Match.objects.get(pk=one.table.match)), Ending(endings[one.mark]))
            for one in tables
        ]
        change_tables(club, write, state.evening, "close", changes)
        forget_absentees(state)
        state.evening.closed, state.evening.planned_rounds = True, len(state.rounds)
        state.evening.save(update_fields=["closed", "planned_rounds"])
    return done(club, write, state.evening, "close")


@once
def reopen(club: Club, write: Write, *, evening: Evening) -> Revision:
    club.evenings.filter(pk=evening.pk).update(closed=False)
    return done(club, write, club.evenings.get(pk=evening.pk), "reopen")


@once
def set_hidden(club: Club, write: Write, *, evening: Evening, hidden: bool) -> Revision:
    """Its matches go and come back with it, so that a trial evening leaves no rating behind."""
    club.evenings.filter(pk=evening.pk).update(hidden=hidden)
    evening = club.evenings.get(pk=evening.pk)
    change = hide_tables if hidden else show_tables
    change(club, write, evening, "hide", evening.matches.filter(round__replaced=False))
    return done(club, write, evening, "hide" if hidden else "unhide")


def _ended(stored: Stored, ending: Ending) -> tuple[Stored, MatchState, Revision.Action]:
    if ending is Ending.HIDE:
        return stored, replace(stored.state, hidden=True), Revision.Action.HIDE
    status = Status.FINISHED if ending is Ending.FINISH else Status.ABANDONED
    return stored, replace(stored.state, declared=status), Revision.Action(ending)
