"""The limits on what a match, a club or a season holds, for pages, commands and programs alike."""

from datetime import date, datetime

from games.ledger.refusals import Refused
from games.models import Club
from scoring import limits
from scoring.phrases import phrase
from scoring.rules import OPEN, End, Until


def check_terms(
    club: Club, *, end: End, played: datetime | date | None, title: str, note: str = ""
) -> None:
    check_end(end)
    if played:
        check_year(club, played)
    if len(title) > limits.TITLE:
        message = phrase("A title has at most {limit} characters.", limit=limits.TITLE)
        raise Refused("title_too_long", message)
    if len(note) > limits.NOTE:
        message = phrase("A note has at most {limit} characters.", limit=limits.NOTE)
        raise Refused("note_too_long", message)
    if "\0" in title + note:
        # PostgreSQL cannot store one, and a backup must fit either database.
        raise Refused("nul_in_text", phrase("A title or a note cannot hold a NUL character."))


def check_end(end: End) -> None:
    if end == OPEN:
        return
    if end.until in (Until.MANCHES, Until.WINS) and end.target > limits.MANCHES:
        message = phrase("A match has at most {limit} manches.", limit=limits.MANCHES)
        raise Refused("too_many_manches", message)
    if end.until is Until.OPEN or not 1 <= end.target <= limits.END_TARGET:
        message = phrase("A match's target is a number from 1 to {limit}.", limit=limits.END_TARGET)
        raise Refused("bad_target", message)


def check_year(club: Club, when: datetime | date) -> None:
    """A time counts by the club's clock."""
    start = datetime(limits.FIRST_YEAR, 1, 1, tzinfo=club.zone)
    stop = datetime(limits.LAST_YEAR + 1, 1, 1, tzinfo=club.zone)
    if not (
        start <= when < stop if isinstance(when, datetime) else start.date() <= when < stop.date()
    ):
        years = {"first": limits.FIRST_YEAR, "last": limits.LAST_YEAR}
        raise Refused("bad_year", phrase("The year must be from {first} to {last}.", **years))
