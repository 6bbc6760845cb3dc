"""When a match was played."""

import re
from datetime import date, datetime, time

from scoring import limits
from scoring.names import fold
from scoring.notation.faults import bad_header, excerpt
from scoring.phrases import phrase

_YEAR_FIRST = re.compile(r"(?P<year>\d{4}) ?([-/.]) ?(?P<month>\d\d?) ?\2 ?(?P<day>\d\d?)(?!\d)")
_DAY_FIRST = re.compile(
    r"(?P<day>\d\d?) ?([-/.]) ?(?P<month>\d\d?) ?\2 ?(?P<year>\d{4}|\d\d)(?!\d)"
)
_TIME = re.compile(
    r"(?:t|[,;]? (?:at |a |om |- )?|[,;])(?P<hour>\d\d?) ?(?:[hu]|[:.hu] ?(?P<minute>\d\d))"
    r"(?P<seconds>:\d\d(?:\.\d{1,6})?)? ?(?P<offset>z|[-+]\d\d(?::?[0-5]\d){0,2})?"
)
_LAST_SHORT_YEAR = 68


def read_date(text: str) -> datetime | date:
    """A day or a time. The day comes first unless the year does, so nothing is guessed."""
    try:
        played = _parse(fold(text))
    except ValueError:
        raise bad_header(
            phrase(
                "“{text}” is not a date that exists. Write it as 2026-03-13 or 13/03/2026, "
                "with a time such as 20:30 if you like.",
                text=excerpt(text),
            )
        ) from None
    if not limits.FIRST_YEAR <= played.year <= limits.LAST_YEAR:
        raise bad_header(
            phrase(
                "The year must be from {first} to {last}.",
                first=limits.FIRST_YEAR,
                last=limits.LAST_YEAR,
            )
        )
    return played


def write_date(played: datetime | date) -> str:
    if not isinstance(played, datetime):
        return played.isoformat()
    precision = "auto" if played.second or played.microsecond else "minutes"
    clock = played.replace(tzinfo=None).isoformat(" ", precision)
    offset = played.isoformat(" ", precision).removeprefix(clock)
    return f"{clock} {offset}".rstrip()


def _parse(plain: str) -> datetime | date:
    found = _YEAR_FIRST.match(plain) or _DAY_FIRST.match(plain)
    if not found:
        raise ValueError(plain)
    year = int(found["year"])
    if len(found["year"]) == 2:
        year += 2000 if year <= _LAST_SHORT_YEAR else 1900
    day = date(year, int(found["month"]), int(found["day"]))
    if found.end() == len(plain):
        return day
    clock = _TIME.fullmatch(plain, found.end())
    if not clock:
        raise ValueError(plain)
    hour, minute, seconds, offset = clock.groups("")
    return datetime.combine(
        day, time.fromisoformat(f"{hour:0>2}:{minute:0>2}{seconds}{offset.upper()}")
    )
