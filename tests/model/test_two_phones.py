"""What each choice does when two phones, or a phone and the end of a match, cross."""

from pathlib import Path

import pytest

from games.ledger.stored_json import entry_to_json
from games.models import Match
from scoring.entries import Points
from scoring.rules import End, Until
from tests.evenings import play, state_of, url
from tests.node import run_module

SCRIPTED = Path(__file__).with_name("scripted.js")
OPENING = ("5C", "KD", "2S", "9H")
A_LOGS = [("a", "open", *OPENING), ("a", "move", "4C"), ("a", "move", "6D"), ("a", "sendAll")]


@pytest.fixture
def run(server):
    def steps_on(match, *steps):
        return run_module(SCRIPTED, {"url": url("match", match), "steps": steps}, server)

    return steps_on


def evening():
    """Each match that is not hidden, with its manches as points or as the cards played."""
    return [
        (
            state.status,
            [
                score.points if score else [move.card.code for move in kept.entry.moves]
                for kept, score in zip(state.manches, state.outcome.scores, strict=True)
            ],
        )
        for state in map(state_of, Match.objects.filter(hidden=False).order_by("pk"))
    ]


def b_chooses(code):
    return [("b", "sendAll"), ("b", "choose", code), ("b", "sendAll")]


def test_keeping_both_puts_the_manches_before_the_log_which_goes_on(club, run):
    offline = [("b", "points", 7, 4), ("b", "points", 3, 8)]
    later = [("a", "move", "8S"), ("a", "sendAll")]
    held = run(play(club), *offline, *A_LOGS, *b_chooses("both"), *later)
    assert evening() == [("playing", [(7, 4), (3, 8), ["4C", "6D", "8S"]])]
    assert held["a"]["saves"] == held["b"]["saves"] == []


def test_keeping_the_saved_log_asks_again_about_the_next_manche(club, run):
    offline = [("b", "points", 7, 4), ("b", "points", 3, 8)]
    held = run(play(club), *offline, *A_LOGS, *b_chooses("keep"))
    assert evening() == [("playing", [["4C", "6D"]])]
    [asked] = held["b"]["saves"]
    assert asked["points"] == [3, 8]
    assert "drops 2 saved moves" in asked["refusal"]["versions"]


def test_a_count_made_in_sight_of_the_log_finishes_it(club, run):
    run(play(club), *A_LOGS, ("b", "poll"), ("b", "points", 7, 4), ("b", "sendAll"))
    assert evening() == [("playing", [(7, 4)])]


def test_replacing_a_move_says_how_many_go(club, run):
    opened = [("a", "open", *OPENING), ("a", "sendAll"), ("b", "poll"), ("b", "move", "3H")]
    held = run(play(club), *opened, *A_LOGS[1:], ("b", "sendAll"))
    assert "drops 2 saved moves" in held["b"]["saves"][0]["refusal"]["versions"]
    assert evening() == [("playing", [["4C", "6D"]])]


def test_a_log_that_is_given_up_takes_its_moves_and_its_count_along(club, run):
    offline = [("b", "open", *OPENING), ("b", "move", "3H"), ("b", "points", 7, 4)]
    counted = [("a", "points", 7, 4), ("a", "sendAll")]
    run(play(club), *offline, ("b", "points", 3, 8), *counted, *b_chooses("keep"))
    assert evening() == [("playing", [(7, 4), (3, 8)])]


def test_a_log_that_comes_later_than_it_was_tapped_keeps_its_dealer(club, run):
    match = play(club)
    counted = [("a", "points", 7, 4), ("a", "sendAll")]
    run(match, ("b", "open", *OPENING), ("b", "move", "3H"), *counted, *b_chooses("both"))
    assert [kept.dealer for kept in state_of(match).manches] == [1, 1]


def test_a_manche_added_after_the_end_leaves_the_match_finished(club, run):
    finished = [("a", "declare", "finish"), ("a", "sendAll")]
    offline = [("b", "points", 3, 8), ("b", "points", 6, 5)]
    run(play(club, manches=[(7, 4)]), *offline, *finished, *b_chooses("add"))
    assert evening() == [("finished", [(7, 4), (3, 8), (6, 5)])]


def released(match, *forms):
    """Saves as version 1 queued them, each following the one before."""
    after, saves = "", []
    for order, form in enumerate(forms, 1):
        key = f"{order:032x}"
        if form == "rematch":
            fields = [["form", "rematch"], ["seen", ""]]
        else:
            fields = [["form", "points"], ["after", after], ["lineup", state_of(match).lineup]]
            fields += [[f"points-{side}", str(points)] for side, points in enumerate(form)]
        saves.append({"key": key, "order": order, "match": url("match", match), "fields": fields})
        after = key
    return ("b", "released", *saves)


def test_a_manche_past_the_target_joins_the_rematch_that_waits(club, run):
    match = play(club, end=End(Until.POINTS, 11))
    run(match, released(match, (11, 0), (3, 8), "rematch", (6, 1)), *b_chooses("rematch"))
    assert evening() == [("finished", [(11, 0)]), ("playing", [(3, 8), (6, 1)])]


