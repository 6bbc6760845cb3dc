"""Totals for tests, given through the service."""

from games.corrections.totals import set_totals
from games.ledger.writes import Write
from tests.evenings import state_of


def give_totals(match, *totals):
    """Whatever would be asked first is accepted."""
    return set_totals(
        match.club,
        Write(),
        match=match,
        totals=totals,
        version=state_of(match).score_version,
        is_seen=lambda surprise, state: True,
    )
