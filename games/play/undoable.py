"""Which change to a match would be taken back next."""

from typing import Any

from django.db.models import QuerySet

from games.ledger.rows import compiled
from games.ledger.state import MatchState
from games.ledger.stored_json import entry_from_json
from games.models import Match, Revision
from scoring.entries import Entry, Log


def latest_undoable(match: Match) -> Revision | None:
    return next(iter(_latest_undoable(match.pk)), None)


def undone_manche(match: Match, state: MatchState) -> Entry | None:
    """The manche that the very last write took back, so that a slip of the thumb loses nothing."""
    undid, before = next(iter(_last_write(match.pk)), ("", None))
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


@compiled
def _latest_undoable(match: int) -> QuerySet[Revision]:
    changes = Revision.objects.filter(match=match, before__isnull=False)
    return changes.filter(undoes=None, undone_by=None).order_by("-pk")[:1]


@compiled
def _last_write(match: int) -> QuerySet[Revision, tuple[str | None, Any]]:
    last = Revision.objects.filter(match=match).order_by("-pk")
    return last.values_list("undoes__action", "before")[:1]
