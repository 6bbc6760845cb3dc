"""Likely doubles and changes, in words that the page and the command share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.models import Club, Player
from games.transfer.doubles.questions import Answer, Kind, Note, Question
from games.transfer.findings import MatchAsRead, SideAsRead, as_read
from games.transfer.import_plan import Plan
from scoring.names import side_name

NOTES = {
    Note.HIDDEN: _("The club’s match is hidden."),
    Note.RECUT: _("The club has these manches, but in another order or cut into other matches."),
    Note.LOSES_DETAIL: _("Taking it replaces moves, piles or a count that were entered."),
    Note.LOSES_MANCHES: _("Taking it removes manches that the club has."),
    Note.CORRECTED: _("The match was corrected on the site, and taking this may undo that."),
    Note.EVENING: _("The match is a table of an evening, whose standing would follow."),
    Note.IN_PLAY: _("The match is still in play on the site."),
    Note.OTHER_NAMES: _("The names differ too. The club’s players would stay."),
}

ANSWER_WORDS = {
    Kind.DOUBLE: {Answer.LEAVE: _("Leave it out"), Answer.ADD: _("Add it as another match")},
    Kind.CHANGE: {
        Answer.LEAVE: _("Keep the club’s"),
        Answer.TAKE: _("Take the file’s"),
        Answer.ADD: _("Add it as another match"),
    },
}


class Asked(NamedTuple):
    question: Question
    in_file: MatchAsRead
    in_club: MatchAsRead
    notes: list[str]
    answer: Answer

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(one.value, str(words)) for one, words in ANSWER_WORDS[self.question.kind].items()]


def asked(club: Club, plan: Plan, questions: Sequence[Question]) -> list[Asked]:
    players = club.players.in_bulk() if questions else {}
    return [
        Asked(
            question,
            as_read(club, question.match),
            _in_club(club, question, players),
            [str(NOTES[note]) for note in question.notes],
            plan.answers.to(question),
        )
        for question in questions
    ]


def _in_club(club: Club, question: Question, players: Mapping[int, Player]) -> MatchAsRead:
    """A change's sides stand as in the file, where they are easiest to compare."""
    facts, sides = question.facts, []
    places = [question.sides[place] for place in facts.places] if question.sides else facts.places
    for side in sorted(range(len(facts.sides)), key=places.__getitem__):
        name = side_name(players[pk].name for pk in facts.sides[side])
        points = [row[side] for row in facts.rows]
        sides.append(SideAsRead(name, sum(points), [] if facts.by_totals else points))
    played = facts.time.astimezone(club.zone) if facts.time else facts.day
    return MatchAsRead(question.match.line, played, sides, facts.by_totals)
