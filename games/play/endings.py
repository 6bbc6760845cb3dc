"""A finished match that a change takes back from its end."""

from dataclasses import replace

from games.ledger.state import MatchState
from scoring.entries import Status


def reopens(old: MatchState, new: MatchState) -> bool:
    return old.status is Status.FINISHED and new.status is Status.PLAYING


def can_stay_finished(old: MatchState, new: MatchState) -> bool:
    return reopens(old, new) and new.complete_manches > 0


def kept_finished(old: MatchState, new: MatchState) -> MatchState:
    return replace(new, declared=Status.FINISHED) if can_stay_finished(old, new) else new
