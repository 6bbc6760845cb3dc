from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import combinations

import pytest

from games.evenings import attending, changing, closing, rounds, starting, swapping
from games.evenings.attending import Arrivals
from games.evenings.terms import Terms, usual_terms
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Match, Round
from games.play import matches
from scoring.draw import Sides
from scoring.rules import OPEN, End, Until
from tests import club_evenings as run
from tests.club_evenings import NAMES


def lineups(evening, number=None):
    state = run.state_of(evening)
    return [state.names(table.seats) for table in state.rounds[(number or 0) - 1].tables]


def refusal(service, evening, **arguments):
    with pytest.raises(Refused) as caught:
        service(evening.club, Write(), evening=evening, **arguments)
    return caught.value.code


def last(evening):
    return run.state_of(evening).rounds[-1].pk


def change(evening, **changes):
    evening.refresh_from_db()
    old = Terms.of(evening)
    changing.change_terms(
        evening.club, Write(), evening=evening, version=old.version, terms=replace(old, **changes)
    )


def test_rounds_drawn_one_at_a_time_follow_one_plan_without_repeats(club):
    evening = run.start(club, NAMES, planned_rounds=5)
    met = Counter()
    for seed in range(5):
        run.draw(evening, seed)
        met.update(pair for table in lineups(evening) for pair in combinations(sorted(table), 2))
    assert (len(met), max(met.values())) == (120, 1)


def test_each_table_is_a_match_under_the_evenings_terms(club):
    evening = run.start(club, NAMES[:9], sides=Sides.DRAWN_PARTNERS, end=End(Until.POINTS, 21))
    tables = run.draw(evening)
    assert [(match.table, match.end, match.day) for match in tables] == [
        *((1, "21 points", club.today), (2, "21 points", club.today))
    ]
    assert list(tables[0].seats.order_by("position").values_list("side", flat=True)) == [0, 1, 0, 1]
    assert len(run.state_of(evening).rounds[0].out) == 1


def test_two_people_who_ask_for_the_same_round_get_one(club):
    evening = run.start(club)
    run.draw(evening)
    assert refusal(rounds.draw_round, evening, number=1) == "already_drawn"
    assert refusal(rounds.draw_round, evening, number=3) == "round_replaced"
    seen = last(evening)
    rounds.draw_again(club, Write(), evening=evening, round_pk=seen)
    assert refusal(rounds.draw_again, evening, round_pk=seen) == "round_replaced"
    assert Match.objects.filter(hidden=False).count() == 2


def test_too_few_players_get_the_cause_and_stay_ticked(club):
    evening = run.start(club, NAMES[:2])
    assert refusal(rounds.draw_round, evening, number=1) == "too_few"
    assert len(run.state_of(evening).present) == 2


def test_a_round_with_scores_is_not_drawn_again_and_is_dropped_only_on_purpose(club):
    evening = run.start(club)
    run.slip(run.draw(evening)[0], (20, 10, 8, 6))
    before, seen = run.standing(evening), last(evening)
    assert refusal(rounds.draw_again, evening, round_pk=seen) == "round_begun"
    assert refusal(rounds.drop_round, evening, round_pk=seen) == "round_begun"
    rounds.drop_round(club, Write(), evening=evening, round_pk=seen, scores_too=True)
    assert not club.seats.filter(counts=True).exists()
    with pytest.raises(Refused, match="round_replaced"):
        matches.set_hidden(club, Write(), match=evening.matches.first(), hidden=False)
    rounds.bring_back(club, Write(), row=Round.objects.get(pk=seen))
    assert (run.standing(evening), club.seats.filter(counts=True).count()) == (before, 4)


def test_an_earlier_draw_comes_back_only_over_an_untouched_one(club):
    evening = run.start(club)
    run.draw(evening)
    first, row = lineups(evening), evening.rounds.get()
    rounds.draw_again(club, Write(), evening=evening, round_pk=row.pk, seed=5)
    assert lineups(evening) != first
    rounds.bring_back(club, Write(), row=row)
    assert lineups(evening) == first
    run.play(run.tables(evening)[0], (5, 3, 2, 1))
    assert not rounds.can_bring_back(evening.rounds.get(replaced=True))


def test_a_draw_by_standing_waits_for_every_table_and_seats_the_best_together(club):
    evening = run.start(club, by_standing=True)
    one, other = run.seat(evening, NAMES[:4], NAMES[4:8])
    run.slip(one, (20, 4, 15, 5))
    assert refusal(rounds.draw_round, evening, number=2) == "tables_in_play"
    run.slip(other, (3, 19, 6, 16))
    run.draw(evening)
    assert sorted(lineups(evening)[0]) == ["Anne", "Chloé", "Fien", "Hugo"]


