"""Working out every derived figure again from the entries."""

from collections.abc import Callable
from dataclasses import replace

from games.figures import match_fields, seat_fields
from games.models import Club
from games.selectors.states import load_all, sitter_of
from games.services.saving import store_match, store_seats
from games.services.standings import replay
from games.services.writes import locked


def rebuild(club: Club, *, progress: Callable[[], object] = lambda: None) -> None:
    """`progress` is called once for each match."""
    with locked(club):
        sitters = {player.pk: sitter_of(player) for player in club.players.all()}
        for match, seats, stored in load_all(club, club.matches.order_by("pk")):
            state = replace(stored, sitters=tuple(sitters[seat.entered_as_id] for seat in seats))
            fields = match_fields(club, match.sequence, state)
            store_match(match, fields)
            store_seats(match, seats, seat_fields(club, fields, state))
            progress()
        replay(club)
