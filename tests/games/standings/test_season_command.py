import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.games.standings.reader import one_table, winter


def printed(*flags):
    call_command("standings", "--club", "kroon", *flags, stdout=(out := StringIO()))
    return out.getvalue()


@pytest.fixture
def season(club):
    one_table(club, 1, (21, 15, 9), names=("Rita", "Jef", "Noël"), table_size=4)
    one_table(club, 8, (10, 34), names=("Rita", "Jef"), title="Duel")
    return winter(club, "Été 2023–24", by_evenings=True, best=1, least_evenings=2)


def test_a_season_is_printed_under_how_it_is_ranked(season):
    heading, ranking, warning, _gap, *table = printed("--season", "ete 2023-24").splitlines()
    assert heading == "De Kroon · Été 2023–24"
    assert ranking.startswith("Ranked by the points of a player’s best evening, for those")
    assert warning.startswith("These evenings differ")
    assert table == [
        "Rank  Total  Evenings  Evenings won  Player",
        "   1     34         2             1  Jef",
        "   2   15.8         2             1  Rita",
        "   -    6.8         1             0  Noël (fewer than 2 evenings)",
    ]


def test_its_json_is_exact(season):
    found = json.loads(printed("--season", season.name, "--json"))
    assert found["season"] == {
        "name": "Été 2023–24", "first": "2024-01-01", "last": "2024-03-31", "over": True,
        "ranked_by": "evenings", "least": 2, "uneven": True,
    }  # fmt: skip
    assert found["evenings"][1] == {"date": "2024-02-08", "title": "Duel", "counts": True}
    assert found["players"][2] == {
        "name": "Noël", "rank": None, "total": 6.75, "exact": "27/4", "evenings": 1, "won": 0,
        "for_coming": 0, "results": [{"rank": 3, "gives": 6.75, "dropped": False}, None],
    }  # fmt: skip


def test_an_unknown_season_is_answered_with_those_there_are(club):
    with pytest.raises(CommandError, match="has no seasons yet"):
        printed("--season", "")
    winter(club)
    with pytest.raises(CommandError, match=r"no season “Spring”\. This club has: Winter"):
        printed("--season", "Spring")
    assert "Nobody has a rank" in printed("--season", "Winter")
