"""What a link may no longer do: after a match's 24 hours, or at a table of an evening."""

from games.access import Need, Visit
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Club, Match, Revision
from scoring.entries import Status
from scoring.phrases import Phrase, phrase

_TOO_LATE = phrase(
    "After 24 hours this link can only add to a match that is in play, and finish it. "
    "Ask a member of the club."
)
_OVERRULING = (
    Revision.Action.TOTALS,
    Revision.Action.IMPORT,
    Revision.Action.ABANDON,
    Revision.Action.HIDE,
    Revision.Action.UNHIDE,
)


class BeyondTheLink(Refused):
    def __init__(self, message: Phrase = _TOO_LATE) -> None:
        super().__init__("beyond_the_link", message)


class ForTheSecretary(BeyondTheLink):
    def __init__(self) -> None:
        super().__init__(phrase("Only those who run the evening can do this. Ask the secretary."))


def may_change(club: Club, write: Write, match: Match) -> bool:
    """A write names a link only if that is its sole right."""
    if write.link and match.evening_id:
        # The evening may have been closed while this write waited for the lock.
        match = club.matches.select_related("evening").get(pk=match.pk)
    return not write.link or Visit.by_links(club, [write.link]).may(Need.RECORD, match)


def check_change(club: Club, write: Write, match: Match) -> None:
    if not may_change(club, write, match):
        raise ForTheSecretary if match.evening_id else BeyondTheLink


def check_overruling(write: Write, match: Match) -> None:
    if write.link and match.evening_id:
        raise ForTheSecretary


def check_reopening(write: Write, match: Match) -> None:
    """A closed evening has no match in play, unless one of those who run it says so."""
    if write.link and match.evening and match.evening.closed:
        raise ForTheSecretary


def is_secretarys(revision: Revision) -> bool:
    """Of a write to an evening's table: whether a link must leave it standing."""
    was = (revision.before or {}).get("header", {})
    return bool(
        "evening" in revision.subject
        or (revision.link_id is None and revision.action in _OVERRULING)
        or was.get("hidden")
        or was.get("declared") == Status.ABANDONED
    )
