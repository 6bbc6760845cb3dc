"""The date of a match that follows another, and dates that have not come yet."""

from datetime import date, datetime, timedelta
from enum import StrEnum

from django.utils import timezone

from games.models import Club, Match
from scoring.phrases import Phrase, phrase

CATCHING_UP = timedelta(hours=24)
# A table may be set up a little before it starts.
SOON = timedelta(hours=1)
# A save that seems older was made while the phone's clock was unset.
OLDEST_SAVE = timedelta(days=10 * 365)


class Dated(StrEnum):
    """The date that a page showed for the next match."""

    NOW = "now"
    SAME = "same"


def dated_as(text: str) -> Dated | None:
    return next((dated for dated in Dated if dated == text), None)


def made_at(*, made: str, sent: str) -> datetime | None:
    """Both are milliseconds on the phone's own clock, so its error cancels out."""
    if not all(text.isdecimal() and len(text) <= 14 for text in (made, sent)):
        return None
    age = timedelta(milliseconds=max(int(sent) - int(made), 0))
    return timezone.now() - (age if age < OLDEST_SAVE else timedelta())


def handed_on(club: Club, match: Match) -> datetime | date | None:
    """Its date, if that is of an earlier day than the one on which it has lately been entered."""
    if not match.day or match.source_id or timezone.now() - match.created >= CATCHING_UP:
        return None
    entered = timezone.localdate(match.begun or match.created, club.zone)
    return (match.time or match.day) if match.day < entered else None


def next_date(
    club: Club, previous: Match | None, dated: Dated | None, made: datetime | None
) -> datetime | date:
    now = (made or timezone.now()).replace(second=0, microsecond=0)
    if previous is None or dated is Dated.NOW:
        return now
    if dated is Dated.SAME:
        return previous.time or previous.day or now
    return handed_on(club, previous) or now


def future_warning(club: Club, played: datetime | date | None) -> Phrase | None:
    if isinstance(played, datetime):
        is_ahead = played > timezone.now() + SOON
    else:
        is_ahead = played is not None and played > club.today
    return phrase("The date is in the future: {date}.", date=played) if is_ahead else None
