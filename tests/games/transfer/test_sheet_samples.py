"""Simulated sheets with one habit each, against the standings in the .json beside them."""

import json
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from games.transfer.sheets import looks_like_sheet, read_sheet

SAMPLES = sorted(p for p in (Path(__file__).parent / "sheets").iterdir() if p.suffix != ".json")


def standings(sheet):
    figures = defaultdict(Counter)
    for match in sheet.matches:
        standing = match.outcome.standing
        for side, names in enumerate(match.record.sides):
            for name in names:
                figures[name].update(
                    matches=1,
                    wins=int(standing.winners == (side,)),
                    shared=int(side in standing.winners and len(standing.winners) > 1),
                    manches=len(match.record.manches),
                    points=standing.totals[side],
                )
    return figures


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_a_sample_gives_its_standings_or_its_one_error(path):
    expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    sheet = read_sheet(path.read_bytes())
    errors = [problem.line for problem in sheet.problems if problem.is_error]
    assert looks_like_sheet(path.read_bytes())
    if "error_row" in expected:
        assert errors == [expected["error_row"]]
        return
    assert errors == []
    figures = standings(sheet)
    assert figures.keys() == expected["players"].keys() == set(sheet.players)
    for name, wanted in expected["players"].items():
        assert {key: figures[name][key] for key in wanted} == wanted
    if "dates" in expected:
        assert sorted(f"{m.record.played:%Y-%m-%d}" for m in sheet.matches) == expected["dates"]
