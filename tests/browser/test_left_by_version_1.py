"""What the pages of version 1 left in a phone's storage still shows, and lands once."""

import json
import time

import pytest
from playwright.sync_api import expect

from games.models import Match
from tests.browser.table import Thumb, all_sent, lands, shows_totals, stored_points, waiting
from tests.evenings import add_manche, play, state_of, url

A, B, C = (letter * 32 for letter in "abc")
NUMBERS = ["cards-0", "cards-1", "suit-0", "suit-1", "wips-0", "wips-1"]
COUNT = [["most-cards", "0"], ["rest", "1"], *([name, ""] for name in NUMBERS)]
COUNT_SAYS = "Most cards: Anne · The rest to: Bruno"


class Storage:
    """The entries of that version's `queue.js` and `drafts.js`, for one match."""

    def __init__(self, match):
        state = state_of(match)
        self.match, self.head, self.lineup = url("match", match), state.head, state.lineup
        self.entries = {}

    def save(self, key, fields, says, **more):
        save = {"key": key, "order": len(self.entries) + 1, "match": self.match}
        self.entries[f"wippen:save:{key}"] = save | {"fields": fields, "says": says} | more
        return [*fields, ["key", key]]

    def enter(self, key, form, after, fields, says, **more):
        start = [["form", form], ["after", after], ["lineup", self.lineup]]
        return self.save(key, start + fields, says, head=key, **more)

    def points(self, key, after, anne, bruno, **more):
        fields = [["points-0", str(anne)], ["points-1", str(bruno)]]
        return self.enter(key, "points", after, fields, f"Anne {anne}, Bruno {bruno}", **more)

    def draft(self, form, values, **origin):
        draft = origin | {"values": values, "at": int(time.time() * 1000) + len(self.entries)}
        self.entries[f"wippen:draft:{self.match}:{form}"] = draft


@pytest.fixture
def match(club):
    return play(club, manches=[(7, 4)])


@pytest.fixture
def left(match):
    return Storage(match)


@pytest.fixture
def upgraded(owners_phone, left):
    """Opens an address on the phone that holds `left`. No save gets through until `send`."""

    def open_page(address=None):
        page = owners_phone(plain=True)
        page.goto("/rules/")
        texts = {name: json.dumps(value) for name, value in left.entries.items()}
        page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
        page.route("**/save/", lambda route: route.abort())
        page.goto(address or left.match)
        return page

    return open_page


def send(page):
    page.unroute_all(behavior="wait")
    page.evaluate("dispatchEvent(new Event('online'))")
    all_sent(page)


def arrive(client, left, fields):
    answer = client.post(f"{left.match}save/", dict(fields), headers={"Wippen-Queue": "none"})
    assert answer["Wippen-Outcome"] == "saved"


@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_count_that_waited_shows_its_points_and_lands_once(
    upgraded, left, match, owner_client, has_arrived
):
    count = left.enter(A, "count", left.head, COUNT, COUNT_SAYS, tried=True)
    left.points(B, A, 3, 8)
    if has_arrived:
        arrive(owner_client, left, count)
    page = upgraded()
    expect(waiting(page)).to_have_text([COUNT_SAYS, "Anne 3, Bruno 8"])
    shows_totals(page, 7 + 2 + 3, 4 + 9 + 8)
    send(page)
    shows_totals(page, 12, 21)
    assert stored_points(match) == [(7, 4), (2, 9), (3, 8)]


def test_any_page_sends_what_waited(upgraded, left, match, club):
    left.points(A, left.head, 3, 8, tried=True)
    page = upgraded(club.get_absolute_url())
    expect(page.locator("#unsent")).to_be_visible()
    send(page)
    assert stored_points(match) == [(7, 4), (3, 8)]


@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_rematch_takes_the_saves_and_the_draft_behind_it(
    upgraded, left, match, owner_client, has_arrived
):
    rematch = left.save(A, [["form", "rematch"], ["seen", ""]], "Rematch", head=A, tried=True)
    left.points(B, A, 3, 8)
    left.draft("points", {"points-0": ["6"], "points-1": ["5"]}, after=B, lineup=left.lineup)
    if has_arrived:
        arrive(owner_client, left, rematch)
    page = upgraded()
    expect(page.locator("#now")).to_have_text("Anne wins")
    Thumb(page).press("Go to the next match")
    shows_totals(page, 3, 8)
    send(page)
    Thumb(page).save()
    lands(page, 9, 13)
    assert [(each.status, stored_points(each)) for each in Match.objects.order_by("pk")] == [
        ("finished", [(7, 4)]),
        ("playing", [(3, 8), (6, 5)]),
    ]


@pytest.mark.parametrize("has_arrived", [False, True])
def test_the_undo_of_a_tried_save_holds(upgraded, left, match, owner_client, has_arrived):
    slip = left.points(A, left.head, 1, 10, tried=True)
    left.save(B, [["form", "undo"], ["target", A]], "Undo: Anne 1, Bruno 10", head=left.head)
    left.points(C, left.head, 3, 8)
    if has_arrived:
        arrive(owner_client, left, slip)
    page = upgraded()
    shows_totals(page, 10, 12)
    send(page)
    shows_totals(page, 10, 12)
    assert stored_points(match) == [(7, 4), (3, 8)]


def test_typed_moves_wait_for_the_server_to_read_them(upgraded, left, match):
    lines = ["table: 5C KD 2S 9H", "KS x KD"]
    left.enter(A, "typed", left.head, [["text", lines[0]]], lines[0], tried=True)
    left.enter(B, "typed", A, [["text", lines[1]]], lines[1])
    left.draft("typed", {"text": ["4C"]}, after=B, lineup=left.lineup)
    left.draft("tab", {"way": "moves"})
    page = upgraded()
    expect(waiting(page)).to_have_text(lines)
    expect(page.locator("#text")).to_have_value("4C")
    send(page)
    Thumb(page).save()
    all_sent(page)
    assert [move.card.code for move in state_of(match).open_log.moves] == ["KS", "4C"]


def test_drafts_come_back_and_know_what_they_followed(upgraded, left, match):
    origin = {"after": left.head, "lineup": left.lineup}
    left.draft("points", {"points-0": ["6"]}, **origin)
    left.draft("count", {"most-cards": ["0"], "rest": ["1"], "wips-0": ["1"]}, **origin)
    left.draft("tab", {"way": "count"})
    add_manche(match, (3, 8))
    page = upgraded()
    page.reload()
    expect(page.locator("#count .preview b")).to_have_text(["3", "9"])
    expect(page.locator("#overtaken")).to_be_visible()
    thumb = Thumb(page)
    thumb.press("Points", role="link")
    expect(page.locator("[name=points-0]")).to_have_value("6")
    thumb.press("Count", role="link")
    send(page)
    thumb.save()
    thumb.press("Keep both: mine comes next")
    lands(page, 13, 21)
    assert stored_points(match) == [(7, 4), (3, 8), (3, 9)]
