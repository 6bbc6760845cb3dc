"""Giving a match by its totals alone, correcting those, and going back to manches."""

from collections.abc import Sequence
from dataclasses import replace

from games.corrections.surprises import (
    IsSeen,
    Surprise,
    agreed,
    lost_manches,
    reopening,
    revival,
    unlikely_totals,
    unseen,
)
from games.ledger.loading import load_fresh
from games.ledger.refusals import OutOfDate
from games.ledger.saving import check, save
from games.ledger.state import MatchState
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from scoring.phrases import phrase


@once
def set_totals(
    club: Club,
    write: Write,
    *,
    match: Match,
    totals: Sequence[int] | None,
    version: str,
    is_seen: IsSeen = unseen,
) -> Revision:
    """`version` is the `score_version` that the user saw. `None` takes the totals away.

    It is `Surprising` until the user has seen all of `doubts_about` the change.
    """
    stored = load_fresh(club, match)
    old = stored.state
    if version != old.score_version:
        raise OutOfDate(
            "score_changed",
            phrase("The score or the players of this match were changed in the meantime."),
        )
    state = with_totals(old, totals)
    if state == old:
        return revise(club, write, Revision.Action.TOTALS, match=stored.match)
    check(state)
    state = agreed(old, state, doubts_about(old, state), is_seen, keep_finished=False)
    return save(club, write, stored, state, Revision.Action.TOTALS)


def with_totals(state: MatchState, totals: Sequence[int] | None) -> MatchState:
    """Totals, one a side, take the place of any manches and of a status that someone chose."""
    if totals is None:
        return state if state.totals is None else replace(state, totals=None, declared=None)
    return replace(state, totals=tuple(totals), manches=(), declared=None)


def doubts_about(old: MatchState, new: MatchState) -> list[Surprise]:
    """What to ask before `new`, which `with_totals` made of `old`, is saved."""
    return [
        *lost_manches(old, new),
        *unlikely_totals(old, new),
        *reopening(old, new),
        *revival(old, new),
    ]
