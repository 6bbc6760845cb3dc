"""Cards, moves and the table as HTML. In Python, since a page may draw hundreds of cards."""

from collections.abc import Iterable
from functools import cache

from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.display.speech import language, voice
from scoring.cards import ACE, FULL_PACK, JACK, KING, QUEEN, Card, Suit
from scoring.entries import Action, Move
from scoring.table import Stack

# After a suit, it keeps a phone from drawing an emoji.
AS_TEXT = "\ufe0e"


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
    drawn = faces()
    return SafeString(f'<span class="cards">{"".join([drawn[card] for card in cards])}</span>')


def draw_move(move: Move) -> SafeString:
    card, targets = faces()[move.card], draw_cards(move.targets)
    if move.action is Action.TRAIL:
        words = _("%(card)s trails")
    elif move.action is Action.CAPTURE:
        words = _("%(card)s takes %(targets)s")
    elif move.total is None:
        words = _("%(card)s on %(targets)s")
    else:
        words = _("%(card)s on %(targets)s for %(total)s")
    drawn = SafeString(words % {"card": card, "targets": targets, "total": move.total})
    mark = format_html(' <span class="tag">{}</span>', _("irregular")) if move.irregular else ""
    return format_html('<span class="move">{}{}</span>', drawn, mark)


def draw_stack(stack: Stack) -> SafeString:
    drawn = faces()
    cards = SafeString("".join([drawn[card] for card in stack.cards]))
    if not stack.is_build:
        return cards
    name = _("double build of %(total)d") if stack.double else _("build of %(total)d")
    return format_html(
        '<span class="build" role="img" aria-label="{}">{}<b>{}</b></span>',
        f"{name % {'total': stack.value}}: {', '.join(map(card_name, stack.cards))}",
        cards,
        f"{stack.value}·{stack.value}" if stack.double else stack.value,
    )


def draw_table(table: Iterable[Stack]) -> SafeString:
    stacks = SafeString("".join(map(draw_stack, table))) or _("The table is empty.")
    return format_html(
        '<fieldset class="table-top upright" aria-label="{}">{}</fieldset>',
        _("On the table"),
        stacks,
    )
