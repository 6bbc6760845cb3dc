"""What a slip means for its table as that now stands, and saving the slips of a round."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.corrections.surprises import unlikely_totals
from games.corrections.totals import with_totals
from games.evenings.writes import change_tables, done
from games.ledger.loading import Stored, load_all
from games.ledger.state import MatchState
from games.ledger.versions import digest
from games.ledger.writes import Write, once
from games.models import Club, Evening, Revision
from scoring.entries import Status
from scoring.phrases import Phrase, Sentences, phrase

OTHER_PLAYERS = phrase("This table has other players than when its slip was typed.")
OTHER_SLIP = phrase("Another slip was saved for this table in the meantime.")
FROM_A_PHONE = phrase(
    "This table has been entered from a phone. The slip would replace its manches."
)
EMPTIED = phrase(
    "These boxes were emptied. That takes the slip back, and the table is in play again."
)
ABANDONED = phrase("This table’s match was abandoned. With the slip it would count as finished.")


class Slip(NamedTuple):
    """`lineup` and `score` are the versions that its typist saw. `taken` is a `Verdict.mark`.

    One without totals takes back the slip that the table has.
    """

    totals: tuple[int, ...]
    lineup: str
    score: str
    taken: str = ""


class Verdict(NamedTuple):
    """`state` is the match with the slip taken. It waits until its `questions` are answered."""

    state: MatchState
    questions: Sequence[Phrase | Sentences] = ()
    mark: str = ""
    errors: Sequence[Phrase | Sentences] = ()


def tables_of(club: Club, evening: Evening, number: int) -> dict[int, Stored]:
    """The tables of that round by their numbers, and none if it has not been drawn."""
    rounds = evening.rounds.filter(number=number, replaced=False)
    matches = evening.matches.filter(round__in=rounds).order_by("table")
    return {stored.match.table or 0: stored for stored in load_all(club, matches)}


def has_boxes_for(old: MatchState, sides: int) -> bool:
    return not old.hidden and sides == len(old.seating.sides)


def judge(old: MatchState, slip: Slip) -> Verdict:
    """A slip that agrees with a table's manches keeps them, and only finishes the match."""
    if not slip.totals:
        mark = digest(f"{old.score_version} emptied")
        is_asked = old.totals and slip.taken != mark
        return Verdict(with_totals(old, None), [EMPTIED] if is_asked else [], mark)
    agrees = old.has_score and slip.totals == old.outcome.standing.totals
    if agrees and old.status is Status.FINISHED:
        return Verdict(old)
    if agrees and old.manches:
        new = replace(old, declared=Status.FINISHED)
    else:
        new = with_totals(old, slip.totals)
    if errors := [problem.message for problem in new.outcome.problems if problem.is_error]:
        return Verdict(old, errors=errors)
    questions: list[Phrase | Sentences] = []
    if slip.lineup != old.lineup:
        questions.append(OTHER_PLAYERS)
    if old.manches and not agrees:
        questions.append(FROM_A_PHONE)
    if old.totals and not agrees and slip.score != old.score_version:
        questions.append(OTHER_SLIP)
    if old.status is Status.ABANDONED:
        questions.append(ABANDONED)
    # An answer about the table holds for retyped totals too, but one about the totals does not.
    asked = digest(f"{old.score_version} {old.status} {agrees}")
    mark = f"{asked}.{digest(str(slip.totals))}"
    doubts = [doubt.message for doubt in unlikely_totals(old, new)]
    is_answered = slip.taken == mark or (slip.taken.startswith(asked) and not doubts)
    return Verdict(new, () if is_answered else [*questions, *doubts], mark)


@once
def enter_slips(
    club: Club, write: Write, *, evening: Evening, number: int, slips: Mapping[int, Slip]
) -> Revision:
    """Saves those that raise no question. Judging the others again tells why they wait."""
    evening = club.evenings.get(pk=evening.pk)
    changes = []
    for table, stored in tables_of(club, evening, number).items():
        old, slip = stored.state, slips.get(table)
        if slip and has_boxes_for(old, len(slip.totals) or len(old.seating.sides)):
            verdict = judge(old, slip)
            if verdict.state != old and not verdict.questions:
                action = Revision.Action.FINISH if verdict.state.manches else Revision.Action.TOTALS
                changes.append((stored, verdict.state, action))
    change_tables(club, write, evening, "slips", changes)
    return done(club, write, evening, "slips")
