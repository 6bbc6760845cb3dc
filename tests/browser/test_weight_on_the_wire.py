"""A first visit to the real `wippen serve`, with its service worker, weighed between the two."""

import re

from playwright.sync_api import expect

from tests.browser.front import front_of
from tests.browser.table import Thumb, all_sent, kept_for_offline, save_points, seat
from tests.browser.test_every_page import HEAVIEST, NAMES
from tests.evenings import PASSWORD
from trials.installation import Installation


def test_a_first_visit_is_at_most_100_kb_with_all_that_it_fetches_ahead(new_phone, tmp_path):
    with Installation(tmp_path / "data").serving() as server:
        owner = new_phone()
        owner.goto(re.search(r"http://\S+/setup/\S+", server.banner)[0])
        for name, text in {"username": "Olga", "password": PASSWORD, "name": "Kroon"}.items():
            owner.locator(f"[name={name}]").fill(text)
        Thumb(owner).press("Set up Wippen")
        Thumb(owner).tap('main a[href$="/new/"] >> nth=0')
        seat(owner, *NAMES)
        Thumb(owner).press("Start")
        save_points(owner, 2, 2, 2, 2, 2, 1)
        all_sent(owner)
        match = owner.evaluate("location.pathname")
        cookies = [each | {"domain": "localhost"} for each in owner.context.cookies()]
        owner.close()

        weights = {}
        for address, kept in ((match, "/c/kroon/"), ("/play/", "/play/")):
            with front_of(server.port) as front:
                page = new_phone(base_url=front.url, locale="fr")
                page.context.add_cookies(cookies)
                page.goto(address, wait_until="networkidle")
                kept_for_offline(page, kept)
                weights[address] = sum(size for _, size in front.answers)
                print(*(f"{size:6} {asked}" for asked, size in front.answers), sep="\n")
                expect(page.locator("#points, #seating")).to_be_visible()
                page.close()
    print(weights)
    assert all(HEAVIEST / 4 < weight <= HEAVIEST for weight in weights.values()), weights
