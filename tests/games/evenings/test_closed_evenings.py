import pytest

from games.clubs.erasing import erase_club
from games.evenings import closing, rounds
from games.ledger.rebuilding import rebuild
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Attendance, Club, Evening, LateSave, Link, Player, Round
from games.play import matches
from games.players.editing import remove_player
from games.players.merging import merge, unmerge
from tests import club_evenings as run
from tests.club_evenings import NAMES
from tests.evenings import play


def stored(evening):
    rows = evening.attendances.order_by("line", "player__name")
    return list(rows.values_list("rank", "player__name", "points", "wins"))


@pytest.fixture
def evening(club):
    evening = run.start(club, NAMES[:6], guests=["Zoé"], planned_rounds=1)
    full, short = run.seat(evening, NAMES[:4], ("Zoé", "Els", "Fien"))
    run.slip(full, (20, 10, 8, 6))
    run.slip(short, (21, 15, 9))
    run.close(evening)
    return evening


def test_closing_stores_exact_places_which_follow_a_correction(evening):
    assert stored(evening)[:2] == [(1, "Anne", "20", "2"), (2, "Zoé", "63/4", "3/2")]
    run.slip(run.tables(evening)[0], (10, 20, 8, 6))
    assert stored(evening)[0] == (1, "Bruno", "20", "2")
    matches.set_hidden(evening.club, Write(), match=run.tables(evening)[0], hidden=True)
    assert stored(evening)[0] == (1, "Zoé", "63/4", "3/2")


def test_closing_asks_about_each_unfinished_table_as_it_now_stands(club):
    evening = run.start(club, NAMES[:12])
    begun, _, _ = run.seat(evening, NAMES[:4], NAMES[4:8], NAMES[8:12])

    def close(marks, *endings):
        closing.close(
            club, Write(), evening=evening, endings=dict(zip(marks, endings, strict=True))
        )

    def marks():
        return [one.mark for one in closing.unfinished(run.state_of(evening))]

    seen = marks()
    run.play(begun, (6, 3, 2, 1))
    for asked in ((seen, "hide", "hide", "hide"), (marks(), "finish", "finish", "hide")):
        with pytest.raises(Refused, match="tables_unfinished"):
            close(*asked)
    close(marks(), "finish", "abandon", "hide")
    figures = {name: (points, wins) for _rank, name, points, wins in stored(evening)}
    assert [figures[name] for name in ("Anne", "Els", "Inès")] == [
        *(("6", "2"), ("3", "1/2"), ("0", "0"))
    ]
    assert run.state_of(evening).evening.planned_rounds == 1


def test_a_closed_evening_takes_no_round_until_it_is_reopened(club, evening):
    with pytest.raises(Refused, match="evening_closed"):
        rounds.draw_round(club, Write(), evening=evening, number=2)
    closing.reopen(club, Write(), evening=evening)
    assert {rank for rank, *_ in stored(evening)} == {None}
    assert len(run.draw(evening)) == 2


def test_hiding_takes_the_matches_along_and_brings_back_only_those(club, evening):
    matches.set_hidden(club, Write(), match=run.tables(evening)[1], hidden=True)
    before = stored(evening)
    closing.set_hidden(club, Write(), evening=evening, hidden=True)
    assert ({rank for rank, *_ in stored(evening)}, club.seats.filter(counts=True).count()) == (
        {None},
        0,
    )
    closing.set_hidden(club, Write(), evening=evening, hidden=False)
    assert (stored(evening), [match.hidden for match in run.tables(evening)]) == (
        before,
        [False, True],
    )


def test_a_guest_is_not_merged_with_a_player_who_was_there_too(club, evening):
    zoe, anne = (club.players.get(name=name) for name in ("Zoé", "Anne"))
    with pytest.raises(Refused, match="Zoé and Anne were both at the evening of"):
        merge(club, Write(), spelling=zoe, into=anne)


def test_a_merge_hands_the_place_over_and_can_be_undone(club, evening):
    play(club, ["Zoë Maes", "Jef"])
    before, zoe, known = stored(evening), *(club.players.get(name=n) for n in ("Zoé", "Zoë Maes"))
    merge(club, Write(), spelling=zoe, into=known)
    assert stored(evening)[1] == (2, "Zoë Maes", "63/4", "3/2")
    unmerge(club, Write(), spelling=zoe)
    assert stored(evening) == before


def test_someone_who_came_is_not_removed_from_the_club(club):
    run.start(club, ["Anne"])
    with pytest.raises(Refused, match="has_matches"):
        remove_player(club, Write(), player=club.players.get())


def test_a_rebuild_works_the_places_out_again(club, evening):
    before, stranger = stored(evening), Player.objects.create(club=club, name="X", folded="x")
    Attendance.objects.update(rank=9, points="1", wins="", line=None)
    Attendance.objects.filter(player__name="Anne").update(player=stranger)
    rebuild(club)
    assert stored(evening) == before


@pytest.mark.django_db(transaction=True)
def test_deleting_the_club_deletes_its_evenings(club, evening):
    LateSave.objects.create(match=run.tables(evening)[0], key="k", lineup="l", manches=[])
    erase_club(club)
    assert [
        model.objects.count() for model in (Club, Evening, Round, Attendance, LateSave, Link)
    ] == [0] * 6
