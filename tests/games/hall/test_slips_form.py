import re
from html import unescape

import pytest

from games.evenings import rounds
from games.ledger.writes import Write
from games.play import matches
from scoring.draw import Sides
from scoring.entries import Status
from scoring.rules import End, Until
from tests import club_evenings as run
from tests.club_evenings import NAMES
from tests.evenings import state_of
from tests.forms import press

FIRST, SECOND = NAMES[:4], NAMES[4:8]
MANCHE, OF_FOUR_MANCHES, OTHER = (5, 3, 2, 1), (20, 12, 8, 4), (11, 12, 13, 14)


@pytest.fixture
def evening(club):
    evening = run.start(club)
    run.seat(evening, FIRST, SECOND)
    return evening


@pytest.fixture
def form(owner_client, evening):
    return lambda: owner_client.get(f"{evening.get_absolute_url()}rounds/1/slips/")


def save(page, answer="", **slips):
    """As in `save(page, t1=(20, 12, 8, 4))`. `answer` is "take" or "leave"."""
    typed = {
        f"total-{table[1:]}-{side}": total
        for table, totals in slips.items()
        for side, total in enumerate(totals)
    }
    if answer:
        typed |= dict(re.findall(f'name="(answer-\\d+)" value="({answer}:.*?)"', page.text))
    return press(page, "Save the slips", typed)


def totals(evening):
    return [state_of(match).totals for match in run.tables(evening, 1)]


def boxes(page, table):
    return re.findall(f'name="total-{table}-\\d" value="(.*?)"', page.text)


def said(page):
    assert page.status_code == 422
    return " ".join(unescape(re.sub("<.*?>", " ", page.text)).split())


def focused(page):
    return re.findall('name="([^"]*)"[^>]* autofocus', page.text)


def test_a_filled_table_is_finished_by_its_totals_and_an_empty_one_left_alone(form, evening):
    assert focused(form()) == ["total-1-0"]
    assert save(form(), t1=(" 20", "012", 12, 0)).url == evening.get_absolute_url()
    assert totals(evening) == [(20, 12, 12, 0), None]
    assert [match.status for match in run.tables(evening)] == ["finished", "playing"]
    assert run.standing(evening)[0] == (1, "Anne", 20, 2)
    assert focused(form()) == ["total-2-0"]


def test_partners_share_a_box(owner_client, club):
    evening = run.start(club, FIRST, sides=Sides.DRAWN_PARTNERS)
    run.seat(evening, FIRST)
    page = owner_client.get(f"{evening.get_absolute_url()}rounds/1/slips/")
    assert len(boxes(page, 1)) == 2
    assert "Anne + Chloé" in page.text
    save(page, t1=(25, 19))
    assert totals(evening) == [(25, 19)]


@pytest.mark.parametrize("bad", ["", "-1", "1.5", "1O", "10000", "²", "9" * 5000, "<b>"])
def test_a_bad_box_gets_its_cause_and_stays_while_the_good_table_is_saved(form, evening, bad):
    page = save(form(), t1=OTHER, t2=(20, bad, 8, 4))
    assert ("from 0 to 9999" if bad else "This total is missing") in said(page)
    assert re.findall('id="(total.*?)-error"', page.text) == focused(page) == ["total-2-1"]
    assert list(map(unescape, boxes(page, 2))) == ["20", bad, "8", "4"]
    assert totals(evening) == [OTHER, None]
    assert save(page, t2=OF_FOUR_MANCHES).status_code == 302
    assert totals(evening) == [OTHER, OF_FOUR_MANCHES]


def test_a_total_may_be_spelt_as_on_a_matchs_own_form(form, evening):
    assert save(form(), t1=("20.0", " 12", "08", "4,0")).status_code == 302
    assert totals(evening) == [(20, 12, 8, 4), None]


def test_unlikely_totals_wait_until_those_very_totals_are_accepted(form, evening):
    page = save(form(), t1=(2, 1, 1, 0))
    assert "The totals add up to 4, but 4 manches give at least" in said(page)
    assert "add up to 4" in said(save(page))
    page = save(page, "take", t1=(3, 1, 1, 0))
    assert "add up to 5" in said(page)
    assert totals(evening) == [None, None]
    assert save(page, "take").status_code == 302
    assert totals(evening) == [(3, 1, 1, 0), None]
    assert save(form(), t2=OTHER).status_code == 302


@pytest.mark.parametrize("opened_first", [True, False])
@pytest.mark.parametrize(("answer", "manches", "kept"), [("take", 0, OTHER), ("leave", 4, None)])
def test_a_slip_for_a_phones_table_shows_both_and_asks(
    form, evening, opened_first, answer, manches, kept
):
    table, page = run.tables(evening)[0], form()
    run.play(table, *[MANCHE] * 4)
    page = save(page if opened_first else form(), t1=OTHER)
    assert "Entered Anne 20 · Bruno 12 · Chloé 8 · Dirk 4" in said(page)
    assert "On the slip Anne 11 · Bruno 12 · Chloé 13 · Dirk 14" in said(page)
    assert len(state_of(table).manches) == 4
    assert save(page, answer).status_code == 302
    assert (len(state_of(table).manches), state_of(table).totals) == (manches, kept)


def test_an_answer_does_not_cover_a_manche_that_came_after_it(form, evening):
    table = run.tables(evening)[0]
    run.play(table, MANCHE)
    page = save(form(), t1=OTHER)
    run.play(table, MANCHE)
    assert "Entered Anne 10" in said(save(page, "take"))


@pytest.mark.parametrize("manches", [3, 4])
def test_a_slip_that_agrees_keeps_the_manches_and_finishes_the_match(form, evening, manches):
    table = run.tables(evening)[0]
    run.play(table, *[MANCHE] * manches)
    assert save(form(), t1=[manches * points for points in MANCHE]).status_code == 302
    state = state_of(table)
    assert (len(state.manches), state.totals, state.status) == (manches, None, Status.FINISHED)


