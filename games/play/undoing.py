"""Taking changes to a match back, the latest first."""

from dataclasses import replace

from games.ledger.loading import Stored, load_fresh
from games.ledger.patches import patched
from games.ledger.refusals import OutOfDate
from games.ledger.saving import save
from games.ledger.spellings import sitters_of
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from games.play import late_saves, lateness
from games.play.reach import (
    BeyondTheLink,
    check_change,
    check_overruling,
    check_reopening,
    is_secretarys,
    may_change,
)
from games.play.undoable import latest_undoable, undoable_by_key
from scoring.phrases import phrase


@once
def undo(club: Club, write: Write, *, match: Match, key: str) -> Revision:
    """Takes back the write with that key, which must be the latest that still stands.

    Taking back the start of a rematch also reopens the match that it ended.
    """
    stored, target = load_fresh(club, match), latest_undoable(match)
    is_latest = target is not None and target.key == key
    if late := _taken_back_too_late(stored, write, key, is_latest=is_latest):
        return _keep_undone(club, write, stored, late)
    check_change(club, write, match)
    check_reopening(write, stored.match)
    if target is None or not is_latest:
        raise OutOfDate(
            "not_the_latest",
            phrase("The match was changed in the meantime, so nothing was undone."),
        )
    if is_secretarys(target):
        check_overruling(write, stored.match)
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
    elif target.match and target.action == Revision.Action.LATE:
        late_saves.forget(club, target.match, key)
        return late_saves.note(club, write, target.match)
    elif target.match and target.before is not None and not hasattr(target, "undone_by"):
        return undo(club, write, match=target.match, key=key)
    return revise(club, write, Revision.Action.UNDO)


def _taken_back_too_late(
    stored: Stored, write: Write, key: str, *, is_latest: bool
) -> Revision | None:
    """The table's own write, if a phone's queue undoes it once the table has been settled."""
    evening = stored.match.evening
    if not (write.made and evening and lateness.is_settled(stored, write)):
        return None
    if is_latest and not (write.link and evening.closed):
        return None
    target = undoable_by_key(stored.match, key)
    return target if target and not is_secretarys(target) else None


def _keep_undone(club: Club, write: Write, stored: Stored, target: Revision) -> Revision:
    if target.action not in (Revision.Action.MANCHE, Revision.Action.MOVES):
        return late_saves.note(club, write, stored.match)
    follows = late_saves.late_save_ending_in(stored.match, target.key)
    return late_saves.keep(
        club, write, stored.match, lateness.state_before(stored, target), follows
    )


def _take_back(club: Club, write: Write, match: Match, target: Revision) -> Revision:
    stored = load_fresh(club, match)
    assert target.before is not None
    state = patched(stored.state, target.before, sitters_of)
    return save(club, write, stored, state, Revision.Action.UNDO, undoes=target)
