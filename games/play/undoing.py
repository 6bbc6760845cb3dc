"""Taking changes to a match back, the latest first."""

from dataclasses import replace

from games.ledger.loading import load_fresh
from games.ledger.patches import patched
from games.ledger.refusals import OutOfDate
from games.ledger.saving import save
from games.ledger.spellings import sitters_of
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from games.play.reach import BeyondTheLink, check_change, may_change
from games.play.undoable import latest_undoable
from scoring.phrases import phrase


@once
def undo(club: Club, write: Write, *, match: Match, key: str) -> Revision:
    """Takes back the write with that key, which must be the latest that still stands.

    Taking back the start of a rematch also reopens the match that it ended.
    """
    check_change(club, write, match)
    target = latest_undoable(match)
    if target is None or target.key != key:
        raise OutOfDate(
            "not_the_latest",
            phrase("The match was changed in the meantime, so nothing was undone."),
        )
    revision = _take_back(club, write, match, target)
    ending = match.previous and latest_undoable(match.previous)
    if match.previous and ending and ending.key == target.subject.get("ended"):
        if not may_change(club, write, match.previous):
            raise BeyondTheLink(
                phrase(
                    "Undoing this would reopen the match before it, which this link may no longer "
                    "change. Ask a member of the club."
                )
            )
        _take_back(club, write.step("end"), match.previous, ending)
    return revision


@once
def withdraw(club: Club, write: Write, *, key: str) -> Revision:
    """Takes back a write that may or may not have arrived. If it has not, it never will."""
    target = club.revisions.filter(key=key).first()
    if target is None:
        revise(club, replace(write, key=key), Revision.Action.UNDO)
    elif target.match and target.before is not None and not hasattr(target, "undone_by"):
        return undo(club, write, match=target.match, key=key)
    return revise(club, write, Revision.Action.UNDO)


def _take_back(club: Club, write: Write, match: Match, target: Revision) -> Revision:
    stored = load_fresh(club, match)
    assert target.before is not None
    state = patched(stored.state, target.before, sitters_of)
    return save(club, write, stored, state, Revision.Action.UNDO, undoes=target)
