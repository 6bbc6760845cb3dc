"""Where in a match a write belongs, given the key of the one that it follows."""

from dataclasses import dataclass, replace

from games.ledger.loading import Stored
from games.ledger.state import MatchState
from games.models import Revision
from scoring.entries import Log


@dataclass(frozen=True, slots=True)
class Place:
    """The index of a manche, and its log so far if it has begun."""

    index: int
    so_far: Log | None


def current_place(state: MatchState) -> Place:
    return Place(state.complete_manches, state.open_log)


def place_after(stored: Stored, key: str) -> Place | None:
    """Nothing if the write with that key is unknown, or has been taken back."""
    state = stored.state
    if key == state.head:
        return current_place(state)
    if not key:
        return Place(0, None)
    for index, kept in enumerate(state.manches):
        if kept.head == key:
            return Place(index + 1, None)
    revision = stored.match.revisions.filter(key=key, undone_by=None).first()
    if revision is None:
        return None
    if revision.action in (Revision.Action.START, Revision.Action.JOIN):
        return Place(0, None)
    at = state.index_of(revision.subject.get("manche", ""))
    if at is None:
        return None
    moves, entry = revision.subject.get("moves"), state.manches[at].entry
    if moves is None:
        return Place(at + 1, None)
    return Place(at, replace(entry, moves=entry.moves[:moves]) if isinstance(entry, Log) else Log())
