"""Why a write was not made. Nothing is saved when one of these is raised."""

from collections.abc import Mapping, Sequence

from games.ledger.state import MatchState
from scoring.phrases import Phrase, Sentences, phrase
from scoring.problems import Problem
from scoring.voice import Voice

MOST_PROBLEMS_SAID = 3


class Refused(Exception):
    """Code decides on `code` and `facts`. `display.speech.reason_for` words it for the user.

    `state` is the match whose seats and sides the message names, if it names any.
    """

    def __init__(
        self, code: str, message: Phrase | Sentences, state: MatchState | None = None
    ) -> None:
        super().__init__(code, message)
        self.code, self.message, self.state = code, message, state

    @property
    def facts(self) -> Mapping[str, object]:
        return self.message.facts if isinstance(self.message, Phrase) else {}

    def __str__(self) -> str:
        """For tracebacks, and so always in English."""
        return f"{self.code}: {Voice().say(self.message)}"


class Impossible(Refused):
    """The judge found errors. Its code is that of the first."""

    def __init__(self, problems: Sequence[Problem], state: MatchState | None = None) -> None:
        said = tuple(map(with_its_manche, problems[:MOST_PROBLEMS_SAID]))
        super().__init__(problems[0].code, Sentences(said), state)
        self.problems = tuple(problems)


class Doubtful(Impossible):
    """The judge has warnings, and the user has not accepted them."""


class OutOfDate(Refused):
    """Someone else changed what this write follows or corrects."""


class KeyReused(OutOfDate):
    """The write's key has been saved already, with other content."""


def with_its_manche(problem: Problem) -> Phrase | Sentences:
    if problem.manche is None:
        return problem.message
    return phrase("Manche {number}: {problem}", number=problem.manche + 1, problem=problem.message)
