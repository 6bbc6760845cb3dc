import pytest

from games.play.entering import Typed
from games.replay.steps import replay_of
from tests.evenings import play, state_of, url

# Anne trails the 3♥ while she holds the 9♣ for the lone 9♥. The log lacks Bruno's last card.
LOG = "table: 5C KD 2S 9H\n3S + 2S = 5\nKH x KD\n5D x 5C\n5H x 2S\n3H\n3D x 3H\n9C x 9H"


@pytest.fixture
def match(club):
    return play(club, manches=[Typed(LOG)])


def step(match, at):
    state = state_of(match)
    return replay_of(state, 0, state.open_log, at)


def page(client, match, at, **headers):
    where = url("manche-replay", match, state_of(match).manches[0].key)
    return client.get(where, {"at": at}, headers=headers).text


def test_hands_are_the_cards_still_to_be_played_in_the_deal(match):
    hands = [(" ".join(c.code for c in h.cards), len(h.unknown)) for h in step(match, 2).hands]
    assert hands == [("3H 5D 9C", 0), ("3D 5H", 1)]


def test_piles_and_wips_are_those_so_far(match):
    assert [(p.cards, p.suit, p.wips) for p in step(match, 6).piles] == [(2, 0, 0), (7, 3, 0)]
    assert [(p.cards, p.suit, p.wips) for p in step(match, 7).piles] == [(4, 1, 1), (7, 3, 0)]
    assert [step(match, at).is_wip for at in (0, 6, 7)] == [False, False, True]


def test_a_capture_shows_every_card_of_its_build(match):
    assert [card.code for card in step(match, 4).move.targets] == ["2S", "3S"]


def test_a_missed_wip_links_to_the_moment_before_it(owner_client, match):
    assert 'class="missed" href="?at=4"' in page(owner_client, match, 0)
    assert "Anne is about to miss a wip." in page(owner_client, match, 4)


@pytest.mark.parametrize(("at", "shown"), [("x", 0), ("-1", 0), ("40", 7)])
def test_a_step_that_the_log_lacks_shows_one_that_it_has(owner_client, match, at, shown):
    assert f"Move {shown} of 7" in page(owner_client, match, at)


def test_htmx_gets_the_step_alone(owner_client, match):
    part = page(owner_client, match, 3, **{"HX-Request": "true"})
    assert "Move 3 of 7" in part
    assert "<html" not in part


def test_only_a_log_can_be_replayed(owner_client, club):
    match = play(club, manches=[(7, 4)])
    assert "Only a manche that was entered as moves" in page(owner_client, match, 0)
    assert owner_client.get(url("manche-replay", match, "gone")).status_code == 404