def test_an_earlier_slip_is_corrected_in_place_also_after_the_closing(form, evening):
    save(form(), t1=OTHER, t2=OTHER)
    run.close(evening)
    assert boxes(form(), 1) == ["11", "12", "13", "14"]
    assert save(form(), t1=OF_FOUR_MANCHES).status_code == 302
    assert evening.attendances.get(rank=1).player.name == "Anne"


def test_a_second_secretary_overwrites_nothing_unasked(form, evening):
    save(form(), t1=OTHER)
    mine = form()
    save(form(), t1=OF_FOUR_MANCHES, t2=OF_FOUR_MANCHES)
    page = save(mine, t2=OTHER)
    assert "Another slip was saved" in said(page)
    page = save(page)
    assert "Another slip was saved" in said(page)
    assert totals(evening) == [OF_FOUR_MANCHES, OF_FOUR_MANCHES]
    save(page, "take")
    assert totals(evening) == [OF_FOUR_MANCHES, OTHER]


def seat_anew(evening, *lineups):
    club, [drawn] = evening.club, run.state_of(evening).rounds
    tables = {number: run.ids(club, names) for number, names in enumerate(lineups, 1)}
    rounds.seat_by_hand(club, Write(), evening=evening, number=1, tables=tables, instead=drawn.pk)


def test_after_a_new_seating_only_a_table_with_other_players_asks(form, evening):
    page = form()
    seat_anew(evening, FIRST, SECOND[::-1])
    page = save(page, t1=OTHER, t2=OF_FOUR_MANCHES)
    assert "other players than when its slip was typed" in said(page)
    assert "On the slip Els 20 · Fien 12 · Griet 8 · Hugo 4" in said(page)
    assert totals(evening) == [OTHER, None]
    page = save(page, t2=OTHER)
    assert "On the slip Hugo 11 · Griet 12 · Fien 13 · Els 14" in said(page)
    assert save(page, "take", t2=OF_FOUR_MANCHES[::-1]).status_code == 302
    assert totals(evening) == [OTHER, OF_FOUR_MANCHES[::-1]]


@pytest.mark.parametrize("change", ["hidden", "shorter", "gone", "dropped"])
def test_a_slip_whose_table_is_no_more_is_given_back(form, evening, club, change):
    page = form()
    if change == "hidden":
        matches.set_hidden(club, Write(), match=run.tables(evening)[1], hidden=True)
    elif change == "dropped":
        rounds.drop_round(club, Write(), evening=evening, round_pk=evening.rounds.get().pk)
    else:
        seat_anew(evening, FIRST, *[SECOND[:3]] * (change == "shorter"))
    assert "was not saved: Els 11 · Fien 12 · Griet 13 · Hugo 14" in said(save(page, t2=OTHER))
    assert not evening.matches.filter(status="finished").exists()


def test_an_abandoned_table_asks(form, evening, club):
    matches.abandon(club, Write(), match=run.tables(evening)[0])
    page = save(form(), t1=OTHER)
    assert "was abandoned" in said(page)
    save(page, "take")
    assert run.tables(evening)[0].status == "finished"


def test_a_double_tap_saves_once(form, evening, club):
    page = form()
    assert save(page, t1=OTHER).status_code == 302
    revisions = club.revisions.count()
    assert save(page, t1=OTHER).status_code == 302
    assert club.revisions.count() == revisions


@pytest.mark.parametrize("seen", ["", "{", "[1, 2]", '["a", "b", ["\\ud800"], []]', "[" * 5000])
def test_a_slip_that_names_no_seating_is_asked_about(form, evening, seen):
    typed = {f"total-1-{side}": total for side, total in enumerate(OTHER)} | {"seen-1": seen}
    page = press(form(), "Save the slips", typed)
    assert "other players" in said(page)
    assert save(page, "take").status_code == 302


def test_an_evening_that_goes_by_manches_won_says_why_it_has_no_slips(owner_client, club):
    evening = run.start(club, end=End(Until.WINS, 2))
    run.draw(evening)
    page = owner_client.get(f"{evening.get_absolute_url()}rounds/1/slips/")
    assert "go by manches won" in page.text
    assert not boxes(page, 1)
    typed = {f"total-1-{side}": total for side, total in enumerate(OTHER)}
    assert "ranked by manches won" in said(owner_client.post(page.wsgi_request.path, typed))
    assert totals(evening) == [None, None]


@pytest.mark.parametrize("number", [0, 2, 10**22])
@pytest.mark.parametrize("page", ["slips", "print", "print-slips"])
def test_a_round_that_was_not_drawn_has_no_page(owner_client, evening, page, number):
    address = f"{evening.get_absolute_url()}rounds/{number}/{page}/"
    assert owner_client.get(address).status_code == 404


def test_saving_names_the_tables_that_still_have_no_result(form, owner_client):
    assert "Saved. Table 2 has no result yet." in owner_client.get(save(form(), t1=OTHER).url).text
    assert "The slips of round 1 are done." in owner_client.get(save(form(), t2=OTHER).url).text


@pytest.mark.parametrize(("answer", "kept"), [("take", None), ("leave", OTHER)])
def test_emptying_a_saved_slip_asks_before_it_is_taken_back(form, evening, answer, kept):
    save(form(), t1=OTHER)
    asked = save(form(), t1=("",) * 4, t2=OTHER)
    assert "That takes the slip back" in said(asked)
    assert totals(evening) == [OTHER, OTHER]
    assert save(asked, answer).status_code == 302
    assert totals(evening) == [kept, OTHER]
