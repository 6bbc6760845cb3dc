"""The club's first page."""

from functools import cached_property

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import access
from games.access import Need, Visit
from games.display.cached_pages import Reading
from games.evenings.listing import Listed, open_evenings
from games.models import Match, Player
from games.players.resemblances import latest_doubted, may_answer
from games.standings.columns import Cells
from games.standings.leaderboard import Line, by_rating, leaders, lines_of
from games.standings.results import Found, Search, find_matches

IN_PLAY, TOP, LATEST = 4, 5, 4


class Home(Reading):
    template = "standings/home.html"

    @cached_property
    def doubted(self) -> list[Player]:
        """Those about whom this visitor may answer."""
        if not self.visit.may_record:
            return []
        latest = cache.get_or_set(f"doubted:{self.club.mark}", lambda: latest_doubted(self.club))
        return [player for player in latest or () if may_answer(self.visit, player)]

    @cached_property
    def evenings(self) -> list[Listed]:
        return open_evenings(self.club)

    @cached_property
    def playing(self) -> Found:
        """An evening's tables are on its own page."""
        search = Search(status=Match.Status.PLAYING, outside_evenings=True)
        return find_matches(self.club, search, IN_PLAY)

    @cached_property
    def latest(self) -> Found:
        return find_matches(self.club, Search(status=Match.Status.FINISHED), LATEST)

    @cached_property
    def top(self) -> list[tuple[Line, bool, dict[str, object]]]:
        """Each line with whether it leads, and its cells."""
        table, cells = by_rating(lines_of(self.club))[:TOP], Cells()
        return [(line, line in leaders(table), {**cells.of(line)}) for line in table]


@access.club(Need.READ)
@require_safe
def home(request: HttpRequest, visit: Visit) -> HttpResponse:
    return Home(request, visit).response()
