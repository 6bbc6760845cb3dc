from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.corrections.correcting import correct_manche
from games.corrections.history import PAGE, history_of
from games.ledger.writes import Write, revise
from games.models import Link
from games.play import matches
from games.play.entering import Typed
from games.play.undoable import latest_undoable
from scoring.entries import Manche, Points
from scoring.rules import End, Until
from tests.evenings import add_manche, play, state_of, url


def lines(match):
    match.refresh_from_db()
    return history_of(match).lines


def take_back(client, match, key=None):
    change = key or latest_undoable(match).key
    return client.post(url("match-take-back", match), {"change": change}, follow=True)


def correct(match, write, points):
    state = state_of(match)
    key, version = state.manches[0].key, state.manche_version(0)
    manche = Manche(1, Points(points))
    correct_manche(match.club, write, match=match, key=key, version=version, manche=manche)


def test_a_line_says_who_changed_what_with_before_and_after(club, owner):
    match = play(club, manches=[(7, 4)])
    correct(match, Write(account=owner), (2, 9))
    link = Link.objects.create(club=club, kind="keep", label="Table 2")
    matches.finish(club, Write(link=link), match=match)
    assert [(line.headline, line.author) for line in lines(match)] == [
        ("Match finished", "Table 2"),
        ("Manche 1 corrected", "Olga"),
        ("Manche 1 entered", "No name on record"),
        ("Match started", "No name on record"),
    ]
    line = lines(match)[1]
    assert [[share.points for share in v.shares] for v in (line.old, line.new)] == [[7, 4], [2, 9]]


def test_a_run_of_moves_is_one_line(owner_client, club):
    match = play(club, manches=map(Typed, ("table: 5C KD 2S 9H", "4C", "4D x 4C", "3H", "3S")))
    assert [line.headline for line in lines(match)[:-1]] == ["4 moves of manche 1 entered"]
    take_back(owner_client, match)
    take_back(owner_client, match)
    assert [(line.headline, line.undone, bool(line.key)) for line in lines(match)[:-1]] == [
        ("Taken back: 2 moves of manche 1 entered", False, False),
        ("2 moves of manche 1 entered", True, False),
        ("2 moves of manche 1 entered", False, True),
    ]


def test_every_change_can_be_taken_back_the_latest_first(owner_client, club):
    match = play(club, manches=[(7, 4)])
    entered = state_of(match)
    correct(match, first := Write(), (2, 9))
    matches.finish(club, Write(), match=match)
    assert "nothing was undone" in take_back(owner_client, match, first.key).text
    assert f'value="{first.key}"' in take_back(owner_client, match).text
    take_back(owner_client, match, first.key)
    assert state_of(match) == entered


def test_an_unknown_action_is_shown_and_an_idle_write_is_not(club):
    match = play(club)
    revise(club, Write(), "from-a-later-version", match=match)
    matches.set_hidden(club, Write(), match=match, hidden=False)
    assert [line.headline for line in lines(match)] == ["Match changed", "Match started"]


def test_a_watcher_reads_the_history_without_a_way_to_take_back(client, owner_client, club):
    club.public = True
    club.save()
    match = play(club, manches=[(7, 4)])
    assert 'name="change"' in owner_client.get(url("match-history", match)).text
    page = client.get(url("match-history", match)).text
    assert "Manche 1 entered" in page
    assert 'name="change"' not in page


def test_a_long_history_is_paged_and_takes_no_more_queries(owner_client, club):
    match, counts = play(club, manches=[(7, 4)]), []
    for more in (0, 1, PAGE):
        for _ in range(more):
            add_manche(match, (6, 5))
        with CaptureQueriesContext(connection) as queries:
            page = owner_client.get(url("match-history", match)).text
        counts.append(len(queries))
    assert counts[1] == counts[2]
    assert "Match started" not in page
    older = owner_client.get(url("match-history", match), {"page": 2}).text
    assert "Match started" in older
    assert f'value="{latest_undoable(match).key}"' in older


def test_taking_back_what_ended_a_match_says_so_first(owner_client, club):
    match = play(club, manches=[(7, 4)], end=End(Until.MANCHES, 2))
    assert "in play again" not in owner_client.get(url("match-history", match)).text
    add_manche(match, (6, 5))
    assert owner_client.get(url("match-history", match)).text.count("in play again") == 1
