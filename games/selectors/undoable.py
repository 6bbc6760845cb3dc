"""Which change to a match would be taken back next."""

from games.models import Match, Revision


def latest_undoable(match: Match) -> Revision | None:
    changes = match.revisions.filter(before__isnull=False, undoes=None, undone_by=None)
    return changes.order_by("-pk").first()
