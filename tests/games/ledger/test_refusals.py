"""Services keep their own limits, and refuse with a code and facts in any language."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.utils import translation

from games.clubs.founding import found_club
from games.clubs.links import make_link
from games.clubs.settings import change_settings
from games.corrections.details import Details, change_details
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Revision
from games.play.matches import start
from games.players.editing import add_player
from games.standings.seasons.services import add_season
from scoring.rules import CLASSIC, OPEN, End, Until
from tests.evenings import add_manche, play, state_of

DAY = date(2026, 3, 13)
TERMS = [
    ({"title": "t" * 200}, {"title": "t" * 201}, "title_too_long"),
    ({"title": "a b"}, {"title": "a\0b"}, "nul_in_text"),
    ({"end": End(Until.POINTS, 9999)}, {"end": End(Until.POINTS, 10_000)}, "bad_target"),
    ({"end": End(Until.POINTS, 1)}, {"end": End(Until.POINTS, 0)}, "bad_target"),
    ({"end": End(Until.WINS, 200)}, {"end": End(Until.WINS, 201)}, "too_many_manches"),
    ({"played": date(2999, 12, 31)}, {"played": date(3000, 1, 1)}, "bad_year"),
    (
        {"played": datetime(1900, 1, 1, 0, 30, tzinfo=UTC)},
        {"played": datetime(1, 1, 1, tzinfo=UTC)},
        "bad_year",
    ),
]


def refusal_of(service, *arguments, **more):
    before = Revision.objects.count()
    with pytest.raises(Refused) as caught:
        service(*arguments, **more)
    assert Revision.objects.count() == before
    return caught.value


@pytest.mark.parametrize(("most", "too_much", "code"), TERMS)
def test_a_new_match_keeps_to_the_limits(club, most, too_much, code):
    assert refusal_of(play, club, **too_much).code == code
    state = state_of(play(club, **most))
    assert {name: getattr(state, name) for name in most} == most


@pytest.mark.parametrize(
    ("most", "too_much", "code"),
    [*TERMS, ({"note": "n" * 2000}, {"note": "n" * 2001}, "note_too_long")],
)
def test_changed_details_keep_to_the_limits(club, most, too_much, code):
    def change(fields):
        details = replace(Details.of(state), **fields)
        seen = {"version": state.details_version, "is_seen": lambda *_surprise: True}
        change_details(club, Write(), match=match, details=details, **seen)

    state = state_of(match := play(club))
    assert refusal_of(change, too_much).code == code
    change(most)
    assert {name: getattr(state_of(match), name) for name in most} == most


@pytest.mark.parametrize("players", [0, 1, 7])
def test_a_match_has_two_to_six_players(club, players):
    assert refusal_of(play, club, list("ABCDEFG"[:players])).code == "unplayable_seating"
    assert not club.players.exists()


def settings(club, **changes):
    given = {"name": "x", "time_zone": "UTC", "public": False, "rules": CLASSIC, "end": OPEN}
    return change_settings(club, Write(), **given | changes)


@pytest.mark.parametrize(
    "naming",
    [
        lambda club, name: found_club(name=name),
        lambda club, name: settings(club, name=name),
        lambda club, name: add_player(club, Write(), name=name),
        lambda club, name: start(club, Write(), players=["Anne", name]),
        lambda club, name: make_link(club, Write(), kind="keep", label=name),
        lambda club, name: add_season(club, Write(), name=name, first=DAY, last=DAY),
    ],
)
def test_every_name_has_at_most_sixty_characters(club, naming):
    refusal = refusal_of(naming, club, "n" * 61)
    assert (refusal.code, refusal.facts) == ("name_too_long", {"limit": 60})
    assert naming(club, "n" * 60)


def test_a_club_and_a_season_keep_to_the_limits(club):
    endless, far = End(Until.MANCHES, 201), {"name": "x", "first": DAY, "last": date.max}
    assert refusal_of(settings, club, end=endless).code == "too_many_manches"
    assert refusal_of(found_club, name="x", end=endless).code == "too_many_manches"
    assert refusal_of(settings, club, time_zone="Mars/Olympus").code == "unknown_zone"
    assert refusal_of(add_season, club, Write(), **far).code == "bad_year"


def test_a_refusal_is_worded_when_it_is_shown_and_names_the_players(club):
    refusal = refusal_of(add_manche, play(club), (7, None))
    with translation.override("fr"):
        french = reason_for(refusal)
    assert refusal.code == "impossible_count"
    assert french != reason_for(refusal)
    assert "Bruno" in french
