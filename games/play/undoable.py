"""Which change to a match would be taken back next."""

from django.db.models import QuerySet

from games.ledger.state import MatchState
from games.ledger.stored_json import entry_from_json
from games.models import Match, Revision
from scoring.entries import Entry, Log

# So many stored writes can be taken back on a phone that has no network.
MOST_UNDOABLE = 10


def latest_undoable(match: Match) -> Revision | None:
    return _undoable(match).first()


def latest_undoables(match: Match) -> list[Revision]:
    return list(_undoable(match)[:MOST_UNDOABLE])


def undoable_by_key(match: Match, key: str) -> Revision | None:
    return _undoable(match).filter(key=key).first()


def _undoable(match: Match) -> QuerySet[Revision]:
    return match.revisions.filter(before__isnull=False, undoes=None, undone_by=None).order_by("-pk")


def undone_manche(match: Match, state: MatchState) -> Entry | None:
    """The manche that the very last write took back, so that a slip of the thumb loses nothing."""
    undid, before = match.revisions.values_list("undoes__action", "before").last() or ("", None)
    run = (before or {}).get("manches")
    if (
        undid not in (Revision.Action.MANCHE, Revision.Action.MOVES)
        or not run
        or run["at"] != state.complete_manches
    ):
        return None
    entry = entry_from_json(run["were"][-1]["entry"])
    is_little = isinstance(entry, Log) and (run["count"] or not entry.moves)
    return None if is_little else entry
