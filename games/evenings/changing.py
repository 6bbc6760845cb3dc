"""Changing an evening's settings after its start."""

from dataclasses import replace

from games.evenings.rounds import date_of_a_round, draw_next, withdraw_untouched
from games.evenings.terms import Terms, checked
from games.evenings.writes import change_tables, done, fresh, running
from games.ledger.loading import load
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.writes import Write, once
from games.models import Club, Evening, Revision
from scoring.draw import Sides
from scoring.phrases import phrase


class TermsChanged(OutOfDate):
    def __init__(self) -> None:
        message = phrase("The settings of this evening were changed in the meantime.")
        super().__init__("terms_changed", message)


@once
def change_terms(
    club: Club, write: Write, *, evening: Evening, version: str, terms: Terms
) -> Revision:
    """Other tables or another match withdraw an untouched first round, and draw it anew."""
    state, terms = running(club, evening), checked(club, terms)
    old = Terms.of(state.evening)
    if version != old.version and terms != old:
        raise TermsChanged
    if terms.planned_rounds < len(state.rounds):
        message = phrase("Round {number} has been drawn. Drop it first.", number=len(state.rounds))
        raise Refused("rounds_drawn", message)
    needs_a_draw = bool(state.rounds) and terms.of_a_table != old.of_a_table
    if needs_a_draw:
        if len(state.rounds) > 1 or state.rounds[0].entered:
            message = phrase(
                "The tables, the sides and the match cannot change once play has begun. "
                "Drop the rounds first."
            )
            raise Refused("play_begun", message)
        withdraw_untouched(club, write, state, state.rounds[0].pk)
    club.evenings.filter(pk=evening.pk).update(**terms.fields())
    state = fresh(club, evening)
    if terms.day != old.day:
        _date_anew(club, write, state.evening)
    if needs_a_draw and (terms.sides is not Sides.FIXED_PAIRS or state.pairs):
        draw_next(club, write, state)
    return done(club, write, state.evening, "terms")


def _date_anew(club: Club, write: Write, evening: Evening) -> None:
    played = date_of_a_round(club, evening)
    changes = [
        (stored, replace(stored.state, played=played), Revision.Action.DETAILS)
        for stored in map(load, evening.matches.all())
    ]
    change_tables(club, write.step("date"), evening, "date", changes)
