"""Finds the dates, under whatever heading."""

from itertools import islice

from games.transfer.sheets.cells import number
from games.transfer.sheets.dates import read_date
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.survey import Survey
from games.transfer.sheets.roles.verdicts import Verdict, Verdicts, columns_with
from scoring.phrases import phrase

_LOOKED_AT = 20
_LIKELY_YEARS = range(1990, 2060)
_DATES = Verdict(Role.DATE, phrase("holds dates"))
_PERHAPS_DATES = Verdict(
    Role.DATE,
    phrase("its numbers could be dates"),
    phrase("Its numbers are read as dates. If they are something else, leave it out."),
    doubtful=True,
)
_OTHER_DATES = Verdict(
    Role.LEFT_OUT,
    phrase("holds dates, as another column does"),
    phrase("It holds dates, but those of another column are used."),
)
_RIVAL_DATES = Verdict(Role.LEFT_OUT, _OTHER_DATES.why, _OTHER_DATES.warning, doubtful=True)


def find_dates(survey: Survey, verdicts: Verdicts) -> None:
    """A column headed `day` that holds no date gives way to one that does."""
    dated = [c for c in survey.filled if c not in verdicts and _holds_dates(survey, c)]
    if not dated:
        return
    for column in columns_with(verdicts, Role.DATE):
        if verdicts[column].chosen or any(any(read_date(t)) for t in _first(survey, column)):
            verdicts |= dict.fromkeys(dated, _OTHER_DATES)
            return
        del verdicts[column]
    best = max(dated, key=lambda c: (c not in survey.numeric, survey.cells[c].total()))
    verdicts |= dict.fromkeys(dated, _RIVAL_DATES)
    verdicts[best] = _PERHAPS_DATES if best in survey.numeric else _DATES


def _first(survey: Survey, column: int) -> list[str]:
    texts = filter(None, survey.texts(column))
    return list(islice(texts, _LOOKED_AT)) or list(islice(survey.cells[column], _LOOKED_AT))


def _holds_dates(survey: Survey, column: int) -> bool:
    """One date among remarks does not make a column of dates, nor a large number one."""
    if all(len(text) < 5 for text in survey.cells[column]):
        return False
    texts = _first(survey, column)
    dates = sum(map(_is_date, texts))
    starts_dated = any(column in row for row in survey.rows[:2])
    return starts_dated and 2 * dates >= len(texts)


def _is_date(text: str) -> bool:
    when = next(filter(None, read_date(text)), None)
    return when is not None and (number(text) is None or when.year in _LIKELY_YEARS)
