"""The roles that the headings claim, as far as the cells do not plainly deny them."""

from collections import defaultdict
from itertools import islice, pairwise

from games.transfer.sheets.cells import is_fault
from games.transfer.sheets.dates import read_date
from games.transfer.sheets.headings import is_total_label, mentions, role_of
from games.transfer.sheets.results import Role
from games.transfer.sheets.roles.survey import Survey, has_digit
from games.transfer.sheets.roles.verdicts import BY_HEADING, Verdict, Verdicts

_ALSO_NAMES = ("n", "no")
_MOST_DATES = 500


def headed_roles(survey: Survey, chosen: Verdicts) -> Verdicts:
    """Where two headings claim one role, it goes to the column whose cells suit it."""
    headings = {column: text for column, text in survey.headings.items() if column not in chosen}
    given = {verdict.role for verdict in chosen.values()}
    claims: dict[Role, list[int]] = defaultdict(list)
    for column, heading in headings.items():
        role = role_of(heading)
        if role and role is not Role.LEFT_OUT and (survey.cells[column] or role is Role.PLAYER):
            claims[role].append(column)
    named = Role.PLAYER in claims or Role.PLAYER in given
    if named and Role.POINTS not in claims and (points := _mention_points(headings)):
        claims[Role.POINTS] = points
    taken = {column for columns in claims.values() for column in columns}
    if totals := [c for c, text in headings.items() if c not in taken and is_total_label(text)]:
        claims[Role.TOTAL] += totals
    roles = {
        role: max(columns, key=lambda c: _suit(survey, role, c)) if columns[1:] else columns[0]
        for role, columns in claims.items()
        if role not in given
    }
    if Role.MATCH not in roles and Role.MATCH not in given:
        roles |= _unknown_matches(survey, headings)
    # A column headed "deal" may name the dealer instead.
    if Role.MANCHE in roles and _suit(survey, Role.MANCHE, roles[Role.MANCHE]) == 0:
        del roles[Role.MANCHE]
    return {column: Verdict(role, BY_HEADING) for role, column in roles.items()}


def claimed_role(survey: Survey, column: int) -> Role | None:
    """`N` and `No` may be names, so they only claim a column that counts up."""
    heading = survey.heading(column)
    if heading.lower() in _ALSO_NAMES and not _counts_up(survey.numbers(column)):
        return None
    return role_of(heading)


def _unknown_matches(survey: Survey, headings: dict[int, str]) -> dict[Role, int]:
    """A match column with nothing but `n/a` in it is at fault, not empty."""
    columns = (c for c, text in headings.items() if role_of(text) is Role.MATCH)
    return next(({Role.MATCH: c} for c in columns if c in survey.not_available), {})


def _mention_points(headings: dict[int, str]) -> list[int]:
    within = [
        column
        for column, text in headings.items()
        if mentions(text, Role.POINTS) and not has_digit(text)
    ]
    plain = [column for column in within if not is_total_label(headings[column])]
    return plain or (within if sum(map(has_digit, headings.values())) < 2 else [])


def _suit(survey: Survey, role: Role, column: int) -> int:
    cells = survey.cells[column].items()
    if role is Role.DATE:
        return sum(count for text, count in islice(cells, _MOST_DATES) if any(read_date(text)))
    if role is Role.PLAYER:
        return sum(count for text, count in cells if not has_digit(text))
    return sum(count for text, count in cells if has_digit(text) or is_fault(text))


def _counts_up(numbers: list[int | None]) -> bool:
    """Whether each number is the same as the last, the next one, or a fresh start."""
    values = [value for value in numbers if value is not None]
    if len(set(values)) == 1:
        return values[0] == 1
    slips = sum(after not in (1, before, before + 1) for before, after in pairwise(values))
    return slips <= len(values) // 40
