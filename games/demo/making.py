"""Making the demo club anew."""

from collections.abc import Callable
from datetime import date
from random import Random

from django.db import transaction

from games.clubs.erasing import erase_club
from games.clubs.founding import found_club
from games.demo.cast import cast_of
from games.demo.club_evenings import play_season
from games.demo.simulated_play import play_history
from games.ledger.inserting import insert
from games.ledger.packing import pack
from games.ledger.refusals import Refused
from games.ledger.state import Sitter
from games.ledger.writes import Write, locked, revise
from games.models import Club, Player, Revision, Season
from scoring.names import fold
from scoring.phrases import phrase
from scoring.rules import End, Until

SLUG = "demo"
NAME = "Demo"
SEED = 1830
MATCHES, PLAYERS, EVENINGS = 240, 12, 9
SEASON_OPENS_IN = 9


def make_demo(
    *,
    matches: int = MATCHES,
    players: int = PLAYERS,
    evenings: int = 0,
    progress: Callable[[], object] = lambda: None,
) -> Club:
    """The old demo stays until the new one is whole.

    The evenings' matches come on top of `matches`, for each of which `progress` is called.
    """
    _old_demo()
    random, draft = Random(SEED), Club()
    today = draft.today
    cast = cast_of(random, players)
    packed = []
    for record, outcome in play_history(random, cast, matches, today):
        packed.append(pack(draft, record, outcome))
        progress()
    with transaction.atomic():
        if old := _old_demo():
            erase_club(old)
        club = found_club(
            name=NAME, slug=SLUG, end=End(Until.POINTS, 21), public=True, simulated=True
        )
        with locked(club):
            made = Player.objects.bulk_create(
                Player(club=club, name=one.name, folded=fold(one.name), guest=one == cast.guest)
                for one in cast.everyone
            )
            insert(club, packed, {player.name: Sitter(player.pk, player) for player in made})
            Season.objects.bulk_create(_seasons(club))
            revise(club, Write(), Revision.Action.DEMO, subject={"matches": matches})
        play_season(random, club, [*cast.regulars, *filter(None, [cast.guest])], evenings)
    return club


def _old_demo() -> Club | None:
    old = Club.objects.filter(slug=SLUG).first()
    if old and not old.simulated:
        raise Refused(
            "real_club",
            phrase("The club “{slug}” is a real club, so the demo will not replace it.", slug=SLUG),
        )
    return old


def _seasons(club: Club) -> list[Season]:
    days = club.matches.values_list("day", flat=True).distinct()
    years = {day.year - (day.month < SEASON_OPENS_IN) for day in days if day}
    return [
        Season(
            club=club,
            name=f"{year}–{year + 1}",
            first_day=date(year, SEASON_OPENS_IN, 1),
            last_day=date(year + 1, SEASON_OPENS_IN - 1, 31),
        )
        for year in sorted(years)
    ]
