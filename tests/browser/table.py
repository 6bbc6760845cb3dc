"""Scoring on the match page as a player does, with a count of the taps."""

from playwright.sync_api import expect

from scoring.entries import Action
from tests.evenings import state_of


class Thumb:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        self.taps += 1
        self.page.locator(selector).locator("visible=true").tap()

    def press(self, name, role="button"):
        self.taps += 1
        self.page.get_by_role(role, name=name, exact=True).tap()

    def give(self, **sides):
        """Taps rows of the count, as in `give(most_cards=0, owner_AS=1, rest=1)`."""
        for row, side in sides.items():
            self.tap(f'#count [name="{row.replace("_", "-")}"][value="{side}"]')

    def save(self):
        self.tap(".save button:not(.without-script)")

    def open_table(self, cards):
        for card in cards:
            self.tap(f'#opening [value="{card.code}"]')
        expect(self.page.locator("#tapped")).to_be_visible()

    def move(self, move):
        self.tap(f'#played [value="{move.card.code}"]')
        targets = " ".join(map(str, move.targets))
        play = {
            Action.TRAIL: "trail",
            Action.CAPTURE: f"x {targets}",
            Action.BUILD: f"+ {targets} = {move.total}",
        }
        self.tap(f'#tapped [name=play][value="{play[move.action]}"]')
        settled(self.page)


def settled(page):
    expect(page.locator("#live")).to_have_attribute("data-queue", "")


def shows_totals(page, *totals):
    expect(page.locator(".totals b")).to_have_text([str(t) for t in totals])


def type_points(page, *points):
    page.locator("#tab-points").tap()
    for side, score in enumerate(points):
        page.locator(f"[name=points-{side}]").fill(str(score))


def save_points(page, *points):
    type_points(page, *points)
    Thumb(page).save()


def stored_points(match):
    return [score and score.points for score in state_of(match).outcome.scores]
