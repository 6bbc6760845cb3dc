"""Two versions of a club's settings, side by side in the words of their form."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.clubs.settings import Settings
from games.clubs.zones import zone_names
from games.corrections.comparisons import Difference
from games.display.wording import (
    terms_in_words,
)


def differences(saved: Settings, mine: Settings) -> list[Difference]:
    pairs = zip(_in_words(saved), _in_words(mine), strict=True)
    return [Difference(label, old, new) for (label, old), (_label, new) in pairs if old != new]


def _in_words(settings: Settings) -> Iterator[tuple[str, str]]:
    yield _("The club's name"), settings.name
    yield _("Time zone"), zone_names().get(settings.time_zone, settings.time_zone)
    yield _("Public club"), _("yes") if settings.public else _("no")
    yield from terms_in_words(settings.end, settings.rules)
