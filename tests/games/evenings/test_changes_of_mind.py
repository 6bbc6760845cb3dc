"""A secretary ticks the wrong name, takes something back, or pairs two who have played."""

import re

import pytest

from games.evenings import pairing, rounds
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write
from games.play import matches
from games.players.merging import merge
from scoring.draw import Sides
from tests import club_evenings as run
from tests.club_evenings import NAMES
from tests.forms import press


def page(client, evening, part=""):
    return client.get(evening.get_absolute_url() + part)


def points(evening):
    return {names: points for _rank, names, points, _wins in run.standing(evening)}


def tick(client, evening, names):
    return press(
        page(client, evening, "players/"), "Save", {"player": run.ids(evening.club, names)}
    )


def offered(asked):
    assert asked.status_code == 422
    return re.findall(r'name="((?:leaves|keeps)-[\d-]+)" value="(\w+)"', asked.text)


def answer(asked, choice):
    return press(asked, "Save", {name: choice for name, _choice in offered(asked)})


@pytest.mark.parametrize(("choice", "gets"), [("after", 20), ("now", 0)])
def test_ticking_a_leaver_again_asks_whether_they_played_on(club, owner_client, choice, gets):
    evening = run.start(club, NAMES[:4])
    [table] = run.seat(evening, NAMES[:4])
    run.leave(evening, "Anne", plays_out=False)
    assert "Anne (left)" in page(owner_client, evening).text
    asked = tick(owner_client, evening, NAMES[:4])
    assert [choice for _name, choice in offered(asked)] == ["after", "now"]
    answer(asked, choice)
    run.slip(table, (20, 10, 8, 6))
    assert (points(evening)["Anne"], len(run.state_of(evening).present)) == (gets, 4)


@pytest.mark.parametrize(("choice", "gets"), [("after", 11), ("never", None)])
def test_unticking_someone_who_sits_out_asks_whether_they_were_there(
    club, owner_client, choice, gets
):
    evening = run.start(club, NAMES[:5], sit_out=True)
    [table] = run.seat(evening, NAMES[:4])
    answer(tick(owner_client, evening, NAMES[:4]), choice)
    run.slip(table, (20, 10, 8, 6))
    assert points(evening).get("Els") == gets


def test_their_own_page_says_so_once_the_round_is_over(club, owner_client):
    evening = run.start(club, NAMES[:5], sit_out=True)
    run.slip(*run.seat(evening, NAMES[:4]), (20, 10, 8, 6))
    run.leave(evening, "Els")
    own = page(owner_client, evening, f"players/{club.players.get(name='Els').pk}/")
    assert press(own, "Was not here, and gets 0 for it").url == evening.get_absolute_url()
    assert set(points(evening)) == set(NAMES[:4])


def test_a_table_plays_on_without_those_who_never_came_while_two_are_left(club, owner_client):
    evening = run.start(club, NAMES[:4])
    [table] = run.seat(evening, NAMES[:4])
    assert answer(tick(owner_client, evening, NAMES[:1]), "never").status_code == 422
    assert set(points(evening)) == set(NAMES[:4])
    answer(tick(owner_client, evening, NAMES[:2]), "never")
    run.slip(table, (30, 14))
    assert points(evening) == {"Anne": 15, "Bruno": 7}


@pytest.mark.parametrize(("keeper", "gets"), [("Anne", 30), ("Dirk", 14)])
def test_two_who_have_played_become_a_pair_with_the_result_that_is_chosen(
    club, owner_client, keeper, gets
):
    evening = run.start(club, NAMES[:4], sides=Sides.FIXED_PAIRS, pairs=[NAMES[:2], NAMES[2:4]])
    run.slip(*run.seat(evening, ("Anne", "Chloé", "Bruno", "Dirk")), (30, 14))
    run.leave(evening, "Bruno")
    run.leave(evening, "Chloé")
    both = {f"at-{pk}": 1 for pk in run.ids(club, ["Anne", "Dirk"])}
    asked = press(page(owner_client, evening, "pairs/"), "Save", both)
    assert "Points so far: Anne 30, Dirk 14." in asked.text
    assert len(pairing.waiting(run.state_of(evening))) == 2
    answer(asked, *run.ids(club, [keeper]))
    pair = "Anne + Dirk" if keeper == "Anne" else "Dirk + Anne"
    assert points(evening) == {pair: gets, "Bruno": 30, "Chloé": 14}


def test_a_draw_that_was_discarded_does_not_stop_a_merge(club):
    evening = run.start(club, ["Anne", "Bruno", "Jef"], guests=["Jeff"])
    run.draw(evening)
    run.leave(evening, "Jef")
    rounds.draw_again(club, Write(), evening=evening, round_pk=evening.rounds.get().pk)
    run.slip(*run.tables(evening), (12, 12, 12))
    merge(
        club,
        Write(),
        **{k: club.players.get(name=n) for k, n in (("spelling", "Jeff"), ("into", "Jef"))},
    )
    rebuild(club)
    assert points(evening) == {"Anne": 9, "Bruno": 9, "Jef": 9}


@pytest.mark.parametrize("planned", [1, 2, 3])
def test_a_dropped_round_comes_back_to_an_evening_as_long_as_it_was(club, planned):
    evening = run.start(club, planned_rounds=planned)
    run.draw(evening)
    row = evening.rounds.get()
    rounds.drop_round(club, Write(), evening=evening, round_pk=row.pk)
    rounds.bring_back(club, Write(), row=row)
    assert run.state_of(evening).evening.planned_rounds == planned


@pytest.mark.parametrize("sides", [Sides.ALONE, Sides.DRAWN_PARTNERS])
def test_setting_a_drawn_round_by_hand_starts_from_its_tables(club, owner_client, sides):
    def seated():
        tables = run.state_of(evening).rounds[0].tables
        return [set(map(frozenset, table.result.sides)) for table in tables]

    evening = run.start(club, sides=sides)
    run.draw(evening)
    before = seated()
    assert press(page(owner_client, evening, "rounds/1/seat/"), "Save").status_code == 302
    assert seated() == before


def test_a_table_that_finished_early_says_so(club, owner_client):
    evening = run.start(club, NAMES[:4])
    [table] = run.draw(evening)
    run.play(table, (5, 3, 2, 1))
    matches.finish(club, Write(), match=table)
    assert "Finished after 1 of 4" in page(owner_client, evening).text
