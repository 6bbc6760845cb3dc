"""An evening through the real `wippen serve`, which is stopped half-way and started again."""

import re

from tests.evenings import PASSWORD
from trials.installation import Installation

STORED = """
from games.ledger.loading import load
for match in Match.objects.order_by("sequence"):
    state = load(match).state
    points = [score and score.points for score in state.outcome.scores]
    moves = len(state.open_log.moves) if state.open_log else 0
    print(*state.names, match.status, points, moves)
"""
IS_KEPT = "navigator.serviceWorker.ready.then(() => caches.match('/c/kroon/')).then(Boolean)"
IS_SENT = """!Object.entries(localStorage).some(([name, save]) =>
    name.startsWith("wippen:queued:") && JSON.parse(save).match.startsWith("/c/"))"""


def count(hand, *tokens):
    """The first side has those, and the second the rest."""
    hand.tap("#tab-count", *(f'#count [name={token}][value="0"]' for token in tokens))
    hand.tap('#count [name=rest][value="1"]', "#count .save button")


def start(hand, *names):
    for seat, name in enumerate(names, 1):
        hand.write(f'[aria-label="Seat {seat}"]', name)
    hand.tap("#start")


def take_a_king(hand):
    hand.tap("#tab-moves", *(f'#opening [value="{code}"]' for code in ("5C", "KD", "2S", "9H")))
    hand.tap('#played [value="KS"]', "#tapped .listed .take")
    hand.tap('#played [value="4C"]', "#tapped [value=trail]")
    hand.until("document.querySelectorAll('#tapped [name=targets]').length === 4")


def test_an_evening(hand, tmp_path):
    site = Installation(tmp_path / "data")
    with site.serving() as server:
        hand.browser.open(re.search(r"http://\S+/setup/\S+", server.banner)[0])
        for name, text in {"username": "olga", "password": PASSWORD, "name": "kroon"}.items():
            hand.write(f"[name={name}]", text)
        hand.tap("main form button", 'main a[href$="/new/"]')
        start(hand, "anne", "bruno")
        count(hand, "most-cards", "most-suit", "owner-10D", "owner-AS")
        hand.sees(".totals b", 7, 4)
        take_a_king(hand)
        hand.until(IS_SENT)
        hand.until(IS_KEPT)
    assert site.python(STORED) == "anne bruno playing [(7, 4), None] 2\n"

    hand.tap("#undo-button", "#undo-button", "#undo-button", "#tab-count")
    hand.tap('#count .side-0 [data-step="1"]')
    count(hand, "most-cards")
    hand.sees(".totals b", 7 + 2 + 1, 4 + 9)
    hand.sees("#sheet .unsent", "not sent")
    hand.tap("#do-rematch")
    hand.sees("#now", "Manche 1 bruno deals")
    count(hand, "owner-10D")
    take_a_king(hand)
    hand.reload()
    hand.sees(".totals b", 2, 9)
    hand.sees(".position b", "bruno to play")

    with site.serving("--port", str(server.port)) as again:
        hand.until(IS_SENT)
        hand.sees(".unsent")
        hand.browser.open(hand.browser.evaluate("location.origin") + "/play/")
        start(hand, "els", "anne")
        count(hand, "most-cards", "most-suit", "owner-10D")
        hand.tap("#do-finish")
        hand.reload()
        hand.sees(".totals b", 6, 5)
        hand.sees("#now", "els wins")
        hand.tap('a[href$="/keep"]', "#keep .save button")
        hand.until(f"location.pathname.startsWith('/c/') && {IS_SENT}")
        hand.sees(".totals b", 6, 5)
    assert site.python(STORED).splitlines() == [
        "anne bruno finished [(7, 4), (3, 9)] 0",
        "anne bruno playing [(2, 9), None] 2",
        "els anne finished [(6, 5)] 0",
    ]
    assert "Traceback" not in server.log.read_text() + again.log.read_text()
