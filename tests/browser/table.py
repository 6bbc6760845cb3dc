"""Scoring on the match page as a player does, with a count of the taps."""

from dataclasses import replace

from playwright.sync_api import expect

from games.corrections.details import Details, change_details
from games.ledger.writes import Write
from scoring.entries import Action
from tests.browser.conftest import PLAIN_HOST
from tests.evenings import state_of

# Corners may be round, so the middle of each edge stands for it.
IS_IN_VIEW = """(element) => {
    const target = element.closest("label") ?? element;
    return [...target.getClientRects()].every(({ left, right, top, bottom }) => {
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const points = [[x, y], [x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]];
        return points.every((point) => target.contains(document.elementFromPoint(...point)));
    }) && target.getClientRects().length > 0;
}"""
# A test is quicker than any thumb, and two of its taps on one spot would be a double tap.
# A click on nothing in between tells the page otherwise.
APPROACH = f"""(element) => {{
    if (!element.isConnected) return "redrawn";
    document.getElementById("live")?.dispatchEvent(new MouseEvent("click"));
    if (({IS_IN_VIEW})(element)) return null;
    element.scrollIntoView({{ block: "center" }});
    return element.outerHTML.slice(0, 100);
}}"""


class Thumb:
    """A target that is not wholly in view and uncovered costs a scroll, which counts as a tap."""

    def __init__(self, page):
        self.page, self.taps, self.scrolls = page, 0, []

    def reach(self, target):
        while (scrolled_to := target.evaluate(APPROACH)) == "redrawn":
            pass
        if scrolled_to:
            self.taps += 1
            self.scrolls.append(scrolled_to)
        self.taps += 1
        target.tap()

    def tap(self, selector):
        self.reach(self.page.locator(selector).locator("visible=true"))

    def press(self, name, role="button"):
        self.reach(self.page.get_by_role(role, name=name, exact=True))

    def give(self, **sides):
        """Taps tokens of the count, as in `give(most_cards=0, owner_AS=1, rest=1)`."""
        for row, side in sides.items():
            self.tap(f'#count [name="{row.replace("_", "-")}"][value="{side}"]')

    def save(self):
        self.tap(".save button:not(.without-script)")

    def open_table(self, cards):
        for card in cards:
            self.tap(f'#opening [value="{getattr(card, "code", card)}"]')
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

    def trail(self, *codes):
        for code in codes:
            self.tap(f'#played [value="{code}"]')
            self.tap("#tapped [value=trail]")


def settled(page):
    expect(page.locator("#live")).to_have_attribute("data-queue", "")


def until(page, condition):
    """Playwright's own waiting needs `eval`, which the security policy forbids."""
    waiting = f"""async () => {{
        for (let tries = 0; tries < 600; tries++) {{
            if (await ({condition})) return true;
            await new Promise((resolve) => setTimeout(resolve, 25));
        }}
    }}"""
    assert page.evaluate(waiting), condition


def all_sent(page):
    """The saves of every match of a club, and not only those of the one that is shown."""
    until(
        page,
        """!Object.entries(localStorage).some(([name, save]) =>
            /^wippen:(queued|save):/.test(name) && JSON.parse(save).match.startsWith("/c/"))""",
    )


def kept_for_offline(page, address):
    until(page, f"navigator.serviceWorker.ready.then(() => caches.match('{address}'))")


def lose_answers(page):
    def arrive_unanswered(route):
        address = route.request.url.replace(PLAIN_HOST, "localhost")
        host = route.request.url.split("/")[2]
        route.fetch(url=address, headers=route.request.all_headers() | {"host": host})
        route.abort()

    page.route("**/save/", arrive_unanswered)


def waiting(page):
    return page.locator("#waiting li").locator("visible=true")


def seat(page, *names):
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Seat {number}").fill(name)


def lands(page, *totals):
    """The phone shows its totals at once, so they alone do not say that the server has them."""
    shows_totals(page, *totals)
    settled(page)
    shows_totals(page, *totals)


def shows_totals(page, *totals):
    expect(page.locator(".totals b")).to_have_text([str(t) for t in totals])


def type_points(page, *points):
    page.locator("#tab-points").tap()
    for side, score in enumerate(points):
        page.locator(f"[name=points-{side}]").fill(str(score))


def save_points(page, *points):
    type_points(page, *points)
    Thumb(page).save()


def change_rules(match, rules):
    """As someone else would, on the page of details."""
    state = state_of(match)
    change_details(
        match.club,
        Write(),
        match=match,
        version=state.details_version,
        details=replace(Details.of(state), rules=rules),
        is_seen=lambda *_: True,
    )


def stored_points(match):
    return [score and score.points for score in state_of(match).outcome.scores]
