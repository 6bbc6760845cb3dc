"""Taking a file's version of matches that the club has, and taking that back."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from django.db.models import Exists, OuterRef

from games.ledger.loading import CHUNK, Stored, load_all
from games.ledger.packing import MATCH_COLUMNS, Packed
from games.ledger.patches import patched
from games.ledger.saving import save_all
from games.ledger.spellings import sitters_of
from games.ledger.state import KeptManche, MatchState
from games.ledger.stored_json import entry_from_json
from games.ledger.writes import Write
from games.models import Club, Import, Revision
from games.play.endings import kept_finished
from games.transfer.doubles.asking import kept_ends
from games.transfer.doubles.questions import Question
from scoring.entries import Manche, Points, Status
from scoring.judge import judge_manche


def take_changes(club: Club, write: Write, source: Import, changes: Sequence[Question]) -> None:
    """Each is a revision of its match. The club must be locked."""
    asked = {change.held.pk: change for change in changes}
    states = (
        (stored, _changed(stored.state, asked[stored.match.pk], write), Revision.Action.IMPORT)
        for stored in _load(club, asked)
    )
    save_all(club, write, states, subject={"import": source.pk})


def take_back_changes(club: Club, write: Write, source: Import) -> tuple[int, int]:
    """Returns how many were taken back, and how many stay, since their match has changed again."""
    standing = Revision.objects.filter(before__isnull=False, undoes=None, undone_by=None)
    later = standing.filter(match=OuterRef("match"), pk__gt=OuterRef("pk"))
    own = standing.filter(club=club, action=Revision.Action.IMPORT, subject__import=source.pk)
    last = {revision.match_id or 0: revision for revision in own.filter(~Exists(later))}
    staying = own.count() - len(last)
    states = (
        (s, patched(s.state, last[s.match.pk].before or {}, sitters_of), Revision.Action.UNDO)
        for s in _load(club, last)
    )
    save_all(club, write, states, undoes=last)
    return len(last), staying


def _load(club: Club, ids: Iterable[int]) -> Iterator[Stored]:
    rest = iter(ids)
    while chunk := list(islice(rest, CHUNK)):
        yield from load_all(club, club.matches.filter(pk__in=chunk))


def _changed(old: MatchState, change: Question, write: Write) -> MatchState:
    match = change.match
    if change.redates:
        return replace(old, played=match.played)
    if match.totals:
        totals = tuple(match.totals[side] for side in change.sides)
        declared = old.declared if old.declared is Status.ABANDONED else None
        return replace(old, totals=totals, manches=(), declared=declared)
    rows = [tuple(row[side] for side in change.sides) for row in match.points]
    start, end = kept_ends([score.points for score in old.outcome.scores if score], rows)
    whole = old.manches[: old.complete_manches]
    manches = list(whole[:start])
    for index in range(start, len(rows) - end):
        if index < len(whole) - end:
            key, dealer = whole[index].key, whole[index].dealer
        else:
            key = f"{write.key}-{index + 1}"
            dealer = old.seating.left_of(manches[-1].dealer) if manches else len(old.sitters) - 1
        manche = _as_entered(old, change, index) or Manche(dealer, Points(rows[index]))
        manches.append(KeptManche(key, f"{write.key}-{index + 1}", manche.dealer, manche.entry))
    manches += whole[len(whole) - end :]
    new = replace(old, manches=tuple(manches), totals=None)
    if len(manches) != len(old.manches):
        new = replace(new, next_dealer=None)
    if new.status is Status.PLAYING and _is_finished(match):
        return replace(new, declared=Status.FINISHED)
    return kept_finished(old, new)


def _as_entered(state: MatchState, change: Question, index: int) -> Manche | None:
    """A record's own cards or moves, if they mean the same at the club's table."""
    match = change.match
    dealer, text = match.manches[index]
    manche = Manche(dealer, entry_from_json(json.loads(text)))
    seats = [[match.names[seat] for seat in side] for side in state.seating.sides]
    if isinstance(manche.entry, Points) or seats != [match.sides[side] for side in change.sides]:
        return None
    score = judge_manche(manche, state.seating, state.rules).score
    wanted = tuple(match.points[index][side] for side in change.sides)
    is_same = change.sides == tuple(sorted(change.sides)) and score and score.points == wanted
    return manche if is_same else None


def _is_finished(match: Packed) -> bool:
    return bool(match.fields[MATCH_COLUMNS.index("status")] == Status.FINISHED)
