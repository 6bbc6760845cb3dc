"""An evening's result as rows."""

from django.utils.translation import gettext as _

from games.downloads.sheet_files import Cell, Sheet
from games.ledger.evening_state import load_evening
from games.models import Club, Evening
from scoring.evening_standing import Gain, Part
from scoring.names import side_name


def evening_sheet(club: Club, evening: Evening) -> Sheet:
    """A row for each player or fixed pair. A round's column has the figure that ranks them."""
    state = load_evening(evening)
    rank = f"{_('Rank')} ({_('provisional')})" if state.in_play else _("Rank")
    figures = [_("Points"), _("Wins")]
    way = -1 if evening.by_wins else 1
    rounds = [_("Round %(number)d") % {"number": drawn.number} for drawn in state.rounds]
    rows: list[list[Cell]] = [[rank, _("Player"), *figures[::way], *rounds, _("Guests")]]
    rows += [
        [
            place.rank,
            side_name(state.names(place.players)),
            *(place.points, place.wins)[::way],
            *(_gained(evening, gain) for gain in place.gains),
            sum(state.people[player].guest for player in place.players) or None,
        ]
        for place in state.standing
    ]
    return Sheet(f"{club.slug} {evening.day} {evening.title}", rows)


def _gained(evening: Evening, gain: Gain) -> Cell:
    if gain.part is Part.ABSENT:
        return None
    return gain.wins if evening.by_wins else gain.points
