"""Which change to a match would be taken back next."""

from games.models import Match, Revision
from games.stored import entry_from_json
from scoring.entries import Entry, Log


def latest_undoable(match: Match) -> Revision | None:
    changes = match.revisions.filter(before__isnull=False, undoes=None, undone_by=None)
    return changes.order_by("-pk").first()


def undone_manche(match: Match) -> Entry | None:
    """The entry that the very last write took back, so that a slip of the thumb loses nothing."""
    last = match.revisions.order_by("-pk").values_list("action", "before").first()
    action, before = last or ("", None)
    were = before.get("manches", {}).get("were") if before and action == "undo" else None
    entry = entry_from_json(were[-1]["entry"]) if were else None
    return None if isinstance(entry, Log) and not entry.moves else entry
