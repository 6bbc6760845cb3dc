"""Leads a page through the screens that only the script draws, in any language."""

from itertools import chain

from playwright.sync_api import expect

from games.ledger.writes import Write
from games.play import matches
from tests.browser.table import Thumb, all_sent, save_points, type_points
from tests.evenings import add_manche, play, url

AS_IT_WAS = """() => {
    document.documentElement.style.fontSize = "";
    document.querySelector(".menu").open = false;
}"""


def drawn_screens(page, club, names):
    """Yields each screen's name once it shows. The caller may open its folds and enlarge it."""
    for screen, landmark in chain(_without_a_club(page, names), _in_a_club(page, club, names)):
        expect(page.locator(landmark).first).to_be_visible()
        yield screen
        page.evaluate(AS_IT_WAS)


def _without_a_club(page, names):
    thumb = Thumb(page)
    page.goto("/play/")
    thumb.tap("#start")
    yield "/play/, seating with a problem", "#seating [role=alert]"
    for seat, name in enumerate(names[:4]):
        page.locator("[name=player]").nth(seat).fill(name)
    yield "/play/, seating", "#partners"
    thumb.tap("#start")
    thumb.give(most_cards=0, most_suit=1, owner_AS=2, rest=3)
    yield "/play/, a count", "#count .preview b"
    thumb.save()
    thumb.tap("#tab-moves")
    thumb.open_table(["5C", "KD", "2S", "9H"])
    thumb.tap('#played [value="2D"]')
    yield "/play/, listed moves", "#tapped .listed button"
    thumb.tap("#do-finish")
    thumb.tap("[data-do=share]")
    yield "/play/, finished and shared", "#message"
    thumb.tap('a[href="#games"]')
    yield "/play/, the list", "#wins"
    thumb.tap('a[href="#keep"]')
    page.locator("#keep, [data-club]").first.wait_for()
    if page.locator("[data-club]").count():
        yield "/play/, which club", "[data-club]"
        thumb.tap("[data-club] >> nth=0")
    yield "/play/, keep in a club", "#keep"


def _in_a_club(page, club, names):
    thumb, match = Thumb(page), play(club, names[:3])
    page.goto(url("match", match))
    page.context.set_offline(True)
    save_points(page, 7, 3, 1)
    save_points(page, 1, 3, 7)
    yield "the waiting list", "#waiting li"
    thumb.tap("[data-do=changePlayers]")
    yield "change players", "#seating"
    page.go_back()
    add_manche(match, (4, 4, 3))
    page.context.set_offline(False)
    yield "a clash", ".versions"
    thumb.tap("[data-choice=keep]")
    all_sent(page)
    type_points(page, 5, 5, 1)
    matches.finish(club, Write(), match=match)
    yield "an entry left over", "#left-over"
    thumb.tap("[data-do=sendLeftOver]")
    yield "after the end", "[data-choice=add]"
