"""A simulated club keeps a sheet for weeks, and mends, respells and imports it as it goes."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random

import pytest

from games.ledger.writes import Write
from games.transfer.importing import undo_import
from games.transfer.sheets import ColumnChoice, Role
from tests.doubles import imported, planned, ratings_follow, shown
from tests.evenings import play

NAMES = ["Rita", "Jef", "Els", "Noël"]


@dataclass
class Game:
    day: date
    seats: list[int]
    rows: list[list[int]]


def manche(chance, sides):
    cuts = sorted(chance.choices(range(12), k=sides - 1))
    return [high - low for low, high in zip([0, *cuts], [*cuts, 11], strict=True)]


def evening(chance, day):
    """Few players and few scores, so that look-alikes are common."""
    games = []
    for _ in range(chance.randint(2, 4)):
        seats = sorted(chance.sample(range(len(NAMES)), chance.choice([2, 2, 3])))
        rows = [manche(chance, len(seats)) for _ in range(chance.randint(1, 3))]
        games.append(Game(day, seats, rows))
        if chance.random() < 0.3:
            others = sorted(chance.sample(range(len(NAMES)), len(seats)))
            games.append(Game(day, others, [list(row) for row in rows]))
    return games


def sheet_of(games, names=NAMES):
    lines = [",".join(["date", "match", *names, "Pot"])]
    for number, game in enumerate(games, 1):
        for row in game.rows:
            cells = dict(zip(game.seats, row, strict=True))
            scores = (str(cells.get(seat, "")) for seat in range(len(names)))
            lines.append(",".join([str(game.day), str(number), *scores, "1"]))
    return "|".join(lines)


def lines_of(games):
    return Counter(
        f"{game.day} "
        + ", ".join(
            " ".join([NAMES[seat], *(str(row[side]) for row in game.rows)])
            for side, seat in enumerate(game.seats)
        )
        for game in games
    )


def pot(role):
    return (ColumnChoice("Pot", role),)


@pytest.mark.parametrize("seed", range(5))
def test_the_club_ends_up_with_each_match_once(club, seed):
    chance, games, plain = Random(seed), [], pot(Role.LEFT_OUT)
    for week in range(4):
        if games:
            mended = chance.choice(games)
            if chance.random() < 0.5:
                mended.rows.append(manche(chance, len(mended.seats)))
            else:
                chance.choice(mended.rows)[0] += 1
        tonight = evening(chance, date(2026, 3, 6) + timedelta(weeks=week))
        for game in tonight[: chance.randint(0, 1)]:
            played = datetime.combine(game.day, time(20, 30), club.zone)
            rows = map(tuple, game.rows)
            play(club, [NAMES[seat] for seat in game.seats], rows, finish=True, played=played)
        games += tonight
        before = shown(club)
        done = imported(club, sheet_of(games), changes="take", columns=plain)
        assert Counter(shown(club)) == lines_of(games)
        if chance.random() < 0.3:
            undo_import(club, Write(), pk=done["import"])
            assert shown(club) == before
            imported(club, sheet_of(games), changes="take", columns=plain)
    assert ratings_follow(club)

    respelt = list(NAMES)
    respelt[chance.randrange(len(NAMES))] = "Margriet"
    extra = evening(chance, date(2026, 5, 1))
    for names, columns in ((NAMES, plain), (respelt, plain), (NAMES, pot(Role.SCORES))):
        plan = planned(club, sheet_of(games + extra, names), columns=columns)[1]
        assert [match.played for match in plan.new] == [game.day for game in extra]
        assert plan.known + len(plan.questions) == len(games)
        assert len({one.held.pk for one in plan.questions}) == len(plan.questions)
