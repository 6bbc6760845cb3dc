"""Cards, moves and the table as HTML. In Python, since a page may draw hundreds of cards."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from games.display.speech import language, voice
from scoring.cards import ACE, FULL_PACK, JACK, KING, QUEEN, Card, Suit
from scoring.entries import Action, Move
from scoring.table import Stack

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# After a suit, it keeps a phone from drawing an emoji.
AS_TEXT = "\ufe0e"
MOVE_WORDS: "dict[str, StrOrPromise]" = {
    Action.TRAIL: gettext_lazy("%(card)s trails"),
    Action.CAPTURE: gettext_lazy("%(card)s takes %(targets)s"),
    Action.BUILD: gettext_lazy("%(card)s on %(targets)s"),
    "announced": gettext_lazy("%(card)s on %(targets)s for %(total)s"),
}


def card_name(card: Card) -> str:
    """The card in words, for a screen reader."""
    named = {ACE: _("ace"), JACK: _("jack"), QUEEN: _("queen"), KING: _("king")}
    suits = {
        Suit.SPADES: pgettext("in a card's name", "spades"),
        Suit.HEARTS: pgettext("in a card's name", "hearts"),
        Suit.DIAMONDS: pgettext("in a card's name", "diamonds"),
        Suit.CLUBS: pgettext("in a card's name", "clubs"),
    }
    facts = {"rank": named.get(card.rank, card.rank), "suit": suits[card.suit]}
    return _("%(rank)s of %(suit)s") % facts


def faces() -> dict[Card, SafeString]:
    return _faces(language())


@cache
def _faces(code: str) -> dict[Card, SafeString]:
    with translation.override(code):
        return {
            card: format_html(
                '<span class="card{}" role="img" aria-label="{}">{}<i>{}</i></span>',
                " red" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "",
                card_name(card),
                voice().rank(card.rank),
                card.suit.symbol + AS_TEXT,
            )
            for card in FULL_PACK
        }


def draw_cards(cards: Iterable[Card]) -> SafeString:
    return row_of(_faces_of(cards))


def draw_move(move: Move) -> SafeString:
    kind = "announced" if move.action is Action.BUILD and move.total is not None else move.action
    return move_of(kind, faces()[move.card], draw_cards(move.targets), move.total, move.irregular)


def draw_stack(stack: Stack) -> SafeString:
    cards = _faces_of(stack.cards)
    if not stack.is_build:
        return cards
    return build_of(cards, ", ".join(map(card_name, stack.cards)), stack.value, stack.double)


def draw_table(table: Iterable[Stack]) -> SafeString:
    return table_of(SafeString("".join(map(draw_stack, table))))


def _faces_of(cards: Iterable[Card]) -> SafeString:
    drawn = faces()
    return SafeString("".join([drawn[card] for card in cards]))


def row_of(cards: object) -> SafeString:
    """This and the markup below also take blanks, for the browser's templates."""
    return SafeString(f'<span class="cards">{cards}</span>')


def move_of(kind: str, card: object, targets: object, total: object, irregular: bool) -> SafeString:
    drawn = SafeString(str(MOVE_WORDS[kind]) % {"card": card, "targets": targets, "total": total})
    mark = format_html(' <span class="tag">{}</span>', _("irregular")) if irregular else ""
    return format_html('<span class="move">{}{}</span>', drawn, mark)


def build_of(cards: object, names: object, total: object, double: bool) -> SafeString:
    name = _("double build of %(total)s") if double else _("build of %(total)s")
    return format_html(
        '<span class="build" role="img" aria-label="{}">{}<b>{}</b></span>',
        f"{name % {'total': total}}: {names}",
        cards,
        f"{total}·{total}" if double else total,
    )


def table_of(stacks: object) -> SafeString:
    return format_html(
        '<fieldset class="table-top upright" aria-label="{}">{}</fieldset>',
        _("On the table"),
        _("The table is empty.") if stacks == "" else stacks,
    )
