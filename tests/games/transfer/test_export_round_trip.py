from datetime import UTC, date, datetime
from io import BytesIO
from operator import attrgetter

import pytest
from openpyxl import load_workbook

from games.clubs.founding import found_club
from games.demo.making import make_demo
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write
from games.play import matches
from scoring.names import fold
from scoring.rules import End, Until
from tests.evenings import play, state_of
from tests.files import bring_in, careers, taken_out

AWKWARD = (
    *('Jan "de Kat"', "Peeters, Els", "#1", "Anne + Bruno", "Dr: No", "=1+1", "Ζωή", "王芳"),
    *("Total", "Rest", "7", "O'Neill; and co."),
)
KINDS = ("wippen", "csv", "xlsx")


def table(club):
    """A sheet's manches come in as bare points, so where the points came from is not compared."""
    figures = attrgetter("mu", "sigma", "matches", "wins", "shared", "manches", "points")
    return {name: (figures(career), *marks) for name, (career, *marks) in careers(club).items()}


@pytest.fixture
def empty(db):
    return found_club(name="Empty")


@pytest.mark.parametrize("awkward", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_an_export_imports_to_the_same_standings_and_only_once(empty, kind, awkward):
    demo = make_demo(matches=30)
    demo.players.filter(name="Anne").update(retired=True)
    for player, name in zip(demo.players.all(), AWKWARD * awkward, strict=False):
        demo.players.filter(pk=player.pk).update(name=name, folded=fold(name))
    file = taken_out(demo, kind)
    assert bring_in(empty, file)["added"] == 30
    assert len(careers(empty)) == 12
    assert table(empty) == table(demo)
    assert bring_in(empty, file)["added"] == bring_in(demo, file)["added"] == 0
    if kind == "wippen":
        assert careers(empty) == careers(demo)
        assert taken_out(empty) == file


def test_every_status_and_a_chosen_dealer_survive_in_records(club, empty):
    to_one = End(Until.MANCHES, 1)
    play(club, manches=[(6, 5)], finish=True, title="Friday # late")
    play(club, manches=[(6, 5)])
    play(club)
    play(club, manches=[(6, 5)], end=to_one)
    matches.abandon(club, Write(), match=play(club, manches=[(6, 5)]))
    matches.reopen(club, Write(), match=play(club, manches=[(6, 5)], end=to_one))
    matches.set_dealer(club, Write(), match=play(club, "ABC", [(6, 3, 2)]), dealer=2)
    bring_in(empty, taken_out(club))
    rebuild(empty)

    def kept(club):
        return list(club.matches.order_by("order").values_list("status", "declared", "next_dealer"))

    assert kept(empty) == kept(club)
    assert taken_out(empty) == taken_out(club)


@pytest.mark.parametrize("kind", KINDS)
def test_times_survive_a_change_of_the_clocks(club, empty, kind):
    hours = [datetime(2025, 10, 26, hour, 30, tzinfo=UTC) for hour in (2, 1, 0)]
    for when in (*hours, date(2025, 10, 25)):
        play(club, manches=[(6, 5)], finish=True, played=when)
    bring_in(empty, taken_out(club, kind))
    assert [state_of(m).played for m in empty.matches.order_by("sequence")] == [
        date(2025, 10, 25),
        *reversed(hours),
    ]
    assert [line for line in taken_out(empty).decode().splitlines() if "date:" in line] == [
        "date: 2025-10-25",
        "date: 2025-10-26 02:30 +02:00",
        "date: 2025-10-26 02:30 +01:00",
        "date: 2025-10-26 03:30",
    ]


def test_hidden_matches_are_left_out(club):
    shown, hidden = play(club), play(club)
    matches.set_hidden(club, Write(), match=hidden, hidden=True)
    assert str(shown.uuid).encode() in taken_out(club)
    assert str(hidden.uuid).encode() not in taken_out(club)


def test_a_name_is_no_formula_in_a_workbook(club):
    play(club, ("=1+1", "Bruno"), [(6, 5)])
    cell = load_workbook(BytesIO(taken_out(club, "xlsx"))).active["D2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
