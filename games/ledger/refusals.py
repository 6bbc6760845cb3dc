"""Why a write was not made. Nothing is saved when one of these is raised."""

from collections.abc import Sequence

from scoring.problems import Problem


class Refused(Exception):
    """Its text is for the user, in the user's language."""


class Impossible(Refused):
    """The judge found errors."""

    def __init__(self, text: str, problems: Sequence[Problem]) -> None:
        super().__init__(text)
        self.problems = tuple(problems)


class Doubtful(Impossible):
    """The judge has warnings, and the user has not accepted them."""


class OutOfDate(Refused):
    """Someone else changed what this write follows or corrects."""


class KeyReused(OutOfDate):
    """The write's key has been saved already, with other content."""
