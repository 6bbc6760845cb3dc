"""The room's screen, kept until a write or the clock changes it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.core.cache import cache
from django.utils import timezone
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from games.access import Visit
from games.hall.room import Line, Screen, in_pages, screen_of
from games.ledger.evening_state import load_evening
from games.models import Evening


class Drawing(NamedTuple):
    """A screen with its lines as HTML: all of them, and cut into pages."""

    screen: Screen
    whole: SafeString
    pages: list[SafeString]


def cached_room(visit: Visit, evening: Evening) -> Drawing:
    key, now = f"room:{visit.stamp}:{evening.stamp}", timezone.now()
    kept: Drawing | None = cache.get(key)
    if kept is None or (kept.screen.until and kept.screen.until <= now):
        screen = screen_of(load_evening(evening), now)
        pages = [_drawn(page) for page in in_pages(screen.lines)]
        kept = Drawing(screen._replace(lines=[]), SafeString("".join(pages)), pages)
        cache.set(key, kept)
    return kept


def _drawn(lines: Iterable[Line]) -> SafeString:
    """Every save redraws up to 200 of these, which takes a template four times as long."""
    return format_html_join(
        "",
        "<li><i>{}</i> <span>{}</span> <b>{}</b> <small>{}</small></li>",
        ((line.rank or "", line.name, line.figure, line.aside) for line in lines),
    )
