"""Dates as spreadsheets and people write them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from openpyxl.utils.datetime import WINDOWS_EPOCH

from scoring import limits
from scoring.names import fold

_MONTH_NAMES = (
    "january janvier januari",
    "february fevrier februari",
    "march mars maart mrt",
    "april avril",
    "may mai mei",
    "june juin juni",
    "july juillet juli",
    "august aout augustus",
    "september septembre",
    "october octobre oktober",
    "november novembre",
    "december decembre",
)
_MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
    if name[:length] != "jui"
}
_DAY_NAMES = (
    "monday tuesday wednesday thursday friday saturday sunday "
    "lundi mardi mercredi jeudi vendredi samedi dimanche "
    "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
)
_IDLE_WORDS = {name[:length] for name in _DAY_NAMES.split() for length in range(2, 10)} | {
    *("st", "nd", "rd", "th", "er", "e", "de", "ste", "of", "the", "le", "a", "at", "om", "t")
}
_TIME = re.compile(
    r"(?<![0-9:])(?P<hour>[0-9]{1,2})"
    r"(?: ?[:hu] ?(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}(?:[.,][0-9]+)?))?(?: ?[hu])?"
    r"| ?[hu]|(?= ?[ap]\.?m))"
    r"(?: ?(?P<half>[ap])\.?m\.?)? ?(?P<offset>z|utc|[-+][0-9]{2}(?::?[0-9]{2})?)?$"
)
_DOTTED_TIME = re.compile(r"(?<=[0-9]{2} )([0-9]{1,2})\.([0-9]{2})$")
_ISO_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SERIAL = re.compile(r"[1-9][0-9]{4}(?:[.,][0-9]+)?")
_COMPACT = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
_DAY = re.compile(r"[0-9a-z ,./'()-]+")


class Readings(NamedTuple):
    """A cell read in both orders. Where the order does not matter, the two are equal."""

    day_first: date | None = None
    month_first: date | None = None


def day_of(when: date) -> date:
    return when.date() if isinstance(when, datetime) else when


def read_date(cell: str, epoch: datetime = WINDOWS_EPOCH) -> Readings:
    """Midnight is no time, since programs add it to every bare day."""
    if len(cell) > 80:
        return Readings()
    if _ISO_DAY.fullmatch(cell):
        day = _day(*cell.split("-"))
        return Readings(day, day)
    text = fold(cell).lstrip("'")
    if _SERIAL.fullmatch(text):
        moment = epoch + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
        when = _at(moment.date(), moment.time())
        return Readings(when, when)
    text = _DOTTED_TIME.sub(r"\1:\2", text)
    clock = time()
    if found := _TIME.search(text):
        try:
            clock = _clock(found)
        except ValueError:
            return Readings()
        text = text[: found.start()]
    return Readings(*(day and _at(day, clock) for day in _days(text)))


def _at(day: date, clock: time) -> date:
    return day if clock == time() else datetime.combine(day, clock)


def _clock(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    offset = found["offset"] or ""
    zone = "Z" if offset.isalpha() else offset
    return time.fromisoformat(
        f"{hour:02}:{found['minute'] or '00'}:{found['second'] or '00'}{zone}"
    )


def _days(text: str) -> Readings:
    if not _DAY.fullmatch(text):
        return Readings()
    numbers: list[str] = re.findall(r"[0-9]+", text)
    words: list[str] = re.findall(r"[a-z]+", text)
    if any(word not in _MONTHS and word not in _IDLE_WORDS for word in words):
        return Readings()
    if len(numbers) == 1 and (compact := _COMPACT.fullmatch(numbers[0])):
        numbers = list(compact.groups())
    # "mar" and "maa" may be weekdays too, but a weekday comes before the month.
    months = [str(_MONTHS[word]) for word in words if word in _MONTHS]
    if len(numbers) == 2 and months:
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return Readings(*[_day(year, months[-1], day)] * 2)
    if len(numbers) != 3 or any(word not in _IDLE_WORDS for word in words):
        return Readings()
    first, second, third = numbers
    if len(first) == 4:
        return Readings(*[_day(first, second, third)] * 2)
    return Readings(_day(third, second, first), _day(third, first, second))


def _day(year: str, month: str, day: str) -> date | None:
    full = int(year)
    if len(year) == 2:
        full += 2000 if full < 69 else 1900
    if limits.FIRST_YEAR <= full <= limits.LAST_YEAR:
        with suppress(ValueError, OverflowError):
            return date(full, int(month), int(day))
    return None
