from playwright.sync_api import expect

from games.models import Link
from tests.evenings import PASSWORD


def test_an_invitation_makes_a_member_and_is_never_a_referrer(phone, new_phone, club):
    phone.goto("/c/kroon/members/")
    phone.get_by_role("button", name="Make an invitation").click()
    guest, referrers = new_phone(color_scheme="dark"), []
    guest.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
    guest.goto(phone.locator(".address").inner_text())
    guest.get_by_label("Your name").fill("Piet")
    guest.get_by_label("Password").fill(PASSWORD)
    guest.get_by_role("button", name="Become a member").click()
    expect(guest.get_by_text("You are a member of De Kroon.")).to_be_visible()
    assert "localhost" in " ".join(referrers)
    assert Link.objects.get().secret not in " ".join(referrers)


def test_signing_in_and_out_without_javascript(new_phone, live_server, club):
    page = new_phone(base_url=live_server.url, java_script_enabled=False)
    page.goto("/account/")
    page.get_by_label("Your name").fill("olga")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Wippen")).to_be_visible()
    assert page.goto("/c/kroon/").status == 404
