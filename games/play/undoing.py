"""Taking changes to a match back, the latest first."""

from games.access import Need, Role, Visit
from games.ledger.loading import load_fresh
from games.ledger.patches import patched
from games.ledger.refusals import OutOfDate, Refused
from games.ledger.saving import save
from games.ledger.spellings import sitters_of
from games.ledger.writes import Write, once
from games.models import Club, Match, Revision
from games.play.undoable import latest_undoable
from scoring.phrases import phrase


@once
def undo(club: Club, write: Write, *, match: Match, key: str) -> Revision:
    """Takes back the write with that key, which must be the latest that still stands.

    Taking back the start of a rematch also reopens the match that it ended.
    """
    target = latest_undoable(match)
    if target is None or target.key != key:
        raise OutOfDate(
            "not_the_latest",
            phrase("The match was changed in the meantime, so nothing was undone."),
        )
    revision = _take_back(club, write, match, target)
    ending = match.previous and latest_undoable(match.previous)
    if match.previous and ending and ending.key == target.subject.get("ended"):
        _check_reach(club, write, match.previous)
        _take_back(club, write.step("end"), match.previous, ending)
    return revision


def _check_reach(club: Club, write: Write, ended: Match) -> None:
    """The guard has seen only the rematch. A write names a link only if that is its sole right."""
    if write.link and not Visit(club, Role.SCOREKEEPER).may(Need.RECORD, ended):
        raise Refused(
            "beyond_the_link",
            phrase(
                "Undoing this would reopen the match before it, which this link may no longer "
                "change. Ask a member of the club."
            ),
        )


def _take_back(club: Club, write: Write, match: Match, target: Revision) -> Revision:
    stored = load_fresh(club, match)
    assert target.before is not None
    state = patched(stored.state, target.before, sitters_of)
    return save(club, write, stored, state, Revision.Action.UNDO, undoes=target)
