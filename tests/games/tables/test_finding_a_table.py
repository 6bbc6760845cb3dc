"""From the evening's link to one's own match, round after round."""

import pytest

from games.ledger.writes import Write
from games.players.merging import merge
from tests import club_evenings as evenings
from tests.evenings import play, url
from tests.table_phones import at, code_of, redraw, scanned

FIRST = (("Anne", "Bruno"), ("Chloé", "Dirk"))
SECOND = (("Chloé", "Bruno"), ("Dirk", "Anne"))


@pytest.fixture
def evening(club):
    return evenings.start(club, evenings.NAMES[:5], table_size=2, planned_rounds=2)


def phone_of(evening, name):
    phone = scanned(evening)
    phone.post(at(evening, "evening-table"), {"player": evenings.ids(evening.club, [name])[0]})
    return phone


def ask(phone, evening, **query):
    return phone.get(at(evening, "evening-table"), query)


def test_the_name_is_asked_once_and_can_be_changed(client, club, evening):
    annes, chloes = evenings.seat(evening, *FIRST)
    page = at(evening, "evening-table")
    assert "Tap your name" in client.get(code_of(evening), follow=True).text

    for name, match in (("Anne", annes), ("Chloé", chloes)):
        assert "Tap your name" in client.get(f"{page}?names").text
        client.post(page, {"player": evenings.ids(club, [name])[0]})
        landed = client.get(code_of(evening), follow=True)
        assert landed.request["PATH_INFO"] == url("match", match)


def test_a_name_that_is_not_on_the_list_is_asked_again(club, evening):
    play(club, ("Wout", "Zoë"))
    for tapped in (evenings.ids(club, ["Wout"])[0], "x", ""):
        page = scanned(evening).post(at(evening, "evening-table"), {"player": tapped}, follow=True)
        assert "no longer on the list" in page.text


def test_the_name_lasts_to_the_next_evening_and_through_a_merge(club, evening):
    phone = phone_of(evening, "Anne")
    play(club, ("Annie", "Zoë"))
    anne, annie = (club.players.get(name=name) for name in ("Anne", "Annie"))
    merge(club, Write(), spelling=anne, into=annie)
    later = evenings.start(club, ["Annie", "Zoë"], table_size=2)
    [match] = evenings.draw(later)
    assert ask(scanned(later, phone), later).url == url("match", match)


def test_the_page_waits_for_the_draw_and_then_moves_on(evening):
    left, _ = evenings.seat(evening, *FIRST)
    phone = phone_of(evening, "Anne")
    evening.refresh_from_db()
    seen = {"after": left.uuid, "version": evening.version}
    assert "has not been drawn yet" in ask(phone, evening, after=left.uuid).text
    assert ask(phone, evening, **seen).status_code == 204

    _, second = evenings.seat(evening, *SECOND)

    assert ask(phone, evening, **seen)["Wippen-Go"] == url("match", second)
    assert ask(phone, evening, after=left.uuid).url == url("match", second)


def test_a_slow_table_keeps_its_match_and_a_paper_one_moves_on(evening):
    slow, _paper = evenings.seat(evening, *FIRST)
    evenings.play(slow, (7, 4))
    chloes, _ = evenings.seat(evening, *SECOND)
    assert ask(phone_of(evening, "Anne"), evening).url == url("match", slow)
    assert ask(phone_of(evening, "Chloé"), evening).url == url("match", chloes)


def test_a_replaced_table_says_so_and_leads_to_the_new_draw(evening):
    old, _ = evenings.seat(evening, *FIRST)
    redraw(evening)
    new = evenings.tables(evening)[0]
    phone = phone_of(evening, new.seats.first().player.name)

    page = phone.get(url("match", old)).text

    assert "drawn again" in page
    assert "Bring it back" not in page
    assert ask(phone, evening, after=old.uuid).url == url("match", new)


def test_it_says_why_there_is_no_table(evening):
    els = phone_of(evening, "Els")
    assert "first round has not been drawn" in ask(els, evening).text
    first, second = evenings.seat(evening, *FIRST)
    assert "You sit out round 1" in ask(els, evening).text

    evenings.arrive(evening, "Fien")
    fien = phone_of(evening, "Fien")
    assert "You have no seat in round 1" in ask(fien, evening).text
    evenings.leave(evening, "Els")
    assert "You are not on the list" in ask(els, evening).text

    evenings.slip(first, (30, 14))
    evenings.slip(second, (24, 20))
    evenings.close(evening)
    assert "Your place: 2 of" in ask(phone_of(evening, "Chloé"), evening).text
