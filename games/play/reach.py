"""What a scorekeeper's link may still do to a match once its 24 hours are over."""

from games.access import Need, Role, Visit
from games.ledger.refusals import Refused
from games.ledger.writes import Write
from games.models import Club, Match
from scoring.phrases import Phrase, phrase

_TOO_LATE = phrase(
    "After 24 hours this link can only add to a match that is in play, and finish it. "
    "Ask a member of the club."
)


class BeyondTheLink(Refused):
    def __init__(self, message: Phrase = _TOO_LATE) -> None:
        super().__init__("beyond_the_link", message)


def may_change(club: Club, write: Write, match: Match) -> bool:
    """A write names a link only if that is its sole right."""
    return not write.link or Visit(club, Role.SCOREKEEPER).may(Need.RECORD, match)


def check_change(club: Club, write: Write, match: Match) -> None:
    if not may_change(club, write, match):
        raise BeyondTheLink
