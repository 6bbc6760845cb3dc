from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def test_the_result_is_in_view_after_each_tap_and_a_draft_survives(new_phone, live_server):
    page = new_phone(base_url=live_server.url)
    page.goto("/score/")
    box = page.get_by_label("The record")
    box.fill("players: Anne, Bruno\npoints Anne: 5")
    page.reload()
    expect(box).to_have_value("players: Anne, Bruno\npoints Anne: 5")

    page.get_by_role("link", name="An illegal move").tap()
    expect(page.get_by_text("cannot take the build of 7")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Line 8").tap()
    page.keyboard.insert_text("9♣ x 9♥")
    mended = box.input_value()
    assert mended.endswith("Anne: 4♥\n9♣ x 9♥\n")
    page.reload()
    expect(box).to_have_value(mended)

    page.get_by_role("button", name="Check and score").tap()
    expect(page.get_by_role("heading", name="1 warning")).to_be_in_viewport(ratio=1)
    box.fill("players: Anne, Bruno\npoints Anne: 5\npoints Bruno: 6")
    page.get_by_role("button", name="Check and score").tap()
    expect(page.get_by_text("Winner: Bruno")).to_be_in_viewport(ratio=1)

    page.get_by_role("link", name="An illegal move").tap()
    expect(page.get_by_role("heading", name="1 error")).to_be_in_viewport(ratio=1)
    assert "9♣ x 5♣" in box.input_value()


def test_a_question_is_two_taps_away_on_a_page_that_anyone_can_read(new_phone, live_server):
    page = new_phone(base_url=live_server.url, color_scheme="dark")
    page.goto("/rules/")
    page.get_by_text("Settle an argument").tap()
    page.locator(".index").get_by_text("Is taking a lone build a wip?").tap()
    expect(page.get_by_text("No wip", exact=True)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    violations = Axe().run(page).response["violations"]
    assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
