"""The match page as a browser without JavaScript uses it."""

import random
from html import unescape

import pytest

from games.access import Role, Visit
from games.corrections import history
from games.corrections.history import history_of
from games.ledger.loading import load
from games.ledger.writes import Write, new_key
from games.models import Match
from games.play import matches
from games.play.entering import Typed
from games.play.live_page import Live
from games.players.editing import edit_player, player_version
from scoring.entries import Log, Manche, Status
from scoring.notation import write_entry
from scoring.rules import FLEMISH, End, Until
from scoring.simulation import simulate_log
from tests.evenings import add_manche, play, state_of, url
from tests.queued_saves import points

OPENING = {"form": "opening", "table": ["5C", "KD", "2S", "9H"]}
COUNT = {"form": "count", "most-cards": 0, "owner-10D": 0, "owner-AS": 0, "rest": 1, "wips-1": 2}


def scores(match):
    return [score and score.points for score in state_of(match).outcome.scores]


def text(response):
    return unescape(response.text)


@pytest.fixture
def match(club):
    return play(club)


@pytest.fixture
def post(owner_client):
    def send(match, fields, route="match-save", **more):
        state = state_of(match)
        start = {"key": new_key(), "after": state.head, "lineup": state.lineup}
        return owner_client.post(url(route, match), start | fields | more)

    return send


def test_a_count_is_saved_and_every_point_explained(match, post, owner_client):
    assert post(match, COUNT).url == url("match", match)
    assert scores(match) == [(5, 8)]
    page = text(owner_client.get(url("match", match)))
    assert "most cards" in page
    assert "2 wips" in page


def test_the_points_show_before_saving(match, post):
    assert "<b>8</b>" in text(post(match, COUNT, "match-check"))
    assert scores(match) == []


def test_an_error_keeps_the_input(match, post):
    response = post(match, points("7", "seven"))
    assert response.status_code == 422
    assert "“seven” is not a whole number" in text(response)
    assert 'name="points-0" value="7"' in response.text
    assert scores(match) == []


def test_a_warning_must_be_accepted(match, post):
    assert "Save anyway" in text(post(match, points(2, 1)))
    assert scores(match) == []
    post(match, points(2, 1), accept="yes")
    assert scores(match) == [(2, 1)]


def test_a_key_saves_once(match, post):
    for _ in range(2):
        assert post(match, points(7, 4), key="the-same-key", after="").status_code == 302
    assert scores(match) == [(7, 4)]


def test_a_key_that_comes_again_with_other_content_shows_both(match, post):
    post(match, points(7, 4), key="the-same-key")
    response = post(match, points(3, 8), key="the-same-key", after="")
    assert response.status_code == 409
    assert all(f"<b>{score}</b>" in response.text for score in (7, 4, 3, 8))
    assert scores(match) == [(7, 4)]


def test_only_the_version_that_was_seen_is_replaced(match, post):
    post(match, points(7, 4))
    seen = state_of(match).manche_version(0)
    assert post(match, points(3, 8), after="", instead=seen).status_code == 302
    assert post(match, points(6, 5), after="", instead=seen).status_code == 409
    assert scores(match) == [(3, 8)]


def test_an_entry_for_other_seats_is_not_saved_unseen(match, post):
    response = post(match, points(7, 4), lineup="other")
    assert response.status_code == 409
    assert 'name="points-0" value="7"' in response.text
    assert scores(match) == []


def test_an_entry_after_an_undone_one_is_not_saved_unseen(match, post):
    post(match, points(7, 4), key="first-manche")
    post(match, {"form": "undo", "target": "first-manche"})
    assert post(match, points(3, 8), after="first-manche").status_code == 409
    assert scores(match) == []


def test_a_manche_after_the_end_goes_where_the_user_says(club, post):
    match = play(club, manches=[(7, 4)], end=End(Until.MANCHES, 1))
    assert "already over" in text(post(match, points(3, 8)))
    post(match, points(3, 8), rematch="yes")
    post(match, points(6, 5), play_on="yes")
    assert scores(match) == [(7, 4), (6, 5)]
    assert scores(match.rematches.get()) == [(3, 8)]


def test_an_illegal_move_is_refused_and_can_stand_as_irregular(match, post):
    post(match, OPENING)
    move = {"form": "tapped", "card": "7D", "targets": ["5C", "2S"]}
    response = post(match, move, play="x")
    assert response.status_code == 422
    assert 'value="x!"' in response.text
    post(match, move, play="x!")
    assert [move.irregular for move in state_of(match).open_log.moves] == [True]


