"""Changing, inserting and removing any manche of a match.

Each is `Surprising` until the user has seen that it reopens the match, or drops logged moves.
"""

from dataclasses import replace

from games.corrections.gaps import gap_version
from games.corrections.surprises import IsSeen, Surprise, agreed, lost_moves, reopening, unseen
from games.ledger.loading import Stored, load_fresh
from games.ledger.refusals import Doubtful, OutOfDate
from games.ledger.saving import check, manche_subject, save
from games.ledger.state import KeptManche, MatchState
from games.ledger.writes import Write, once, revise
from games.models import Club, Match, Revision
from scoring.entries import Manche
from scoring.phrases import phrase
from scoring.problems import Code


@once
def correct_manche(
    club: Club,
    write: Write,
    *,
    match: Match,
    key: str,
    version: str,
    manche: Manche,
    accept: bool = False,
    is_seen: IsSeen = unseen,
    keep_finished: bool = False,
) -> Revision:
    stored = load_fresh(club, match)
    old = stored.state
    index = _index_as_seen(old, key, version)
    kept = old.manches[index]._replace(dealer=manche.dealer, entry=manche.entry)
    if kept == old.manches[index]:
        return revise(
            club,
            write,
            Revision.Action.CORRECT,
            match=stored.match,
            subject=manche_subject(old, index),
        )
    state = old.spliced(index, index + 1, kept)
    if index in (old.complete_manches, state.complete_manches):
        # Phones that were following this log must notice that it is no longer what they saw.
        state = old.spliced(index, index + 1, kept._replace(head=write.key))
    surprises = [*lost_moves(old.manches[index].entry, manche.entry.way), *_reopening(old, state)]
    state = agreed(old, state, surprises, is_seen, keep_finished)
    return _save(club, write, stored, state, Revision.Action.CORRECT, index, accept)


@once
def insert_manche(
    club: Club,
    write: Write,
    *,
    match: Match,
    index: int,
    version: str,
    manche: Manche,
    accept: bool = False,
    is_seen: IsSeen = unseen,
    keep_finished: bool = False,
) -> Revision:
    """`version` is the `gap_version` of that place, so two phones do not both add the manche."""
    stored = load_fresh(club, match)
    old = stored.state
    if index not in range(len(old.manches) + 1) or version != gap_version(old, index):
        raise OutOfDate(
            "gap_changed",
            phrase("The match was changed in the meantime. Is this manche still missing?"),
        )
    state = old.spliced(index, index, KeptManche(write.key, write.key, manche.dealer, manche.entry))
    state = agreed(old, state, _reopening(old, state), is_seen, keep_finished)
    return _save(club, write, stored, state, Revision.Action.INSERT, index, accept)


@once
def remove_manche(
    club: Club,
    write: Write,
    *,
    match: Match,
    key: str,
    version: str,
    is_seen: IsSeen = unseen,
    keep_finished: bool = False,
) -> Revision:
    stored = load_fresh(club, match)
    index = _index_as_seen(stored.state, key, version)
    state = stored.state.spliced(index, index + 1)
    state = agreed(stored.state, state, _reopening(stored.state, state), is_seen, keep_finished)
    return save(
        club,
        write,
        stored,
        state,
        Revision.Action.REMOVE,
        subject={"manche": key, "number": index + 1},
    )


def _index_as_seen(state: MatchState, key: str, version: str) -> int:
    index = state.index_of(key)
    if index is None:
        raise OutOfDate("manche_removed", phrase("This manche was removed in the meantime."))
    if version != state.manche_version(index):
        raise OutOfDate(
            "manche_changed", phrase("This manche or its players were changed in the meantime.")
        )
    return index


def _reopening(old: MatchState, new: MatchState) -> list[Surprise]:
    surprises = list(reopening(old, new))
    if surprises:
        # An impossible manche scores nothing, and its error is what the user has to hear of.
        check(replace(new, declared=None))
    return surprises


def _save(
    club: Club,
    write: Write,
    stored: Stored,
    state: MatchState,
    action: Revision.Action,
    index: int,
    accept: bool,
) -> Revision:
    problems = state.outcome.problems
    cut_short = [p for p in problems if p.code is Code.UNFINISHED_MANCHE and not p.is_error]
    if cut_short and not accept and stored.state.open_log is None:
        raise Doubtful(cut_short, state)
    return save(
        club, write, stored, state, action, subject=manche_subject(state, index), accept=accept
    )
