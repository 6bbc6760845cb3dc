"""Whether a table's save comes too late to count, and how its phone had the match then."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.ledger.loading import Stored
from games.ledger.patches import patched
from games.ledger.spellings import sitters_of
from games.ledger.state import MatchState
from games.ledger.writes import Write
from games.models import LateSave, Revision
from games.play.late_saves import last_declared, late_save_ending_in, manches_of
from games.play.places import place_after
from scoring.entries import Status


class OnThePhone(NamedTuple):
    """`kept` is the late save that holds its manches, if one does."""

    state: MatchState
    kept: LateSave | None


def is_settled(stored: Stored, write: Write) -> bool:
    """By a redraw, a slip or the closing; for a link also by being abandoned or hidden.

    A member may go on entering a match that they have reopened in a closed evening.
    """
    match, state = stored.match, stored.state
    if not (match.evening and match.round):
        return False
    if state.totals is not None or (state.hidden and match.round.replaced):
        return True
    if write.link:
        return match.evening.closed or state.hidden or state.status is Status.ABANDONED
    return match.evening.closed and state.status is not Status.PLAYING


def is_late_entry(stored: Stored, write: Write, after: str) -> bool:
    """What follows a save that was not taken stays with it, even if the table is free again."""
    if is_settled(stored, write):
        return True
    if not stored.match.evening_id or place_after(stored, after):
        return False
    return stored.match.late_saves.filter(key=after).exists()


def is_late_declaration(stored: Stored, write: Write) -> bool:
    if is_settled(stored, write):
        return True
    is_a_tables = write.link and stored.match.evening_id
    return bool(is_a_tables and stored.match.late_saves.filter(waiting=True).exists())


def on_the_phone(stored: Stored, after: str, lineup: str) -> OnThePhone | None:
    """Nothing if the match never stood so."""
    kept = late_save_ending_in(stored.match, after)
    if kept and (seated := seated_as(stored, lineup)):
        state = replace(seated, manches=manches_of(kept), next_dealer=None)
    else:
        kept, earlier = None, (state for state in _states(stored) if state.totals is None)
        found = next((s for s in earlier if (s.head, s.lineup) == (after, lineup)), None)
        if found is None:
            return None
        state = found
    state = replace(state, totals=None, declared=None, hidden=False)
    dealer = last_declared(stored.match).get("dealer")
    is_seated = dealer in range(state.seating.players)
    return OnThePhone(
        with_dealer(state, dealer) if dealer is not None and is_seated else state, kept
    )


def seated_as(stored: Stored, lineup: str) -> MatchState | None:
    return next((state for state in _states(stored) if state.lineup == lineup), None)


def state_before(stored: Stored, revision: Revision) -> MatchState:
    return next(state for undone, state in _walk_back(stored) if undone == revision)


def with_dealer(state: MatchState, dealer: int) -> MatchState:
    """Of the manche in play."""
    if state.open_log is None:
        return replace(state, next_dealer=dealer)
    last = len(state.manches) - 1
    return state.spliced(last, last + 1, state.manches[last]._replace(dealer=dealer))


def _states(stored: Stored) -> Iterator[MatchState]:
    yield stored.state
    yield from (state for _revision, state in _walk_back(stored))


def _walk_back(stored: Stored) -> Iterator[tuple[Revision, MatchState]]:
    state = stored.state
    for revision in stored.match.revisions.filter(before__isnull=False).order_by("-pk"):
        state = patched(state, revision.before or {}, sitters_of)
        yield revision, state
