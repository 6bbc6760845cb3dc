"""Django's `static`, `url` and `translate`, which remember answers that cannot change.

The settings put them in the place of Django's own. Together those took half of a page's time.
"""

from functools import cache, lru_cache

from django import template
from django.template.base import Node, Parser, Token
from django.template.context import Context
from django.templatetags import i18n
from django.templatetags import static as files
from django.urls import reverse
from django.utils.translation import get_language

ADDRESSES_KEPT = 2000

register = template.Library()
register.tags |= i18n.register.tags
register.filters |= i18n.register.filters
register.simple_tag(cache(files.static), name="static")


@register.simple_tag
def url(name: str, *arguments: object) -> str:
    return address(name, *arguments)


@lru_cache(ADDRESSES_KEPT)
def address(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


class Sentence(Node):
    child_nodelists = ()

    def __init__(self, translating: Node) -> None:
        self.translating = translating
        self.said: dict[tuple[str | None, bool], str] = {}

    def render(self, context: Context) -> str:
        how = get_language(), context.autoescape
        if how not in self.said:
            self.said[how] = self.translating.render(context)
        return self.said[how]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    node = i18n.do_translate(parser, token)
    _tag, text, *options = token.split_contents()
    is_literal = text[0] in "\"'" and text.count(text[0]) == 2 and text[-1] == text[0]
    return Sentence(node) if is_literal and not options else node
