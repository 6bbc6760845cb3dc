"""The preview on a phone: the grid of roles, likely doubles and changes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.whole_words import spoilt_words
from tests.doubles import D, E, F, imported, shown

FIRST = f"date,Rita,Jef,Els,Mia|{D},7,4,,1|{E},6,,5,2"
LATER = f"date,Rita,Jef Vandenberghe,Els,Mia|{D},7,4,,1|{E},6,,5,2|{E},3,,8,1|{F},2,3,6,2"


def preview(page, sheet):
    page.goto("/c/kroon/import/")
    page.locator("textarea").fill(sheet.replace("|", "\n"))
    page.get_by_role("button", name="Preview").click()


def test_a_role_and_a_change_are_chosen_without_javascript(owners_phone, club):
    page = owners_phone(java_script_enabled=False)
    preview(page, FIRST)
    page.get_by_label("What column Mia holds").select_option(label="Left out")
    page.get_by_role("button", name="Read it again").click()
    page.get_by_role("link", name="Nederlands").click()
    expect(page.get_by_label("Wat kolom Mia bevat")).to_have_value("left-out")
    page.get_by_role("link", name="English").click()
    page.get_by_role("button", name="Import 2 matches").click()
    preview(page, LATER)
    expect(page.get_by_text("“Mia”: Left out")).to_be_visible()
    expect(page.get_by_text("1 likely double is left out.")).to_be_visible()
    page.get_by_label("Did you mean Jef?").select_option(label="The club's Jef")
    page.get_by_label("Take the file’s").check()
    page.get_by_role("button", name="Import 1 match").click()
    expect(page.get_by_text("Changed 1 match.")).to_be_visible()
    assert shown(club) == [
        f"{D} Rita 7, Jef 4",
        f"{E} Rita 6 3, Els 5 8",
        f"{F} Rita 2, Jef 3, Els 6",
    ]


@pytest.mark.parametrize(("language", "scheme"), [("Français", "light"), ("Nederlands", "dark")])
def test_the_preview_fits_a_phone_and_keeps_unsent_choices(owners_phone, club, language, scheme):
    imported(club, FIRST, ignore=("Mia",))
    page = owners_phone(color_scheme=scheme)
    preview(page, LATER)
    page.get_by_label("What column Mia holds").select_option("left-out")
    page.get_by_role("button", name="Read it again").click()
    page.wait_for_url("**left-out#reading")
    page.get_by_label("Take the file’s").check()
    page.reload()
    expect(page.get_by_label("Take the file’s")).to_be_checked()
    page.get_by_label("What column Els holds").select_option("scores")
    page.get_by_role("link", name=language).click()
    expect(page.locator("[name='column:::Mia']")).to_have_value("left-out")
    expect(page.locator("[name='column:::Els']")).to_have_value("scores")
    expect(page.locator("[value=take]")).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator(".sheet-top").evaluate("grid => grid.scrollWidth > grid.clientWidth")
    assert "--" not in page.locator("main").inner_text()
    assert [found["id"] for found in Axe().run(page).response["violations"]] == []
    # The grid slides, so its words may lie across its edge.
    page.locator(".sheet-top").evaluate("grid => grid.remove()")
    assert spoilt_words(page) == []
