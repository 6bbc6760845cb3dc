"""What a page needs for the browser to take it over."""

from django import template
from django.core.cache import cache
from django.utils.safestring import SafeString

from games.display.speech import language
from games.play import screen_kit as screen

register = template.Library()
register.simple_tag(screen.modules, name="screen_modules")


@register.simple_tag
def screen_kit() -> SafeString:
    return SafeString(cache.get_or_set(f"kit:{language()}", screen.kit) or "")