def test_a_mixed_round_may_start_while_a_slow_table_plays_and_one_more_can_be_added(club):
    evening = run.start(club, planned_rounds=1)
    run.draw(evening)
    run.draw(evening)
    state = run.state_of(evening)
    assert (state.evening.planned_rounds, [one.in_play for one in state.rounds]) == (2, [True] * 2)


def test_a_player_who_stays_keeps_their_table_and_the_club_remembers(club):
    evening = run.start(club, NAMES, planned_rounds=4)
    [hugo] = run.ids(club, ["Hugo"])
    attending.set_stays(club, Write(), evening=evening, player=hugo, stays=True)
    for one in (evening, run.start(club, NAMES, planned_rounds=4)):
        for seed in range(4):
            run.draw(one, seed)
        assert len({drawn.table_of(hugo).number for drawn in run.state_of(one).rounds}) == 1


def test_a_swap_trades_seats_or_a_seat_for_sitting_out(club):
    evening = run.start(club, NAMES[:9], sit_out=True)
    run.seat(evening, NAMES[:4], NAMES[4:8])
    for names in (("Anne", "Els"), ("Inès", "Bruno"), ("Chloé", "Dirk")):
        one, other = run.ids(club, names)
        swapping.swap(club, Write(), evening=evening, round_pk=last(evening), one=one, other=other)
    state = run.state_of(evening)
    assert lineups(evening) == [["Els", "Inès", "Dirk", "Chloé"], ["Anne", *NAMES[5:8]]]
    assert state.names(state.rounds[0].out) == ["Bruno"]


def test_a_swap_asks_before_it_gives_scores_to_someone_else(club):
    evening = run.start(club)
    run.slip(run.seat(evening, NAMES[:4], NAMES[4:8])[0], (20, 10, 8, 6))
    one, other = run.ids(club, ["Anne", "Els"])
    asked = {"round_pk": last(evening), "one": one, "other": other}
    assert refusal(swapping.swap, evening, **asked) == "scores_move"
    swapping.swap(club, Write(), evening=evening, scores_too=True, **asked)
    assert run.standing(evening)[0] == (1, "Els", 20, 2)


def test_nobody_is_seated_twice_by_hand(club):
    evening = run.start(club)
    with pytest.raises(Refused, match="Anne cannot sit at both table 1 and table 2 in round 1"):
        run.seat(evening, NAMES[:4], ("Anne", *NAMES[5:8]))
    assert not Match.objects.exists()


def test_an_evening_entered_afterwards_dates_its_matches_and_a_new_date_moves_them(club):
    day = club.today - timedelta(days=20)
    evening = run.start(club, day=day)
    run.draw(evening)
    assert set(evening.matches.values_list("day", "time")) == {(day, None)}
    change(evening, day=day - timedelta(days=1))
    assert set(evening.matches.values_list("day", flat=True)) == {day - timedelta(days=1)}


def test_the_tables_settings_change_until_a_score_is_entered(club):
    evening = run.start(club, NAMES[:12])
    run.draw(evening)
    change(evening, table_size=3)
    assert [len(table) for table in lineups(evening)] == [3] * 4
    run.play(run.tables(evening)[0], (5, 4, 2))
    with pytest.raises(Refused, match="play_begun"):
        change(evening, table_size=4)
    change(evening, planned_rounds=5, by_wins=True)
    assert Terms.of(run.state_of(evening).evening).planned_rounds == 5


def test_an_evening_starts_with_the_settings_of_the_last(club):
    assert (usual_terms(club).table_size, str(usual_terms(club).end)) == (4, "4 manches")
    day = club.today - timedelta(days=7)
    run.start(club, day=day, table_size=3, by_wins=True, title="Kerst")
    closing.set_hidden(club, Write(), evening=run.start(club, table_size=2), hidden=True)
    usual = usual_terms(club)
    assert (usual.table_size, usual.by_wins, usual.day, usual.title) == (3, True, club.today, "")


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"table_size": 7}, "table_size"),
        ({"table_size": 3, "sides": Sides.FIXED_PAIRS}, "no_partners"),
        ({"planned_rounds": 21}, "rounds"),
        ({"end": OPEN}, "open_end"),
        ({"names": [f"Player {number}" for number in range(201)]}, "too_many"),
    ],
)
def test_impossible_settings_are_refused_and_leave_nothing(club, terms, code):
    with pytest.raises(Refused) as caught:
        run.start(club, **terms)
    assert (caught.value.code, club.evenings.count(), club.players.count()) == (code, 0, 0)


def test_a_club_has_a_limit_of_evenings(club, monkeypatch):
    monkeypatch.setattr(starting, "MOST_EVENINGS", 1)
    run.start(club)
    with pytest.raises(Refused, match="too_many_evenings"):
        starting.start(club, Write(), terms=usual_terms(club), arrivals=Arrivals(), another=True)
