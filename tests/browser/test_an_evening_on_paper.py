"""The printouts as Chromium prints them, and the message for the group chat."""

import re
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.corrections.totals import with_totals
from games.hall.slips import tables_of
from games.ledger.saving import save_all
from games.ledger.writes import Write, locked
from games.models import Revision
from scoring.draw import Sides
from scoring.rules import End, Until
from tests import club_evenings as run
from tests.browser.table import Thumb
from tests.club_evenings import NAMES

LONG = [
    f"{first} {last} Van den Broeck-Vandenberghe de Saint-Hubert"[:60].strip()
    for last, first in product(("Aerts", "Claes", "Maes"), NAMES)
][:40]
WIDE = (101, 99, 97, 95, 93, 91)
PAIRS = list(zip(LONG[::2], LONG[1::2], strict=True))
PAPERS = ("A4", "Letter")
# Of A4, inside its margins.
PRINTED_WIDTH = {"width": round(186 / 25.4 * 96), "height": 1000}

CUT_OFF = """() => [...document.querySelectorAll(".result :is(td, tbody span)")]
    .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 2)
    .map((one) => one.textContent)"""


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def play_out(evening, rounds):
    """Everyone stays seated, since planning many rounds takes seconds."""
    club, tables = evening.club, run.draw(evening)
    lineups = [[seat.player.name for seat in t.seats.order_by("position")] for t in tables]
    for number in range(1, rounds + 1):
        if number > 1:
            run.seat(evening, *lineups)
        changes = [
            (
                one,
                with_totals(one.state, WIDE[: len(one.state.seating.sides)]),
                Revision.Action.TOTALS,
            )
            for one in tables_of(club, evening, number).values()
        ]
        with locked(club):
            save_all(club, Write(), changes)


@pytest.mark.parametrize(
    ("names", "rounds", "terms"),
    [
        (LONG, 12, {"table_size": 6}),
        ([name[:21].strip() for name in LONG[:24]], 5, {"table_size": 5}),
        ([name[:58].strip().upper() for name in LONG], 3, {"table_size": 6}),
        (LONG, 3, {"sides": Sides.FIXED_PAIRS, "pairs": PAIRS}),
    ],
)
def test_a_result_takes_one_page_with_nothing_cut_off(owners_phone, club, names, rounds, terms):
    club.name, club.simulated = LONG[0], True
    club.save()
    evening = run.start(club, names, title=LONG[1], planned_rounds=1, **terms)
    play_out(evening, rounds)
    page = owners_phone(locale="fr", viewport=PRINTED_WIDTH)
    page.goto(f"{evening.get_absolute_url()}print/")
    assert [pages(page, paper) for paper in PAPERS] == [1, 1]
    page.emulate_media(media="print")
    assert page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize(("manches", "sheets"), [(4, 2), (16, 5), (100, 5)])
def test_slips_share_a_page_but_none_is_split(phone, club, manches, sheets):
    """Ten slips of 16 lines would flow over four pages, if any could be split."""
    evening = run.start(
        club, [f"Jef {n}" for n in range(40)], end=End(Until.MANCHES, manches), planned_rounds=1
    )
    run.draw(evening)
    phone.goto(f"{evening.get_absolute_url()}rounds/1/print-slips/")
    assert [pages(phone, paper) for paper in PAPERS] == [sheets, sheets]


def test_each_is_one_tap_from_the_evening_and_passes_axe(phone, club):
    evening = run.start(club, NAMES[:14])
    run.slip(run.draw(evening)[0], (20, 12, 8, 4))
    for address in ("rounds/1/print/", "rounds/1/print-slips/", "print/"):
        phone.goto(evening.get_absolute_url())
        phone.tap(f'a[href="{evening.get_absolute_url()}{address}"]')
        phone.wait_for_url(f"**/{address}")
        assert Axe().run(phone).response["violations"] == []
        assert [pages(phone, paper) for paper in PAPERS] == [1, 1]
        phone.evaluate("() => { window.print = () => (window.printed = true) }")
        thumb = Thumb(phone)
        thumb.press("Print")
        assert (thumb.taps, phone.evaluate("window.printed")) == (1, True)


def test_the_message_is_copied_or_shared_as_text(owners_phone, club):
    evening = run.start(club, NAMES)
    play_out(evening, 1)
    page = owners_phone(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async (what) => (window.shared = what)")
    page.goto(f"{evening.get_absolute_url()}message/")
    assert Axe().run(page).response["violations"] == []
    text, thumb = page.input_value("#result"), Thumb(page)
    thumb.press("Copy")
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == text
    thumb.press("Share")
    assert (thumb.taps, page.evaluate("window.shared")) == (2, {"text": text})
