"""Which change to a match would be taken back next."""

from typing import Any

from django.db.models import QuerySet

from games.models import Match, Revision
from games.rows import compiled
from games.stored import entry_from_json
from scoring.entries import Entry, Log


def latest_undoable(match: Match) -> Revision | None:
    return next(iter(_latest_undoable(match.pk)), None)


def undone_manche(match: Match) -> Entry | None:
    """The entry that the very last write took back, so that a slip of the thumb loses nothing."""
    action, before = next(iter(_last_write(match.pk)), ("", None))
    were = before.get("manches", {}).get("were") if before and action == "undo" else None
    entry = entry_from_json(were[-1]["entry"]) if were else None
    return None if isinstance(entry, Log) and not entry.moves else entry


@compiled
def _latest_undoable(match: int) -> QuerySet[Revision]:
    changes = Revision.objects.filter(match=match, before__isnull=False)
    return changes.filter(undoes=None, undone_by=None).order_by("-pk")[:1]


@compiled
def _last_write(match: int) -> QuerySet[Revision, tuple[str, Any]]:
    return Revision.objects.filter(match=match).order_by("-pk").values_list("action", "before")[:1]
