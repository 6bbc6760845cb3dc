"""Every expected figure here is worked out from the scores given, apart from the code."""

import json
from datetime import UTC, date, datetime, timedelta
from io import StringIO
from itertools import pairwise

import pytest
from django.core.management import CommandError, call_command
from django.db.models import Q

from benchmarks.rating_luck import lucky_gap
from games.ledger.periods import between
from games.ledger.ratings import LUCKY_GAPS
from games.ledger.rebuilding import rebuild
from games.ledger.writes import Write
from games.play.matches import set_hidden
from games.standings.bests import club_bests, own_bests
from games.standings.leaderboard import by_rating, by_share, lines_of, within
from games.standings.partnerships import partnerships_of
from games.standings.profiles import history_of, meetings_of, sources_of
from games.standings.results import Search, find_matches
from games.standings.seasons.ranking import Ranking
from games.standings.seasons.selectors import titles_of
from games.standings.seasons.services import add_season
from scoring.cards import CARD_BY_CODE
from scoring.entries import Claim, Count
from scoring.seating import Seating
from tests.evenings import play

PAIRS = Seating(((0, 2), (1, 3)))
FOUR = ("Anne", "Bruno", "Cis", "Dirk")

# Anne: cards 2, 10♦ 2, an ace 1, and 3 wips to 1, so 2. Bruno: hearts 2, 2♥ 1, three aces 3.
SEVEN_SIX = Count(
    (Claim(most_cards=True, point_cards=(CARD_BY_CODE["10D"], CARD_BY_CODE["AS"])), Claim()),
    wips=(3, 1),
    rest=1,
)


def finished(club, *points, players=FOUR, **details):
    return play(club, players[: len(points[0])], points, finish=True, **details)


def paired(club, points, players=FOUR):
    return play(club, players, [points], finish=True, seating=PAIRS)


def line(club, name):
    return next(one for one in lines_of(club) if one.name == name)


def standings(*flags):
    out = StringIO()
    call_command("standings", "--club", "kroon", *flags, stdout=out)
    return out.getvalue()


def test_the_command_lists_finished_players_but_no_guest(club):
    finished(club, (7, 4), (5, 6))
    play(club, ("Cis", "Anne"), [(7, 4)])
    club.players.filter(name="Bruno").update(guest=True)
    # σ² = 69.45, c = √(2σ² + 2·25²) = 37.27; mu gains σ²/c × ½ = 0.93, which shows as 5.
    assert json.loads(standings("--json"))["players"] == [
        {"name": "Anne", "rank": None, "rating": 1005, "provisional": True}
        | {"matches": 1, "wins": 1, "shared": 0, "manches": 2, "points": 12}
    ]
    assert " ".join(standings().splitlines()[1].split()) == "- 1005 1 1 0 2 12 Anne (provisional)"


def test_an_unknown_club_is_refused_with_the_known_ones(club):
    with pytest.raises(CommandError, match=r"no club “kron”\. This site has: kroon"):
        call_command("standings", "--club", "kron")


def test_equals_share_a_rank_in_order_of_name_and_the_provisional_come_below(club):
    for _ in range(5):
        paired(club, (7, 4), ("Zoë", "Dirk", "Émile", "Bruno"))
    for _ in range(4):
        finished(club, (7, 4), players=("Nel", "Odo"))
    assert [(one.name, one.rank) for one in by_rating(lines_of(club))] == [
        ("Émile", 1), ("Zoë", 1), ("Bruno", 3), ("Dirk", 3), ("Nel", None), ("Odo", None),
    ]  # fmt: skip


def test_a_shared_first_place_is_no_win_and_ends_a_streak(club):
    for points in [(7, 2, 2), (7, 2, 2), (5, 5, 1), (7, 3, 1)]:
        finished(club, points)
    anne = line(club, "Anne").career
    assert (anne.wins, anne.shared, anne.form, anne.streak, anne.best_streak) == (
        3,
        1,
        "WWSW",
        1,
        2,
    )
    assert (anne.opponents, anne.beaten_halves) == (8, 15)


def test_a_filter_that_takes_everything_agrees_with_the_careers(club):
    finished(club, (7, 4))
    play(club, manches=[SEVEN_SIX], finish=True)
    finished(club, (5, 5, 1))
    paired(club, (3, 8))
    summed = ("matches", "wins", "shared", "manches", "points", "beaten_halves", "wips", "form")
    summed += ("opponents", "detailed")
    table = within(club, lines_of(club), Q())
    assert len(table) == 4
    for one in table:
        assert [getattr(one.figures, f) for f in summed] == [getattr(one.career, f) for f in summed]


def test_rivals_and_partners_are_told_apart(club):
    for points in [(7, 4), (6, 6), (3, 8), (9, 2)]:
        paired(club, points)
    finished(club, (3, 1, 7))
    anne = line(club, "Anne").pk
    rivals, partners = meetings_of(anne, history_of(anne), lines_of(club))
    assert [(m.player.name, m.won, m.level, m.lost) for m in rivals + partners] == [
        ("Bruno", 3, 1, 1), ("Dirk", 2, 1, 1), ("Cis", 0, 0, 1), ("Cis", 2, 1, 1),
    ]  # fmt: skip


def test_partners_are_one_partnership_however_they_sit(club):
    for points in [(7, 4), (6, 6), (3, 8)]:
        paired(club, points)
    for _ in range(2):
        paired(club, (2, 9), ("Dirk", "Cis", "Bruno", "Anne"))
    paired(club, (9, 2), ("Anne", "Cis", "Bruno", "Gus"))
    finished(club, (5, 3, 2, 1))
    club.players.filter(name="Gus").update(guest=True)
    assert [(p.names, p.rank, p.matches, p.wins, p.share) for p in partnerships_of(club)] == [
        ("Anne + Cis", 1, 5, 3, 0.7),
        ("Bruno + Dirk", 2, 5, 1, 0.3),
        ("Anne + Bruno", None, 1, 1, 1.0),
    ]


