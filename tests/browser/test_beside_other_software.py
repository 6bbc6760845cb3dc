"""Behind a proxy with ideas of its own, and beside the demo."""

from playwright.sync_api import expect

from tests.browser.table import save_points, settled, shows_totals
from tests.evenings import PASSWORD
from trials.installation import Installation


def test_forms_work_where_a_proxy_forbids_referrers(new_phone, live_server, club):
    def add_header(route):
        response = route.fetch()
        route.fulfill(
            response=response, headers=response.headers | {"referrer-policy": "no-referrer"}
        )

    page = new_phone(base_url=live_server.url)
    page.route("**/sign-in/", add_header, times=1)
    page.goto("/sign-in/")
    page.locator("[name=username]").fill("Olga")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page).to_have_url(club.get_absolute_url())


def test_the_demo_saves_with_cookies_of_its_own(new_phone, tmp_path):
    real = {"csrftoken": "a" * 32, "django_language": "nl", "messages": "x", "sessionid": "b" * 32}
    with Installation(tmp_path / "unused").serving("--demo") as demo:
        base = f"http://127.0.0.1:{demo.port}"
        page = new_phone(base_url=base)
        page.context.add_cookies([{"name": n, "value": v, "url": base} for n, v in real.items()])
        page.goto("/c/demo/players/new/")
        expect(page.locator("html")).to_have_attribute("lang", "en")
        page.locator("main [name=name]").fill("Quintina")
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text("Quintina")
        page.goto("/language/en/?next=/c/demo/matches/new/")
        page.get_by_label("Seat 1").fill("Quintina")
        page.get_by_label("Seat 2").fill("Xerxes")
        page.locator("#start").tap()
        save_points(page, 7, 4)
        settled(page)
        page.reload()
        shows_totals(page, 7, 4)
        cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert {name: value for name, value in cookies.items() if not name.startswith("demo-")} == real
