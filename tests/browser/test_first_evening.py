"""From an empty data folder to the leaderboard, through the real `wippen serve`."""

import random
import re

from playwright.sync_api import expect

from scoring.entries import Manche
from scoring.judge import judge_manche
from scoring.notation import write_entry
from scoring.rules import CLASSIC
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.browser.table import Thumb, save_points, shows_totals
from tests.evenings import PASSWORD
from trials.installation import Installation


def test_a_new_site_scores_a_match_in_all_four_ways(new_phone, tmp_path):
    with Installation(tmp_path / "data").serving() as server:
        page = new_phone()
        thumb = Thumb(page)
        page.goto(re.search(r"http://\S+/setup/\S+", server.banner)[0])
        page.locator("[name=username]").fill("Olga")
        page.locator("[name=password]").fill(PASSWORD)
        page.locator("[name=name]").fill("Café De Kroon")
        thumb.press("Set up Wippen")

        thumb.tap('main a[href$="/new/"] >> nth=0')
        page.get_by_label("Seat 1").fill("Anne")
        page.get_by_label("Seat 2").fill("Bruno")
        thumb.press("Start")

        thumb.give(most_cards=0, most_suit=0, owner_10D=0, owner_AS=0, rest=1)
        thumb.save()
        shows_totals(page, 7, 4)

        thumb.press("Piles", role="link")
        for code in ("AS", "AH", "2H", "2C"):
            thumb.tap(f'#piles [value="{code}"]')
        thumb.save()
        shows_totals(page, 10, 12)

        save_points(page, 20, 0)
        shows_totals(page, 30, 12)

        thumb.press("Moves", role="link")
        thumb.tap("#typing summary")
        page.locator("#text").fill("table: 5♣ 4♦ 3♠ K♥\n7♦ x 4♦ 3♠")
        thumb.save()
        expect(page.get_by_role("alert")).to_contain_text("Line 2: Move 1, Bruno: 7♦")
        expect(page.locator("#text")).to_have_value("table: 5♣ 4♦ 3♠ K♥\n7♦ x 4♦ 3♠")
        seating = Seating.singles(2)
        manche = Manche(0, simulate_log(random.Random(1), 0, seating, CLASSIC))
        page.locator("#text").fill(write_entry(manche, ("Anne", "Bruno"), seating, CLASSIC))
        thumb.save()
        anne, bruno = judge_manche(manche, seating, CLASSIC).score.points
        shows_totals(page, 30 + anne, 12 + bruno)

        thumb.press("Finish")
        expect(page.locator("#now")).to_have_text("Anne wins")
        thumb.press("See the leaderboard", role="link")
        expect(page.locator('main a[href*="/players/"]').first).to_contain_text("Anne")
    assert "Traceback" not in server.log.read_text()
