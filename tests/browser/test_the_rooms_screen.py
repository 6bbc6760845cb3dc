"""The room's screen on televisions: its letters, its pages, and its polls."""

from itertools import product
from math import hypot, radians, tan

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.hall.room_views import SECONDS_A_PAGE
from scoring.draw import Sides
from tests import club_evenings as run
from tests.browser.test_every_page import NAMES as LONG_NAMES
from tests.club_evenings import NAMES

# Sizes follow the height, so one screen of 16 by 9 stands for all.
SCREENS = [{"width": 1280, "height": 720}, {"width": 1024, "height": 768}]
SURNAMES = (
    *("Aerts", "Claes", "De Smet", "Dubois", "Fontaine", "Goossens", "Janssens", "Lambert"),
    *("Maes", "Peeters", "Van den Broeck", "Verhoeven", "Wouters"),
)
CROWD = [f"{first} {last}" for last, first in product(SURNAMES, NAMES)][:200]

# A television of 55 inches and 16 by 9, in millimetres. A picture of 4 by 3 is as high.
SCREEN_HEIGHT = 55 * 25.4 * 9 / hypot(16, 9)
# Half of normal sight, which is enough to drive, reads capitals of ten minutes of arc.
LEAST_CAPITAL = 10_000 * tan(radians(10 / 60))

IN_VIEW = """() => {
    const frame = document.querySelector(".window").getBoundingClientRect();
    const range = document.createRange();
    return [...document.querySelectorAll("#room li")].filter((line) => {
        range.selectNodeContents(line);
        const box = range.getBoundingClientRect();
        const fits = box.left >= frame.left && box.right <= frame.right;
        return fits && line.getBoundingClientRect().bottom <= frame.bottom + 1;
    }).map((line) => line.querySelector("span").textContent);
}"""
SMALLEST_CAPITAL = """() => {
    const ruler = document.createElement("canvas").getContext("2d");
    const parts = document.querySelectorAll("#room h1, #room li > :not(:empty)");
    return Math.min(...[...parts].map((part) => {
        const { fontSize, fontFamily } = getComputedStyle(part);
        ruler.font = `1000px ${fontFamily}`;
        return ruler.measureText("H").actualBoundingBoxAscent * parseFloat(fontSize) / 1000;
    })) / innerHeight;
}"""
OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
}"""


@pytest.fixture
def television(owners_phone, settings):
    """Its clock stands still until the test moves it."""
    settings.WIPPEN_URL = "https://wippen.example"

    def switch_on(evening, **options):
        page = owners_phone(viewport=SCREENS[0], **options)
        page.clock.install(time=0)
        page.clock.pause_at(10)
        page.goto(f"{evening.get_absolute_url()}room/")
        return page

    return switch_on


def turn(page):
    page.clock.fast_forward(1000 * SECONDS_A_PAGE)


def poll(page):
    with page.expect_response(lambda answer: "?version=" in answer.url):
        page.clock.run_for(1000)


def check_every_screen(page, everyone, screens=SCREENS):
    for screen in screens:
        page.set_viewport_size(screen)
        page.reload()
        assert page.evaluate(OVERFLOW) <= 0, screen
        assert page.evaluate(SMALLEST_CAPITAL) * SCREEN_HEIGHT >= LEAST_CAPITAL, screen
        first, seen = page.evaluate(IN_VIEW), []
        for _ in range(int(page.text_content("#page").partition("/")[2] or 1)):
            seen += page.evaluate(IN_VIEW)
            turn(page)
        assert sorted(seen) == sorted(everyone), screen
        assert page.evaluate(IN_VIEW) == first


@pytest.mark.parametrize(
    ("names", "screens"),
    [(NAMES[:6], SCREENS), (LONG_NAMES, SCREENS), (CROWD, SCREENS[:1])],
    ids=["six", "long", "200"],
)
def test_everyone_is_shown_once_whole_and_large_enough_for_ten_metres(
    television, club, names, screens
):
    evening = run.start(club, names, planned_rounds=1)
    table = run.draw(evening)[0]
    page = television(evening, locale="fr")
    check_every_screen(page, names, screens)
    run.slip(table, [121] * table.seats.count())
    check_every_screen(page, names, screens)


def test_so_are_fixed_pairs_with_the_longest_names(television, club):
    pairs = list(zip(LONG_NAMES[::2], LONG_NAMES[1::2], strict=True))
    evening = run.start(club, LONG_NAMES, sides=Sides.FIXED_PAIRS, pairs=pairs, by_wins=True)
    run.slip(*run.draw(evening), (25, 19))
    check_every_screen(television(evening), [" + ".join(pair) for pair in pairs])


def test_a_save_shows_at_the_next_poll_and_the_paging_keeps_its_place(television, club):
    evening = run.start(club, CROWD[:80], planned_rounds=1)
    one, other, *_ = run.draw(evening)
    page = television(evening)
    turn(page)
    expect(page.locator("#page")).to_contain_text("2 /")
    run.play(one, (5, 3, 2, 1))
    poll(page)
    expect(page.locator("h1")).to_contain_text("Provisional standing")
    expect(page.locator("#page")).to_contain_text("1 /")
    turn(page)
    run.play(other, (8, 1, 1, 1))
    poll(page)
    expect(page.locator("#room li b").first).to_have_text("8")
    expect(page.locator("#page")).to_contain_text("2 /")
    page.clock.fast_forward(1000 * (SECONDS_A_PAGE - 1))
    expect(page.locator("#page")).to_contain_text("3 /")


def test_it_stays_awake_and_says_when_it_has_lost_touch(owners_phone, club):
    evening = run.start(club)
    run.draw(evening)
    page = owners_phone(viewport=SCREENS[0], service_workers="block")
    page.add_init_script("navigator.wakeLock.request = async (kind) => (window.held = kind)")
    page.goto(f"{evening.get_absolute_url()}room/")
    assert page.evaluate("window.held") == "screen"
    assert Axe().run(page).response["violations"] == []
    page.route("**/room/?version=*", lambda route: route.abort())
    expect(page.locator("#lost")).to_be_visible()
    page.unroute_all()
    expect(page.locator("#lost")).to_be_hidden()


def test_without_a_script_it_refreshes_itself(owners_phone, club):
    evening = run.start(club)
    table = run.draw(evening)[0]
    page = owners_phone(viewport=SCREENS[1], java_script_enabled=False)
    page.goto(f"{evening.get_absolute_url()}room/")
    page.wait_for_url("**/?plain")
    run.play(table, (5, 3, 2, 1))
    expect(page.locator("h1")).to_contain_text("Provisional standing")
