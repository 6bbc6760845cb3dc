"""What a page needs for the browser to take it over."""

from django import template
from django.conf import settings
from django.core.cache import cache
from django.templatetags.static import static
from django.utils.safestring import SafeString

from games.display.speech import language
from games.play import screen_kit as screen

register = template.Library()


@register.simple_tag
def screen_script() -> str:
    return static(f"games/js/{'screen/main' if settings.DEBUG else 'bundled/screen'}.js")


@register.simple_tag
def screen_kit() -> SafeString:
    return SafeString(cache.get_or_set(f"kit:{language()}", screen.kit) or "")
