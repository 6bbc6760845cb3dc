"""What is decided about a column, and how that is explained."""

from dataclasses import dataclass
from enum import StrEnum

from games.transfer.sheets.results import Role
from scoring.phrases import Phrase, phrase


class Layout(StrEnum):
    WIDE = "wide"
    LONG = "long"
    TURNED = "turned"
    PAIRED = "paired"


@dataclass(frozen=True, slots=True)
class Verdict:
    """`why` stands above the column in a preview, and `warning` among the problems."""

    role: Role
    why: Phrase
    warning: Phrase | None = None
    doubtful: bool = False
    chosen: bool = False


Verdicts = dict[int, Verdict]

BY_HEADING = phrase("its heading says so")
SHARES_POINTS = Verdict(Role.SCORES, phrase("holds scores"))
EMPTY = Verdict(Role.LEFT_OUT, phrase("holds no scores"))
NO_HEADING = Verdict(
    Role.LEFT_OUT, phrase("has no heading"), phrase("It has no heading, so it is left out.")
)
TEXT = Verdict(
    Role.LEFT_OUT,
    phrase("holds text"),
    phrase("It holds text rather than scores, so it is left out."),
)
COUNTS = Verdict(
    Role.LEFT_OUT, phrase("only counts"), phrase("It only counts the rows, so it is left out.")
)
NO_USE = Verdict(
    Role.LEFT_OUT,
    phrase("has no use in this layout"),
    phrase("This layout has no use for it, so it is left out."),
)
ROW_SUM = Verdict(
    Role.TOTAL,
    phrase("adds up its row"),
    phrase("It adds up the other scores, so it is read as their total."),
)
NAMES = Verdict(Role.PLAYER, phrase("holds names"), phrase("It is read as the players' names."))
POINTS = Verdict(
    Role.POINTS, phrase("adds up to a manche's points"), phrase("It is read as the points.")
)
PERHAPS_POINTS = Verdict(
    Role.LEFT_OUT,
    phrase("may hold the points"),
    phrase("It is left out, but may hold the points. If so, choose that it does."),
    doubtful=True,
)
PERHAPS_NAMES = Verdict(
    Role.LEFT_OUT,
    phrase("may hold the players' names"),
    phrase("It is left out, but may hold the players' names. If so, choose that it does."),
    doubtful=True,
)


def columns_with(verdicts: Verdicts, *roles: Role) -> list[int]:
    return sorted(column for column, verdict in verdicts.items() if verdict.role in roles)
