from random import Random

import pytest

from games.play.entering import Typed
from scoring.cards import CARD_BY_CODE
from scoring.entries import Action, Move
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import play, state_of, url

MOVES = "table: 5C KD 2S 9H\n4C\n4D x 4C\n9C x 9H\n3H"


@pytest.fixture
def match(club):
    return play(club, manches=[Typed(MOVES)])


def mend(client, match, earlier=None, **query):
    if earlier:
        query["draft"] = earlier.context["draft"].token
    return client.get(url("manche-mend", match, state_of(match).manches[0].key), query)


def save(client, match, page):
    draft = page.context["draft"]
    form = {"way": "moves", "version": draft.version, "dealer": draft.dealer, "text": draft.text}
    where = url("manche-correct", match, state_of(match).manches[0].key)
    return client.post(where, form | {"accept": draft.preview.accept})


def cards(match):
    return " ".join(move.card.code for move in state_of(match).manches[0].entry.moves)


def test_a_place_offers_the_legal_moves_of_any_unseen_card(owner_client, match):
    five, other = CARD_BY_CODE["5D"], CARD_BY_CODE["5C"]
    choices = mend(owner_client, match, at=0, card="5D").context["place"].choices
    assert (choices[0], choices[-1]) == (Move(five, Action.CAPTURE, (other,)), Move(five))
    assert mend(owner_client, match, at=0, card="5C").context["place"].choices == []


def test_the_later_move_that_no_longer_fits_is_opened_for_mending(owner_client, match):
    page = mend(owner_client, match, at=0, do="replace", line="4S")
    assert "Move 2 no longer fits." in page.text
    assert "4♣\ufe0e is not on the table" in page.text
    assert [row.kind for row in page.context["draft"].rows()] == [
        "changed",
        "misfit",
        *["waiting"] * 2,
    ]
    assert page.context["place"].at == 1
    page = mend(owner_client, match, page, at=1, choice=0)
    assert "Every move fits." in page.text
    assert cards(match) == "4C 4D 9C 3H"
    assert save(owner_client, match, page).status_code == 302
    assert cards(match) == "4S 4D 9C 3H"


def test_a_move_can_be_inserted_and_another_removed(owner_client, match):
    page = mend(owner_client, match, at=2, do="insert", line="KH x KD")
    save(owner_client, match, mend(owner_client, match, page, at=4, do="drop"))
    assert cards(match) == "4C 4D KH 9C"


@pytest.mark.parametrize(
    ("line", "said"),
    [("8S x 9H", "cannot take"), ("", "Type one move"), ("table: AS 2D 3D 4H", "Type one move")],
)
def test_a_typed_move_that_cannot_be_is_kept_with_its_reason(owner_client, match, line, said):
    page = mend(owner_client, match, at=0, do="replace", line=line)
    assert page.status_code == 422
    assert said in page.text
    assert f'name="line" value="{line}"' in page.text


def test_a_mending_begun_before_another_was_saved_is_a_conflict(owner_client, match):
    mine = mend(owner_client, match, at=3, do="replace", line="3S")
    save(owner_client, match, mend(owner_client, match, at=3, do="replace", line="3D"))
    assert save(owner_client, match, mend(owner_client, match, mine)).status_code == 409
    assert cards(match) == "4C 4D 9C 3D"


def test_a_broken_address_shows_the_stored_log(owner_client, match):
    page = mend(owner_client, match, draft="cut-off", at="99", choice="x")
    assert (page.context["draft"].is_changed, page.context["place"]) == (False, None)


def test_a_move_too_many_can_be_removed_from_a_complete_log(owner_client, club):
    log = simulate_log(Random(1), 1, Seating.singles(2), CLASSIC)
    match = play(club, manches=[log])
    page = mend(owner_client, match, at=47, do="insert", line=str(log.moves[47].card))
    assert "one card too many" in page.text
    page = mend(owner_client, match, page, at=48, do="drop")
    assert page.context["draft"].steps[-1].complete
