"""The templates and the words with which the browser draws a match by itself."""

import re

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.display import drawing
from games.display.blanks import Blank
from games.display.history_wording import UNDONE
from games.display.pack_grid import draw_pack
from games.display.wording import PRESET_NAMES
from games.play.live_page import TABS
from games.play.match_sheet import LINES_IN_VIEW
from games.play.move_layout import MOST_LISTED
from games.play.new_match_form import SeatingFields
from games.play.regulars import MOST_OTHERS, REGULARS
from games.play.twin_words import braced, twin_words
from scoring.cards import FULL_PACK
from scoring.rules import CLASSIC, OPEN

_BLANKS = "live form filled line seating candidates keeping own game keep home note html"
_INDENTATION = re.compile(r"\n\s+")


def kit() -> SafeString:
    context = {
        **{name: Blank(name) for name in _BLANKS.split()},
        "state": None,
        "keys": "",
        "tabs": TABS,
        "seating_form": SeatingFields(rules=CLASSIC, end=OPEN),
        "drawings": _drawings(),
        "words": _words(),
    }
    return SafeString(_INDENTATION.sub("\n", render_to_string("play/kit.html", context)))


def _words() -> dict[str, object]:
    sizes = {"lines": LINES_IN_VIEW, "moves": MOST_LISTED, "regulars": REGULARS}
    return twin_words() | {
        "presets": PRESET_NAMES,
        "undone": {action: braced(str(words)) for action, words in UNDONE.items()},
        "sizes": sizes | {"others": MOST_OTHERS},
    }


def _drawings() -> dict[str, SafeString]:
    card, cards, total, names = map(Blank, ("card", "cards", "total", "names"))
    return {
        "pack": draw_pack(FULL_PACK, name=str(Blank("name")), kind="checkbox"),
        "cards": drawing.row_of(cards),
        "build": drawing.build_of(cards, names, total, double=False),
        "double": drawing.build_of(cards, names, total, double=True),
        "tableTop": drawing.table_of(cards),
        **{
            kind + "!" * irregular: drawing.move_of(kind, card, cards, total, irregular)
            for kind in drawing.MOVE_WORDS
            for irregular in (False, True)
        },
    }
