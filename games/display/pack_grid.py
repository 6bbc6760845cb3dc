"""The pack as a grid of inputs, a row for each suit."""

from collections.abc import Collection, Container, Sequence
from itertools import groupby
from operator import attrgetter

from django.utils.html import escape
from django.utils.safestring import SafeString

from games.display.drawing import faces
from scoring.cards import CARD_BY_CODE, Card

_CODES = {card: code for code, card in CARD_BY_CODE.items()}


def draw_pack(
    pack: Sequence[Card],
    *,
    name: str,
    kind: str = "checkbox",
    chosen: Collection[str] = (),
    seen: Container[Card] = (),
    marked: Container[Card] = (),
) -> SafeString:
    """`chosen` holds codes. Seen cards cannot be chosen, and marked ones are at fault."""
    drawn, start = faces(), f'<label><input type="{escape(kind)}" name="{escape(name)}"'
    rows = (
        "".join(
            [
                f'{start} value="{_CODES[card]}" data-rank="{card.rank}"'
                f"{' disabled' if card in seen else ' checked' if _CODES[card] in chosen else ''}"
                f"{' data-marked' if card in marked else ''}>{drawn[card]}</label>"
                for card in cards
            ]
        )
        for _suit, cards in groupby(pack, attrgetter("suit"))
    )
    return SafeString(f'<div class="pack"><div>{"</div><div>".join(rows)}</div></div>')