def test_manches_past_the_target_that_make_a_whole_match_stay_one(club, run):
    match = play(club, end=End(Until.POINTS, 11))
    waiting = released(match, (11, 0), (3, 8), (4, 7), "rematch", (6, 1))
    run(match, waiting, *b_chooses("rematch"))
    assert evening() == [
        ("finished", [(11, 0)]),
        ("finished", [(3, 8), (4, 7)]),
        ("playing", [(6, 1)]),
    ]


def test_two_phones_that_change_to_the_same_players_share_one_match(club, run):
    both = [(who, "changePlayers", "Anne", "Chloé") for who in "ab"]
    sent = [("b", "points", 3, 8), ("a", "sendAll"), ("b", "sendAll"), ("a", "poll")]
    held = run(play(club, manches=[(7, 4)]), *both, *sent)
    assert evening() == [("finished", [(7, 4)]), ("playing", [(3, 8)])]
    assert held["a"]["totals"] == held["b"]["totals"] == [3, 8]


@pytest.mark.parametrize(("others", "matches"), [(("Anne", "Els"), 2), (("Dirk", "Els"), 3)])
def test_nobody_is_seated_at_two_new_tables(club, run, others, matches):
    changes = [
        ("a", "changePlayers", "Anne", "Chloé"),
        ("a", "wait", 60),
        ("b", "changePlayers", *others),
    ]
    run(play(club, manches=[(7, 4)]), *changes, ("a", "sendAll"), ("b", "sendAll"))
    assert len(evening()) == matches


@pytest.mark.parametrize("fate", ["depart", "loseAnswer"])
@pytest.mark.parametrize("write", [("points", 3, 8), ("rematch",)])
def test_a_save_that_may_have_arrived_is_taken_back_either_way(club, run, write, fate):
    steps = [("b", *write), ("b", fate), ("b", "undo"), ("b", "points", 6, 5), ("b", "sendAll")]
    held = run(play(club, manches=[(7, 4)]), *steps)
    assert evening() == [("playing", [(7, 4), (6, 5)])]
    assert (held["b"]["totals"], held["b"]["notes"]) == ([13, 9], [])


def test_a_server_that_scores_otherwise_leaves_a_note_of_both(club, server):
    match = play(club)
    count = {"most-cards": ["0"], "rest": ["1"], "wips-0": ["1"], "wips-1": ["1"]}
    uncancelled = {"preset": "classic", "settings": {"cancel-wips": "no"}}

    def change_the_rules_then(answer):
        def serve(request):
            if "body" in request:
                Match.objects.update(rules=uncancelled)
            return answer(request)

        return serve

    steps = [("b", "fill", "count", count), ("b", "save", "count"), ("b", "sendAll")]
    given = {"url": url("match", match), "steps": steps}
    held = run_module(SCRIPTED, given, change_the_rules_then(server))["b"]
    assert held["notes"][0]["differs"] == {"number": 1, "mine": [2, 9], "theirs": [3, 10]}
    assert held["totals"] == [3, 10]


def test_a_rematch_does_not_cut_short_a_match_that_its_phone_saw_end(club, server):
    match = play(club, manches=[(11, 0)], end=End(Until.POINTS, 20))

    def correct_it_first(request):
        if "body" in request:
            match.manches.filter(position=0).update(entry=entry_to_json(Points((0, 11))))
        return server(request)

    steps = [("b", "points", 10, 1), ("b", "rematch"), ("b", "sendAll")]
    held = run_module(SCRIPTED, {"url": url("match", match), "steps": steps}, correct_it_first)
    assert evening() == [("playing", [(0, 11), (10, 1)]), ("playing", [])]
    [note] = held["b"]["notes"]
    assert note["differs"] == {"mine": [21, 1], "theirs": [10, 12], "inPlay": True}


@pytest.mark.parametrize(
    ("form", "fields", "scored"),
    [
        ("points", {"points-0": ["9"], "points-1": ["2"]}, (2, 9)),
        ("count", {"most-cards": ["0"], "rest": ["1"], "wips-0": ["1"]}, (9, 3)),
        ("piles", {"pile-0": ["AS", "AH"], "wips-1": ["1"]}, (10, 2)),
    ],
)
def test_an_entry_follows_its_players_to_their_new_seats(club, run, form, fields, scored):
    offline = [("b", "fill", form, fields), ("b", "save", form)]
    swapped = [("a", "changePlayers", "Bruno", "Anne"), ("a", "sendAll")]
    mended = [*b_chooses("next"), ("b", "save", form), ("b", "sendAll")]
    run(play(club, manches=[(7, 4)]), *offline, *swapped, *mended)
    assert evening() == [("finished", [(7, 4)]), ("playing", [scored])]


def test_a_rematch_that_waited_does_not_hide_a_later_table(club, run):
    later = [("a", "changePlayers", "Anne", "Els"), ("a", "sendAll"), ("b", "sendAll")]
    run(play(club, manches=[(7, 4)]), ("b", "rematch"), ("b", "wait", 60), *later)
    assert not Match.objects.filter(hidden=True).exists()


def test_a_count_outlives_the_mistyped_moves_before_it(club, run):
    typed = [
        ("b", "fill", "typed", {"text": ["table: 2S 5H 7D KC\n9C x KC"]}),
        ("b", "save", "typed"),
    ]
    discarded = [("b", "sendAll"), ("b", "discard"), ("b", "sendAll")]
    run(play(club), *typed, ("b", "points", 2, 9), *discarded)
    assert evening() == [("playing", [(2, 9)])]
