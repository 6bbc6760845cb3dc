"""A match's revisions as lines to read, found by walking back from its present state."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.corrections.comparisons import (
    Difference,
    Version,
    differences,
    totals_in_words,
    version_of,
)
from games.display.history_wording import headline, moves_headline, totals_headline
from games.ledger.loading import load
from games.ledger.patches import changed_run, patched
from games.ledger.spellings import players_of, sitter_of
from games.ledger.state import MatchState, Sitter
from games.ledger.stored_json import Json
from games.models import Match, Revision
from games.play.endings import reopens
from scoring.entries import Log

PAGE = 20

# These spend their key even when they find nothing left to change.
_IDLE_WITHOUT_A_PATCH = frozenset(
    (
        Revision.Action.JOIN,
        Revision.Action.FINISH,
        Revision.Action.ABANDON,
        Revision.Action.REOPEN,
        Revision.Action.HIDE,
        Revision.Action.UNHIDE,
        Revision.Action.DEALER,
        Revision.Action.CORRECT,
        Revision.Action.DETAILS,
        Revision.Action.TOTALS,
    )
)


class _Step(NamedTuple):
    """One revision. An undoing has the action and subject of what it took back."""

    key: str
    action: str
    subject: Json
    author: str
    created: datetime
    is_undoing: bool
    undone: bool
    stands: bool
    old: MatchState
    new: MatchState


class Line(NamedTuple):
    """`key` is that of the line's last write, if it is the next that can be taken back.

    `reopens` is whether taking it back would put a finished match in play again.
    """

    headline: str
    author: str
    created: datetime
    undone: bool
    key: str = ""
    is_run: bool = False
    reopens: bool = False
    differences: Sequence[Difference] = ()
    old: Version | None = None
    new: Version | None = None


class History(NamedTuple):
    """One page, the latest first. `elsewhere` is the next to take back, if it is not on it."""

    lines: list[Line]
    has_older: bool
    elsewhere: Line | None


def history_of(match: Match, page: int = 1) -> History:
    runs: list[list[_Step]] = []
    latest = None
    for at, (_key, run) in enumerate(groupby(_steps(match), _run_key)):
        runs.append(list(run))
        if latest is None and runs[at][0].stands:
            latest = at
        if latest is not None and at >= page * PAGE:
            break
    shown = range(len(runs))[(page - 1) * PAGE : page * PAGE]
    return History(
        lines=[_line(runs[at], at == latest) for at in shown],
        has_older=len(runs) > page * PAGE,
        elsewhere=None if latest is None or latest in shown else _line(runs[latest], True),
    )


def _state_and_revisions(match: Match) -> tuple[MatchState, list[Any]]:
    """The state and the revisions that led to it, read again if a write came in between."""
    revisions = match.revisions.order_by("-pk").values(
        *("pk", "key", "action", "subject", "before", "created", "undoes"),
        *("author__username", "link", "link__label"),
    )
    while True:
        state, rows = load(match).state, list(revisions.all())
        seen, match = match.version, Match.objects.get(pk=match.pk)
        if match.version == seen:
            return state, rows


def _steps(match: Match) -> Iterator[_Step]:
    new, rows = _state_and_revisions(match)
    by_id, undone = {row["pk"]: row for row in rows}, {row["undoes"] for row in rows}
    players = players_of(match.club)

    def seater(ids: Sequence[int]) -> tuple[Sitter, ...]:
        return tuple(sitter_of(players[pk]) for pk in ids)

    link, nobody = _("A scorekeeper’s link"), _("No name on record")
    for row in rows:
        patch, about = row["before"], by_id.get(row["undoes"], row)
        if patch is None and row["action"] in _IDLE_WITHOUT_A_PATCH:
            continue
        old = patched(new, patch, seater) if patch else new
        yield _Step(
            key=row["key"],
            action=about["action"],
            subject=about["subject"],
            author=row["author__username"]
            or row["link__label"]
            or (link if row["link"] else nobody),
            created=row["created"],
            is_undoing=row["undoes"] is not None,
            undone=row["pk"] in undone,
            stands=patch is not None and row["undoes"] is None and row["pk"] not in undone,
            old=old,
            new=new,
        )
        new = old


def _run_key(step: _Step) -> object:
    if step.action != Revision.Action.MOVES:
        return step.key
    return step.subject.get("manche"), step.author, step.is_undoing, step.undone


def _line(run: Sequence[_Step], is_next: bool) -> Line:
    last, old, new = run[0], run[-1].old, run[0].new
    at, were, are = changed_run(old.manches, new.manches)
    number = last.subject.get("number", at + 1)
    if last.action == Revision.Action.MOVES:
        words = moves_headline(number, abs(_moves(new, at) - _moves(old, at)))
    elif last.action == Revision.Action.TOTALS:
        made = (new, old) if last.is_undoing else (old, new)
        words = totals_headline(*(state.totals is not None for state in made))
    else:
        words = headline(last.action, number)
    line = Line(
        headline=_("Taken back: %(change)s") % {"change": words} if last.is_undoing else words,
        author=last.author,
        created=last.created,
        undone=last.undone,
        key=last.key if is_next else "",
        is_run=len(run) > 1,
        reopens=is_next and reopens(last.new, last.old),
        differences=[*differences(old, new), *_effects(last.action, old, new)],
    )
    if (
        last.action in (Revision.Action.DETAILS, Revision.Action.DEALER)
        or len(were) > 1
        or len(are) > 1
    ):
        return line
    was, now = (were[0].manche if were else None), (are[0].manche if are else None)
    if last.action == Revision.Action.MOVES and was and now and len(run) > 1:
        return line._replace(new=version_of(new, now))
    return line._replace(
        old=version_of(old, was, now) if was else None,
        new=version_of(new, now, was) if now else None,
    )


def _moves(state: MatchState, index: int) -> int:
    entries = [kept.entry for kept in state.manches[index : index + 1]]
    return sum(len(entry.moves) for entry in entries if isinstance(entry, Log))


def _effects(action: str, old: MatchState, new: MatchState) -> Iterator[Difference]:
    if action == Revision.Action.DEALER:
        yield Difference(_("Dealer"), old.names[old.dealer], new.names[new.dealer])
    is_whole = action in (Revision.Action.DETAILS, Revision.Action.IMPORT)
    moved = is_whole and new.has_score and _totals(old) != _totals(new)
    if moved or old.totals != new.totals:
        was, now = (totals_in_words(state) if state.has_score else "" for state in (old, new))
        yield Difference(_("Totals"), was, now)
    if old.totals != new.totals and len(old.manches) != len(new.manches):
        yield Difference(_("Manches"), str(len(old.manches)), str(len(new.manches)))


def _totals(state: MatchState) -> dict[frozenset[str], int]:
    sides = map(frozenset, state.record.sides)
    return dict(zip(sides, state.outcome.standing.totals, strict=True))
