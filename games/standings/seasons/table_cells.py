"""The cells of a season's table as HTML. A template would be too slow for 2,000 of them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.display.figures import figure
from games.standings.seasons.tables import Row, SeasonEvening


def shown(key: str, value: Fraction) -> str:
    if key == "beaten":
        return gettext("%(number)s%%") % {"number": figure(value)}
    return figure(value)


class TableCells:
    """Each figure leads to the page on which the player's are worked out."""

    def __init__(self, keys: Sequence[str], evenings: Sequence[SeasonEvening]) -> None:
        self._keys, self._evenings = keys, evenings
        self._dropped = f'<span class="unseen"> {escape(gettext("dropped"))}</span>'
        self._figure = cache(lambda ratio: figure(Fraction(*ratio)))

    def of(self, row: Row) -> SafeString:
        address = f"../players/{row.pk}/"
        deciding, *others = (escape(shown(key, row.figures[key])) for key in self._keys)
        cells = [f'<td><a href="{address}"><b>{deciding}</b></a></td>']
        cells += [f"<td>{other}</td>" for other in others]
        cells += [f"<td>{self._award(row, evening, address)}</td>" for evening in self._evenings]
        return SafeString("".join(cells))

    def _award(self, row: Row, evening: SeasonEvening, address: str) -> str:
        if (award := row.awards.get(evening.pk)) is None:
            return ""
        text = self._figure(award.value.as_integer_ratio())
        if evening.pk in row.dropped:
            text = f"<s>{text}</s>{self._dropped}"
        elif not evening.counts:
            text = f"({text})"
        # A keyboard reaches the same page by the total, without a stop at every evening.
        return f'<a href="{address}#e{evening.pk}" tabindex="-1">{text}</a>'