def test_a_moves_revision_holds_that_move_alone(match, post):
    post(match, OPENING, key="the-opening")
    post(match, {"form": "tapped", "card": "2D", "play": "+ 5♣ = 7"}, key="the-build")
    assert match.revisions.get(key="the-build").before == {
        "log": {"at": 0, "moves": 0, "head": "the-opening"}
    }
    post(match, {"form": "undo", "target": "the-build"})
    assert state_of(match).open_log.moves == ()


def test_two_phones_on_one_move_choose_between_their_moves(match, post):
    post(match, OPENING, key="the-opening")
    post(match, {"form": "tapped", "card": "4C", "play": "trail"})
    mine = {"form": "tapped", "card": "KS", "play": "x K♦", "after": "the-opening"}
    assert post(match, mine).status_code == 409
    post(match, mine, instead=state_of(match).manche_version(0))
    assert [move.card.code for move in state_of(match).open_log.moves] == ["KS"]


def test_a_lost_log_is_finished_as_a_count_from_what_it_knows(match, post, owner_client):
    post(match, {"form": "typed", "text": "table: A♣ K♦ 2♠ 9♥\nA♥ x A♣"})
    page = owner_client.get(url("match", match), {"way": "count"}).text
    assert 'name="owner-AC" value="0" aria-label="ace of clubs, Anne" checked' in page
    post(match, COUNT)
    assert scores(match) == [(5, 8)]


def test_a_pasted_log_does_not_replace_other_moves_unseen(match, post):
    post(match, OPENING)
    assert post(match, {"form": "typed", "text": "table: A♣ K♦ 2♠ 9♥"}).status_code == 409
    assert post(match, {"form": "typed", "text": "table: K♦ 5♣ 2♠ 9♥\n3♣"}).status_code == 302


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_a_whole_log_can_be_pasted_in_any_language(club, post, owner_client, language):
    match = play(club, ["Anne", "Bruno", "Chloé"], rules=FLEMISH)
    state = state_of(match)
    log = simulate_log(random.Random(1), 2, state.seating, FLEMISH)
    owner_client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    typed = write_entry(Manche(2, log), state.names, state.seating, FLEMISH)
    post(match, {"form": "typed", "text": typed})
    assert state_of(match).manches[0].entry == log


def test_an_undone_manche_can_be_put_back_in_the_form(match, post, owner_client):
    post(match, points(7, 4), key="first-manche")
    post(match, {"form": "undo", "target": "first-manche"})
    assert 'name="points-0" value="7"' in owner_client.get(url("match", match) + "?again").text


def test_an_undone_correction_or_move_is_not_offered_as_a_manche(match, post, owner_client):
    post(match, points(7, 4))
    version = state_of(match).manche_version(0)
    post(match, points(9, 4), after="", instead=version, key="the-correction")
    post(match, {"form": "undo", "target": "the-correction"})
    assert "?again" not in owner_client.get(url("match", match)).text
    post(match, OPENING)
    post(match, {"form": "tapped", "card": "4C", "play": "trail"}, key="the-first-move")
    post(match, {"form": "undo", "target": "the-first-move"})
    assert "?again" not in owner_client.get(url("match", match)).text


def test_a_late_rematch_joins_one_that_is_over_unless_that_was_seen(club, post):
    match = play(club, manches=[(7, 4)], end=End(Until.MANCHES, 1))
    begun = matches.rematch(club, Write(), match=match).match
    add_manche(begun, (2, 9))
    assert post(match, {"form": "rematch"}).url == url("match", begun)
    assert post(match, {"form": "rematch", "seen": begun.uuid}).url != url("match", begun)


def test_the_next_match_is_found_past_an_empty_rematch(club, owner_client):
    match = play(club, manches=[(7, 4)])
    empty = matches.rematch(club, Write(), match=match).match
    third = play(club, ["Anne", "Chloé"], previous=empty)
    assert url("match", third) in owner_client.get(url("match", match)).text


def test_undo_takes_back_only_what_was_seen(match, post):
    post(match, points(7, 4), key="first-manche")
    post(match, points(3, 8))
    assert post(match, {"form": "undo", "target": "first-manche"}).status_code == 409
    assert len(scores(match)) == 2


def test_two_rematches_at_once_make_one_match_and_the_deal_passes_on(club, post):
    match = play(club, manches=[(7, 4)])
    assert post(match, {"form": "rematch"}).url == post(match, {"form": "rematch"}).url
    assert state_of(match).status is Status.FINISHED
    assert state_of(match.rematches.get()).dealer == 0


def test_undoing_a_rematch_goes_back_to_the_match_in_play(club, post):
    match = play(club, manches=[(7, 4)])
    post(match, {"form": "rematch"}, key="the-rematch")
    back = post(match.rematches.get(), {"form": "undo", "target": "the-rematch"})
    assert back.url == url("match", match)
    assert list(Match.objects.filter(hidden=False, status="playing")) == [match]


