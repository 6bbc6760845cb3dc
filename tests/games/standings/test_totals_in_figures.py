"""The points of a match without manches count in a total, and in nothing about manches."""

import json
from datetime import date
from io import StringIO

import pytest
from django.core.management import call_command
from django.db.models import Q
from django.urls import reverse

from games.ledger.ratings import Career
from games.standings.bests import club_bests, own_bests
from games.standings.columns import COLUMNS, Cells
from games.standings.leaderboard import lines_of, within
from games.standings.period_figures import figures_over
from games.standings.profiles import history_of
from tests.evenings import play
from tests.totals import give_totals

MAY, JUNE, JULY = (date(2026, month, 1) for month in (5, 6, 7))


@pytest.fixture
def lines(club):
    give_totals(play(club, ("Anne", "Cis"), played=MAY), 30, 20)
    play(club, manches=[(7, 4), (5, 6)], finish=True, played=JUNE)
    give_totals(play(club, played=JULY), 40, 10)
    return {line.name: line for line in lines_of(club)}


def test_the_command_counts_its_points_but_no_manches(club, lines):
    out = StringIO()
    call_command("standings", "--club", club.slug, "--json", stdout=out)
    players = json.loads(out.getvalue())["players"]
    figures = {p["name"]: (p["matches"], p["manches"], p["points"]) for p in players}
    assert figures == {"Anne": (3, 2, 82), "Bruno": (2, 2, 20), "Cis": (1, 0, 20)}


def test_points_a_manche_leave_it_out_over_any_period(club, lines):
    assert [COLUMNS["points"].value(line) for line in lines.values()] == [6, 5, None]
    assert "unknown" in Cells().of(lines["Cis"])["points"]
    anne = lines["Anne"].pk
    means = [figures_over(club, day, None)[anne].points_a_manche for day in (MAY, JUNE, JULY)]
    assert means == [6, 6, None]


def test_points_a_manche_leave_it_out_at_one_size_of_table(club, lines):
    filtered = within(club, lines.values(), Q(players=2))
    assert [line.figures.points_a_manche for line in filtered] == [6, 5, None]


def test_it_holds_the_record_of_a_match_but_not_of_a_manche(club, lines):
    bests = club_bests(club)
    assert (bests["points"][0].value, bests["best_manche"][0].value) == (40, 7)
    assert own_bests(history_of(lines["Cis"].pk)).keys() == {"peak", "points"}


def test_a_career_that_was_stored_before_totals_keeps_its_mean(club, lines):
    stored = json.dumps(Career(matches=1, manches=2, points=12)[:24])
    assert Career.unpack(stored).points_a_manche == 6


def test_pages_show_a_player_who_has_nothing_but_totals(owner_client, club, lines):
    page = owner_client.get(reverse("player", args=[club.slug, lines["Cis"].pk]))
    assert "totals only" in page.text
    board = reverse("leaderboard", args=[club.slug])
    for query in ({}, {"sort": "points"}, {"players": 2}, {"first": JULY, "sort": "-points"}):
        assert "Anne" in owner_client.get(board, query).text
