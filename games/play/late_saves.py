"""Keeping what a table sent too late. Of each phone's run of saves, only the last one waits."""

from games.ledger.evening_results import outdate_evenings
from games.ledger.refusals import Refused
from games.ledger.saving import check, store_match
from games.ledger.state import KeptManche, MatchState
from games.ledger.stored_json import Json, entry_from_json, entry_to_json
from games.ledger.writes import Write, outdate_pages, revise
from games.models import Club, Evening, LateSave, Match, Revision
from scoring.phrases import phrase

# Twenty manches, move by move. An evening's link can send these for as long as it works.
MOST_KEPT = 1000


def keep(
    club: Club, write: Write, match: Match, state: MatchState, follows: LateSave | None
) -> Revision:
    """`state` is the match as the phone has it with this save."""
    check(state)
    if match.late_saves.count() >= MOST_KEPT:
        message = phrase("This table has sent too much after its end. Ask the secretary.")
        raise Refused("too_many_late", message)
    if follows:
        match.late_saves.filter(pk=follows.pk).update(waiting=False)
    match.late_saves.create(
        key=write.key,
        after=follows.key if follows else "",
        lineup=state.lineup,
        manches=[kept._asdict() | {"entry": entry_to_json(kept.entry)} for kept in state.manches],
    )
    announce(club, match)
    return revise(club, write, Revision.Action.LATE, match=match)


def note(club: Club, write: Write, match: Match, **declared: object) -> Revision:
    """A late finish or dealer changes nothing by itself. It goes with the phone's manches."""
    return revise(club, write, Revision.Action.LATE, match=match, subject=declared)


def last_declared(match: Match) -> Json:
    """What was noted since the last late entry."""
    last = match.revisions.filter(action=Revision.Action.LATE).order_by("pk").last()
    return last.subject if last else {}


def forget(club: Club, match: Match, key: str) -> None:
    """The table has taken it back, before it knew that it had come too late."""
    if late := match.late_saves.filter(key=key, waiting=True).first():
        late.delete()
        if late.after not in taken_keys(match):
            match.late_saves.filter(key=late.after).update(waiting=True)
        announce(club, match)


def announce(club: Club, match: Match) -> None:
    store_match(match, {"version": match.version + 1})
    outdate_evenings(Evening.objects.filter(matches=match))
    outdate_pages(club)


def late_save_ending_in(match: Match, head: str) -> LateSave | None:
    """A late undo has a key of its own, and ends in an earlier write."""
    waiting = match.late_saves.filter(waiting=True).order_by("-pk")
    undone = (late for late in waiting if (late.manches or [{"head": ""}])[-1]["head"] == head)
    return next(undone, None) or match.late_saves.filter(key=head).first()


def manches_of(late: LateSave) -> tuple[KeptManche, ...]:
    return tuple(KeptManche(**m | {"entry": entry_from_json(m["entry"])}) for m in late.manches)


def taken_keys(match: Match) -> set[str]:
    takings = match.revisions.filter(action=Revision.Action.TAKE_LATE, undone_by=None)
    return {revision.subject["late"] for revision in takings}
