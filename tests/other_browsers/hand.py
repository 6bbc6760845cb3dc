"""Taps, types and reads through a driver, waiting for the page as a person would."""

import json
import time
from contextlib import suppress

from tests.other_browsers.drivers import ScriptFailed

PATIENCE = 30
# Longer than the page takes two taps on one spot for a double tap.
SECOND_TAP = 0.5


def _shown(selector):
    parts = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return f"{parts}.filter((part) => part.getClientRects().length)"


class Hand:
    def __init__(self, browser):
        self.browser, self._last = browser, (0, 0)

    def until(self, expression, holds=bool):
        deadline, seen = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            # A page that is being left runs no script.
            with suppress(ScriptFailed):
                if holds(seen := self.browser.evaluate(expression)):
                    return seen
            time.sleep(0.05)
        page = self.browser.evaluate("location.href + document.body.innerText")
        raise AssertionError(f"{expression} gave {seen!r} on {page}")

    def sees(self, selector, *texts):
        read = f"{_shown(selector)}.map((part) => part.textContent.trim().replace(/\\s+/g, ' '))"
        self.until(read, lambda seen: seen == [str(text) for text in texts])

    def tap(self, *selectors):
        for selector in selectors:
            x, y = self.until(f"""{_shown(selector)}.slice(0, 1).flatMap((part) => {{
                if (document.readyState !== "complete") return [];
                part.scrollIntoView({{ block: "center", behavior: "instant" }});
                const {{ x, y, width, height }} = part.getBoundingClientRect();
                return [x + width / 2, y + height / 2].map(Math.round);
            }})""")
            if abs(x - self._last[0]) + abs(y - self._last[1]) < 24:
                time.sleep(SECOND_TAP)
            self._last = x, y
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            actions = [{"type": "pointerMove", "x": x, "y": y}, *press]
            self.browser.perform({"type": "pointer", "id": "hand", "actions": actions})

    def write(self, selector, text):
        self.tap(selector)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keys", "actions": keys})

    def reload(self):
        self.browser.evaluate("(window.isOld = true, void setTimeout(() => location.reload()))")
        self.until("!window.isOld && document.readyState === 'complete'")