def test_sources_use_only_the_manches_that_tell_them(club):
    play(club, manches=[SEVEN_SIX, (9, 2), SEVEN_SIX], finish=True)
    finished(club, (7, 4), players=("Cis", "Dirk"))
    anne = line(club, "Anne").career
    assert (anne.manches, anne.detailed, anne.wips, anne.points) == (3, 2, 6, 23)
    assert sources_of(anne, lines_of(club)) == [
        ("cards", 2, 1), ("suit", 0, 1), ("ten", 2, 1),
        ("two", 0, 0.5), ("aces", 1, 2), ("wips", 2, 1),
    ]  # fmt: skip
    assert sources_of(line(club, "Cis").career, lines_of(club)) == []


def test_a_season_has_its_first_and_last_day_but_no_undated_match(club):
    first, last = date(2024, 3, 1), date(2024, 3, 31)
    five = Ranking(least_matches=5)
    add_season(club, Write(), name="March", first=first, last=last, ranking=five)
    add_season(club, Write(), name="Too short", first=first, last=last - timedelta(1), ranking=five)
    # Midnight in Brussels is 23:00 UTC on the first day, and 22:00 once the clocks have gone on.
    for played in (
        datetime(2024, 2, 29, 22, 59, tzinfo=UTC),
        datetime(2024, 3, 31, 22, tzinfo=UTC),
    ):
        finished(club, (9, 2), played=played)
    finished(club, (2, 9), played=datetime(2024, 2, 29, 23, tzinfo=UTC))
    finished(club, (2, 9), played=datetime(2024, 3, 31, 21, 59, tzinfo=UTC))
    finished(club, (6, 6), played=first)
    finished(club, (9, 2), played=last)
    finished(club, (1, 3, 7), played=date(2024, 3, 15))
    undate(finished(club, (9, 2)))
    table = by_share(within(club, lines_of(club), between(first, last)))
    assert [(one.name, one.rank, one.figures.beaten_halves) for one in table] == [
        ("Bruno", 1, 7), ("Anne", 2, 3), ("Cis", None, 4),
    ]  # fmt: skip
    titles = [(title.season.name, title.over, title.names) for title in titles_of(club)]
    assert titles == [("March", True, "Bruno"), ("Too short", True, "")]
    assert len(find_matches(club, Search(last=last)).matches) == 6
    assert find_matches(club, Search()).matches[-1].played is None


def undate(match):
    match.club.matches.filter(pk=match.pk).update(day=None, time=None)
    rebuild(match.club)


def test_the_hour_that_comes_twice_keeps_its_matches_in_order(club):
    finished(club, (7, 4), title="02:10 again", played=datetime(2024, 10, 27, 1, 10, tzinfo=UTC))
    finished(club, (7, 4), title="02:50", played=datetime(2024, 10, 27, 0, 50, tzinfo=UTC))
    finished(club, (7, 4), title="23:30", played=datetime(2024, 10, 26, 21, 30, tzinfo=UTC))
    found = find_matches(club, Search(first=date(2024, 10, 27), last=date(2024, 10, 27)))
    assert [match.title for match in found.matches] == ["02:10 again", "02:50"]


def test_a_year_without_a_match_is_marked_but_no_date_is_not(club):
    finished(club, (7, 4), played=club.today - timedelta(365))
    finished(club, (7, 4), players=("Anne", "Cis"), played=club.today - timedelta(364))
    undate(finished(club, (7, 4), players=("Dirk", "Els")))
    assert [one.name for one in lines_of(club) if one.away] == ["Bruno"]


def test_records_leave_out_guests_and_matches_that_do_not_count(club):
    later = finished(club, (12, 1), played=date(2024, 2, 1))
    earlier = finished(club, (1, 12), (8, 3), played=date(2024, 1, 1))
    play(club, manches=[(20, 1)])
    set_hidden(club, Write(), match=finished(club, (19, 1)), hidden=True)
    finished(club, (1, 18), players=("Anne", "Gus"))
    club.players.filter(name="Gus").update(guest=True)
    bests = club_bests(club)
    assert [(feat.value, feat.name, feat.match) for feat in bests["best_manche"]] == [
        (12, "Bruno", earlier.uuid), (12, "Anne", later.uuid), (8, "Anne", earlier.uuid),
    ]  # fmt: skip
    assert (bests["points"][0].value, bests["peak"][0].value) == (15, 1005)
    assert bests["best_wips"] == bests["wips"] == []
    own = own_bests(history_of(line(club, "Bruno").pk))
    assert {kind: feat.value for kind, feat in own.items()} == {
        "peak": 1005, "points": 15, "best_manche": 12,
    }  # fmt: skip


@pytest.mark.parametrize("by_player", [False, True])
def test_paging_either_way_shows_every_match_once(club, by_player):
    for number in range(5):
        finished(club, (7, 4), title=str(number), played=date(2024, 1, 1))
    search = Search(player=line(club, "Anne").pk if by_player else None)
    pages = [find_matches(club, search, 2)]
    while pages[-1].older:
        pages.append(find_matches(club, search._replace(before=pages[-1].older), 2))
    assert ["".join(match.title for match in page.matches) for page in pages] == ["43", "21", "0"]
    for newer, page in pairwise(pages):
        assert find_matches(club, search._replace(after=page.newer), 2) == newer


def test_the_gap_that_the_page_calls_luck_is_what_the_simulation_finds():
    assert lucky_gap(10, clubs=60) == pytest.approx(LUCKY_GAPS[10], rel=0.15)
