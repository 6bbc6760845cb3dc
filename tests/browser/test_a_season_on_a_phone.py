import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests import club_evenings
from tests.browser.whole_words import spoilt_words
from tests.games.standings.reader import CLUB, one_table, winter


def test_an_owner_ranks_a_season_by_places_and_opens_a_figure(club, phone):
    one_table(club, 1, (40, 4))
    one_table(club, 8, (20, 24))
    one_table(club, 15, (20, 24))
    phone.goto(f"{CLUB}seasons/{winter(club).pk}/")
    expect(phone.get_by_label("Points for coming")).to_be_hidden()
    phone.get_by_label("evenings: the sum").tap()
    expect(phone.get_by_label("Least number of matches")).to_be_hidden()
    phone.get_by_label("points for the place", exact=True).tap()
    phone.get_by_label("Points for the places").fill("3, 1")
    phone.get_by_label("Number of best evenings").fill("2")
    phone.get_by_role("button", name="Save").tap()
    expect(phone.get_by_role("alert")).to_contain_text("Bruno would get the title")
    phone.get_by_role("button", name="Save anyway").tap()
    phone.get_by_role("link", name="The season's table").tap()
    phone.get_by_role("row", name="Bruno").get_by_role("link", name="1 dropped").tap()
    expect(phone.locator(":target")).to_contain_text("1 Feb 2024")
    expect(phone.locator(":target")).to_be_in_viewport()


@pytest.mark.parametrize("by_evenings", [True, False])
def test_forty_players_fit_a_phone_and_one_sheet_of_paper(club, owners_phone, by_evenings):
    names = [f"{name} {family}" for family in "ABC" for name in club_evenings.NAMES][:39]
    names.append("Marie-Christine Van den Broeck-Vandenberghe de Saint-Hubert")
    for day in range(10):
        one_table(club, 1 + day, (17, 13, 9, 5), names=names[4 * day : 4 * day + 4])
    one_table(club, 20, (20, 15, 9), names=names[:3])
    settings = {"best": 1, "for_coming": 2, "least_evenings": 2, "least_matches": 2}
    season = winter(club, by_evenings=by_evenings, **settings)
    page = owners_phone(locale="fr")
    for address in ("table/", "print/"):
        page.goto(f"{CLUB}seasons/{season.pk}/{address}")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert not spoilt_words(page, names)
        assert not Axe().run(page).response["violations"]
        page.emulate_media(media="print")
        expect(page.locator("tbody th[scope=row]:visible")).to_have_count(40)
        expect(page.locator("thead a:visible")).to_have_count(0)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
        page.emulate_media(media="screen")
