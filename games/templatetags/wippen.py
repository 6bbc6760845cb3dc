"""Tags and filters for any page."""

from django import template
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template import RequestContext
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.display import drawing, widgets
from games.display.speech import voice
from games.display.wording import played_in_words
from games.ledger.state import MatchState
from games.ledger.writes import new_key
from scoring.cards import CARD_BY_CODE, Card

register = template.Library()
register.filter("cards", drawing.draw_cards)
register.filter("move", drawing.draw_move)
register.filter("stack", drawing.draw_stack)
register.filter("table", drawing.draw_table)
register.filter("played", played_in_words)
register.filter("options", widgets.draw_options)


@register.simple_tag(takes_context=True)
def write_key(context: RequestContext) -> SafeString:
    """The CSRF token and a fresh key, which every form that writes needs. Never cache it."""
    return key_fields(context.request)


def key_fields(request: HttpRequest) -> SafeString:
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="key" value="{}">',
        get_token(request),
        new_key(),
    )


@register.filter
def card(which: Card | str) -> SafeString:
    """Draws a card, given as itself or by its code."""
    return drawing.faces()[which if isinstance(which, Card) else CARD_BY_CODE[which]]


@register.filter
def say(fact: object, state: MatchState | None = None) -> str:
    """Speaks a phrase, with the names of that match."""
    return voice(state).say(fact)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"
