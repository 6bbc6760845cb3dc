"""Joins what the reader and the judge found in a manche, each problem on its line."""

from collections.abc import Iterable, Sequence

from scoring.entries import Way
from scoring.notation.drafts import Draft
from scoring.notation.letters import Letters
from scoring.phrases import SeatName, phrase
from scoring.problems import Code, Problem
from scoring.seating import Seating

_GRAVEST_FIRST = {code: place for place, code in enumerate(Code)}


def close_drafts(drafts: Sequence[Draft], letters: Letters, seating: Seating) -> list[Problem]:
    """The problems that show once all is read, and that an entry has no way to hold."""
    problems = letters.problems()
    doubt = letters.first_doubt() if problems else None
    for index, draft in enumerate(drafts):
        ends_before = drafts[index + 1].line if index + 1 < len(drafts) else None
        is_in_doubt = doubt is not None and (ends_before is None or doubt < ends_before)
        if doubt is not None and is_in_doubt and draft.way not in (None, Way.POINTS):
            draft.distrust_after(doubt - 1)
        if draft.way is None and draft.wips and not draft.is_spoilt:
            message = phrase("This manche has only wips. Add its piles or its count.")
            problems.append(Problem(Code.MISSING_CARDS, message, line=draft.line, manche=index))
            draft.distrust_after(0)
        if out_of_turn := _wrong_turn(draft, index, seating):
            problems.append(out_of_turn)
    return problems


def merge(
    drafts: Sequence[Draft], read: Iterable[Problem], judged: Iterable[Problem]
) -> tuple[Problem, ...]:
    """In line order. A move keeps its gravest fault, and no turn is checked after an error."""
    problems = list(read)
    stops: dict[int, int] = {}
    for found in judged:
        index = found.manche or 0
        if problem := drafts[index].place(found):
            problems.append(problem)
            if problem.is_error and problem.code is not Code.UNFINISHED_MANCHE:
                stops.setdefault(index, problem.line or 0)
    if not problems:
        return ()
    problems.sort(key=lambda problem: (problem.line or 0, _GRAVEST_FIRST[problem.code]))
    moves = {line for draft in drafts for line in draft.move_lines}
    kept, faulted = [], set()
    for problem in problems:
        line = problem.line or 0
        too_late = problem.code is Code.WRONG_TURN and line > stops.get(problem.manche or 0, line)
        if line not in faulted and not too_late:
            kept.append(problem)
            if problem.is_error and line in moves:
                faulted.add(line)
    return tuple(kept)


def _wrong_turn(draft: Draft, index: int, seating: Seating) -> Problem | None:
    if not draft.named:
        return None
    turns = [seating.to_play(draft.dealer, played) for played in range(seating.players)]
    turns *= seating.moves // len(turns)
    if draft.named == turns:
        return None
    for move, (named, due) in enumerate(zip(draft.named, turns, strict=False)):
        line = draft.move_lines[move]
        if named is not None and named != due and line <= draft.trusted:
            draft.distrust_after(line)
            facts = {"number": move + 1, "named": SeatName(named), "due": SeatName(due)}
            message = (
                phrase(
                    "Move {number}, {named}: it is the turn of {due}. Is a move missing, or the "
                    "name wrong?",
                    **facts,
                )
                if move
                else phrase(
                    "Move {number}, {named}: {dealer} deals, so {due} starts. If someone else "
                    "dealt, say so with “dealer:” before the table.",
                    dealer=SeatName(draft.dealer),
                    **facts,
                )
            )
            return Problem(Code.WRONG_TURN, message, line=line, manche=index, move=move)
    return None
