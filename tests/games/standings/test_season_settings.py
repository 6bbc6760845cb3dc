from datetime import date

import pytest

from games.evenings import closing
from games.ledger.writes import Write
from games.players.editing import player_version
from games.standings.seasons import title_changes
from games.standings.seasons.ranking import Ranking
from games.standings.seasons.selectors import titles_of
from tests.evenings import play
from tests.forms import press
from tests.games.standings.reader import CLUB, WINTER, one_table, winter

PLACES = {"ranked_by": "evenings", "gives": "places", "place_points": "10, 8;6 6"}


def form_of(client, season):
    return client.get(f"{CLUB}seasons/{season.pk}/")


def ranking_in(club):
    return Ranking.of(club.seasons.get())


def champions(club):
    return [title.names for title in titles_of(club)]


def test_every_setting_is_saved_and_shown_again(club, owner_client):
    typed = WINTER | PLACES | {"best": "3", "for_coming": " 2", "least_evenings": "4"}
    assert press(owner_client.get(CLUB + "seasons/new/"), "Save", typed).status_code == 302
    saved = Ranking(True, None, "places", (10, 8, 6, 6), 3, 2, 4)
    assert ranking_in(club) == saved
    assert press(form_of(owner_client, club.seasons.get()), "Save").status_code == 302
    assert ranking_in(club) == saved


def test_a_post_without_a_ranking_starts_with_a_third_and_changes_no_setting(club, owner_client):
    owner_client.post(CLUB + "seasons/new/", WINTER)
    assert ranking_in(club) == Ranking(by_evenings=False, least_matches=None)
    club.seasons.update(by_evenings=True, gives="places", place_points=[3, 1], best=4)
    before, address = ranking_in(club), f"{CLUB}seasons/{club.seasons.get().pk}/"
    posted = WINTER | {"name": "Lent", "version": "2024-01-01 2024-03-31 Winter"}
    assert owner_client.post(address, posted).status_code == 302
    assert (club.seasons.get().name, ranking_in(club)) == ("Lent", before)
    press(owner_client.post(address, posted | {"name": "Thaw"}), "Save")
    assert (club.seasons.get().name, ranking_in(club)) == ("Thaw", before)


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("best", "0", "from 1 to 9999"),
        ("best", "ten", "whole number"),
        ("least_matches", "9" * 30, "from 1 to 9999"),
        ("for_coming", "-1", "from 0 to 9999"),
        ("least_evenings", "1.5", "whole number"),
        ("place_points", "", "such as 10, 8, 6"),
        ("place_points", "10, 7.5", "“7.5” is not a whole number"),
        ("place_points", "10, 8, 60", "Place 3 would give more"),
        ("place_points", "1 " * 201, "at most 200 places"),
        ("left_out", "99999", "valid choice"),
        ("last", "2023-01-01", "comes before the first"),
    ],
)
def test_a_bad_setting_gets_its_cause_beside_it(club, owner_client, field, typed, message):
    answer = press(form_of(owner_client, winter(club)), "Save", PLACES | {field: typed})
    assert answer.status_code == 422
    assert message in answer.text.partition(f'id="id_{field}_error"')[2].partition("</p>")[0]
    assert field == "left_out" or not typed or f'value="{typed}"' in answer.text
    assert not ranking_in(club).by_evenings


def test_a_second_tab_is_told_of_the_ranking_that_it_would_replace(club, owner_client):
    season = winter(club)
    one, other = form_of(owner_client, season), form_of(owner_client, season)
    press(one, "Save", PLACES)
    told = press(other, "Save", {"least_matches": "7"})
    assert "Ranked by the place points (10, 8, 6, 6) of all evenings." in told.text
    assert ranking_in(club).by_evenings
    press(told, "Save")
    assert ranking_in(club) == Ranking(least_matches=7)


def test_a_setting_that_moves_a_past_title_is_asked_about(club, owner_client):
    first = one_table(club, 1, (40, 4))
    one_table(club, 8, (20, 24))
    season = winter(club, by_evenings=True)
    assert press(form_of(owner_client, season), "Save", {"for_coming": "2"}).status_code == 302
    for change in ({"first": "2024-02-02"}, {"left_out": first.pk}):
        asked = press(form_of(owner_client, season), "Save", change)
        assert "The title of “Winter” would go from Anne to Bruno." in asked.text
        assert (asked.status_code, champions(club)) == (422, ["Anne"])
    assert [press(asked, "Save anyway").status_code for _tap in range(2)] == [302, 302]
    assert champions(club) == ["Bruno"]


def test_an_evening_stays_left_out_while_it_is_hidden(club, owner_client):
    evening = one_table(club, 1, (40, 4))
    season = winter(club, by_evenings=True, left_out=(evening.pk,))
    closing.set_hidden(club, Write(), evening=evening, hidden=True)
    assert press(form_of(owner_client, season), "Save").status_code == 302
    assert ranking_in(club).left_out == (evening.pk,)


def test_a_third_goes_by_the_busiest_player_who_is_no_guest(club):
    for rival, times in (("Anne", 3), ("Bruno", 3), ("Cis", 1)):
        points = (4, 7) if rival == "Cis" else (7, 4)
        for _ in range(times):
            play(club, ("Guest", rival), [points], finish=True, played=date(2024, 2, 2))
    winter(club, least_matches=None)
    assert champions(club) == ["Guest"]
    club.players.filter(name="Guest").update(guest=True)
    assert champions(club) == ["Cis"]


def test_a_guest_mark_asks_about_a_title_won_in_evenings_and_a_rename_works_none_out(
    club, owner_client, monkeypatch
):
    one_table(club, 1, (40, 4))
    season, anne = winter(club, by_evenings=True), club.players.get(name="Anne")
    address, form = f"{CLUB}players/{anne.pk}/edit/", {"version": player_version(anne)}
    asked = owner_client.post(address, form | {"name": "Anne", "guest": "on"})
    assert "would go from Anne to Bruno" in asked.text
    monkeypatch.delattr(title_changes, "titles_of")
    assert owner_client.post(address, form | {"name": "Annelies"}).status_code == 302
    assert press(form_of(owner_client, season), "Save", {"name": "Lent"}).status_code == 302
