"""Simulated evenings under headings in no language come back right, or with the doubt named."""

from random import Random

import pytest

from games.transfer.sheets import Role, read_sheet
from scoring.voice import Voice
from tests.games.transfer.simulated_sheets import LAYOUTS, as_played, as_read, evenings, write

SHEETS = 50
NEEDED = {"name": Role.PLAYER, "points": Role.POINTS, "manche": Role.SCORES}
SCORING = (Role.SCORES, Role.POINTS, Role.OPPONENT_POINTS)


def is_misread(column, kind):
    """A kind is None for a player, and is numbered where a row has several names or points."""
    wanted = Role.SCORES if kind is None else NEEDED.get(kind.split()[0])
    as_opponent = {Role.OPPONENT: Role.PLAYER, Role.OPPONENT_POINTS: Role.POINTS}
    role = as_opponent.get(column.role, column.role)
    if wanted:
        return role is not wanted
    return role in (*SCORING, Role.PLAYER) or (
        role in (Role.MANCHE, Role.MATCH) and kind == "stake"
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_sheet_is_read_rightly_or_a_misread_column_is_named(layout):
    plain = 0
    for seed in range(SHEETS):
        written = write(Random(f"{layout}{seed}"), layout)
        sheet = read_sheet(written.text)
        doubted = [column for column in sheet.tops[0].columns if column.doubtful]
        said = " ".join(Voice().say(problem.message) for problem in sheet.problems)
        assert all(f"“{column.heading}”" in said for column in doubted)
        if as_read(sheet) == as_played(written.matches):
            assert not any(problem.is_error for problem in sheet.problems)
            plain += not doubted
        else:
            kinds = written.kinds
            assert any(is_misread(c, kinds.get(c.heading)) for c in doubted), written.text
    assert plain >= 0.8 * SHEETS


@pytest.mark.parametrize(
    "prizes",
    [(1,) * 6, (2, 2, 2, 1, 1, 1, 1, 1), (3, 3, 2, 2, 2, 1, 1, 1, 1), (5, 5, 3, 3, 2, 1, 1, 1, 1)],
    ids=sum,
)
@pytest.mark.parametrize("rows", [1, 3, 100])
def test_a_sheet_of_players_alone_loses_none_under_any_house_rules(prizes, rows):
    doubted = 0
    for seed in range(20):
        matches = list(evenings(Random(seed), sizes=(3, 4, 5, 6), days=(1, 2), prizes=prizes))
        names = sorted({name for match in matches for name in match.points})
        manches = [
            dict(zip(match.points, points, strict=True))
            for match in matches
            for points in zip(*match.points.values(), strict=True)
        ][:rows]
        grid = [names, *([str(manche.get(name, "")) for name in names] for manche in manches)]
        sheet = read_sheet("\n".join(map(";".join, grid)))
        assert set(sheet.players) == {name for manche in manches for name in manche}
        doubted += any(column.doubtful for column in sheet.tops[0].columns)
    assert doubted <= 3
