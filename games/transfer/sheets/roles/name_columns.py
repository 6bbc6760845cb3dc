"""Finds the columns that may hold the players' names."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice

from games.transfer.sheets.headings import mentions, says_opponent
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import Verdicts, columns_with
from scoring import limits
from scoring.names import fold

_MOST_NAMES, _LOOKED_AT = 12, 50


def name_columns(survey: Survey, known: Verdicts) -> list[int]:
    """Columns of short texts, other than the players in the headings: the likeliest first."""
    headings = set(map(fold, survey.headings.values()))
    found = []
    for column in survey.fullest(set(survey.filled) - survey.numeric - known.keys(), _MOST_NAMES):
        texts = list(islice(survey.cells[column], _LOOKED_AT))
        short = [t for t in texts if t[0].isalpha() and len(t) <= limits.NAME]
        if says_names(survey.heading(column)) or (
            5 * sum(fold(text) not in headings for text in short) > 3 * len(texts)
        ):
            found.append(column)
    return sorted(found, key=lambda column: not has_capitals(survey, column))


def says_names(heading: str) -> bool:
    return mentions(heading, Role.PLAYER) or says_opponent(heading)


def has_capitals(survey: Survey, column: int) -> bool:
    """Whether its texts mostly begin and end with a word that is written as a name is."""
    texts = [text.split() for text in islice(survey.cells[column], _LOOKED_AT)]
    names = sum(not (words[0].islower() or words[-1].islower()) for words in texts)
    return 5 * names >= 4 * len(texts)


def name_sets(survey: Survey, known: Verdicts) -> list[list[int]]:
    """The columns that may name the players of one row: the sure ones, and those with the rest.

    Names that turn up in one another's columns are sure, and so are those that headings point at.
    """
    given = columns_with(known, Role.PLAYER, Role.OPPONENT)
    texts = [*given, *name_columns(survey, known)][:_MOST_NAMES]
    texts = _never_equal(survey, texts, given) if len(texts) > 1 else []
    shared = {c for pair in combinations(texts, 2) if share_names(survey, pair) for c in pair}
    headed = {c for c in texts if mentions(survey.heading(c), Role.PLAYER)}
    sure = {*given, *shared, *headed}
    rest = [column for column in texts if column not in sure and has_capitals(survey, column)]
    sets = [sure, *(sure | {column} for column in rest), sure | set(rest)]
    return [list(names) for names in {tuple(sorted(names)) for names in sets} if len(names) > 1]


def is_sure(survey: Survey, known: Verdicts, names: Sequence[int]) -> bool:
    headed = (c in known or mentions(survey.heading(c), Role.PLAYER) for c in names)
    return any(headed) or share_names(survey, names)


def share_names(survey: Survey, columns: Sequence[int]) -> bool:
    pools = [set(survey.names(column)) - {""} for column in columns]
    return sum(map(len, pools)) > len(set().union(*pools))


def _never_equal(survey: Survey, columns: list[int], given: Sequence[int]) -> list[int]:
    """A column of winners or dealers repeats a name of its own row."""
    names = {column: survey.names(column) for column in columns}
    clashes = {
        (a, b): count
        for a, b in combinations(columns, 2)
        if (count := sum(x == y != "" for x, y in zip(names[a], names[b], strict=True)))
        > len(survey.rows) // 10
    }
    while True:
        counts: Counter[int] = Counter()
        for pair, count in clashes.items():
            if set(pair) <= set(columns):
                counts.update({column: count for column in pair if column not in given})
        if not counts:
            return columns
        columns.remove(max(counts, key=lambda column: (counts[column], column)))
