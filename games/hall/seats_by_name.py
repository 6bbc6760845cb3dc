"""Who sits where in a round, in the order in which people look for themselves."""

from string import ascii_uppercase
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.ledger.evening_state import Drawn, EveningState, Table
from games.models import Evening


class Whereabouts(NamedTuple):
    """`place` is a table's number if they are `seated`, and otherwise says why they are not."""

    name: str
    place: str
    seated: bool


def seats_by_name(state: EveningState, drawn: Drawn) -> list[Whereabouts]:
    """Someone who is here without a seat or a turn out waits, but only in the latest round."""
    places = {
        player: f"{table.number}{side_letter(state, table, player)}"
        for table in shown_tables(drawn)
        for player in table.seats
    }
    is_latest = drawn is state.rounds[-1] and not state.evening.closed
    reasons = {person.pk: _("waits") for person in state.present if is_latest}
    reasons.update(dict.fromkeys(drawn.out, _("sits out")))
    return [
        Whereabouts(person.name, places.get(person.pk) or reasons[person.pk], person.pk in places)
        for person in sorted(state.people.values(), key=lambda person: person.folded)
        if person.pk in places or person.pk in reasons
    ]


def shown_tables(drawn: Drawn) -> list[Table]:
    return [table for table in drawn.tables if not table.result.hidden]


def has_letters(evening: Evening) -> bool:
    """Only partners who were drawn have yet to find each other."""
    return evening.sides == Evening.Sides.DRAWN_PARTNERS


def side_letter(state: EveningState, table: Table, player: int) -> str:
    if not has_letters(state.evening):
        return ""
    return next(ascii_uppercase[n] for n, side in enumerate(table.result.sides) if player in side)