def test_a_match_without_a_manche_cannot_be_finished_but_can_be_abandoned(match, post):
    assert "needs a complete manche" in text(post(match, {"form": "finish"}))
    post(match, {"form": "abandon"})
    assert state_of(match).status is Status.ABANDONED


def test_a_reopened_match_ends_again_with_its_next_manche(club):
    match = play(club, manches=[(11, 0)], end=End(Until.POINTS, 11))
    matches.reopen(club, Write(), match=match)
    assert state_of(match).status is Status.PLAYING
    add_manche(match, (7, 4))
    assert state_of(match).status is Status.FINISHED


def test_the_dealer_can_be_changed(match, post):
    post(match, {"form": "dealer", "dealer": 0})
    post(match, points(7, 4))
    assert (state_of(match).manches[0].dealer, state_of(match).dealer) == (0, 1)


def test_a_poll_is_empty_until_the_match_changes(match, post, owner_client):
    seen = {"version": match.version}
    for route in ("match-poll", "scoreboard"):
        assert owner_client.get(url(route, match), seen).status_code == 204
    post(match, points(17, 4))
    for route, total in (("match-poll", '<b class="">17</b>'), ("scoreboard", "<b>17</b>")):
        assert total in owner_client.get(url(route, match), seen).text


def test_a_cached_page_brings_a_fresh_key(match, owner_client):
    pages = [owner_client.get(url("match", match)).text for _ in range(2)]
    assert len({page.split('name="key" value="')[1][:32] for page in pages}) == 2


def test_an_empty_imported_manche_is_the_one_in_play(match, post):
    add_manche(match, Log())
    post(match, OPENING)
    assert [len(kept.entry.table) for kept in state_of(match).manches] == [4]


def test_no_posted_field_gives_a_server_error(match, post):
    chance = random.Random(7)
    forms = ["count", "piles", "points", "opening", "tapped", "typed", "undo", "dealer", "other"]
    names = ["rest", "wips-0", "points-0", "points-1", "pile-0", "table", "card", "targets", "play"]
    names += ["total", "text", "dealer", "target", "after", "instead", "cards-0", "accept", "key"]
    junk = ["", "0", "7", "-1", "²", "٣", "9" * 5000, "5C", "x", "+!", "<b>", "x 5♣\n3♥", "{0}%s"]
    for _ in range(150):
        fields = {name: chance.choice(junk) for name in chance.sample(names, 6)}
        route = chance.choice(["match-save", "match-check"])
        response = post(match, fields | {"form": chance.choice(forms)}, route)
        assert response.status_code in (200, 302, 409, 422)


def test_an_entry_never_joins_another_phones_rematch_unseen(club, post):
    match = play(club, manches=[(7, 4)], end=End(Until.MANCHES, 1))
    begun = matches.rematch(club, Write(), match=match).match
    add_manche(begun, Log())
    response = post(match, points(3, 8), rematch="yes")
    assert f'action="{url("match-save", begun)}"' in response.text
    assert 'name="instead"' not in response.text
    assert (scores(match), scores(begun)) == ([(7, 4)], [None])


def test_a_new_name_reaches_an_open_match_page(club, match, owner_client):
    anne = club.players.get(name="Anne")
    changes = {"name": "Annelies", "guest": False, "retired": False}
    edit_player(club, Write(), player=anne, version=player_version(anne), **changes)
    answer = owner_client.get(url("match-poll", match), {"version": match.version})
    assert "Annelies" in answer.text


def test_a_page_that_is_overtaken_while_it_is_drawn_still_draws(club, match):
    live = Live(Visit(club, Role.OWNER), load(match))
    add_manche(match, Typed("table: 5♣ K♦ 2♠ 9♥"))
    key = add_manche(match, Typed("4♣")).key
    assert f'name="target" value="{key}"' in live.unkeyed()


def test_a_history_that_is_overtaken_while_it_is_read_is_read_again(match, monkeypatch):
    late = [Typed("table: 5♣ K♦ 2♠ 9♥"), Typed("4♣")]

    def load_and_be_overtaken(row):
        stored = load(row)
        while late:
            add_manche(match, late.pop(0))
        return stored

    monkeypatch.setattr(history, "load", load_and_be_overtaken)
    assert "1 move of manche 1" in history_of(match).lines[0].headline


def test_the_answer_that_begins_a_log_offers_to_mend_it(match, owner_client):
    def queued(fields):
        match.refresh_from_db()
        state, headers = state_of(match), {"Wippen-Queue": str(match.version)}
        fields |= {"after": state.head, "lineup": state.lineup}
        return owner_client.post(url("match-save", match), fields, headers=headers).text

    assert "Mend the log" in queued({**OPENING})
    assert 'id="more"' not in queued({"form": "tapped", "card": "4C", "play": "trail"})
