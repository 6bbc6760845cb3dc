import csv
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from games.evenings import closing
from games.ledger.writes import Write
from scoring.draw import Sides
from tests import club_evenings
from tests.games.standings.reader import CLUB, one_table, winter
from wippen_site.serving.kinds import Kind, kind_of


def address(what):
    return f"{CLUB}{what._meta.model_name}s/{what.pk}/download/"


def worksheet(client, what):
    return load_workbook(BytesIO(client.get(address(what) + "?format=xlsx").content)).active


def csv_rows(client, what):
    content = client.get(address(what) + "?format=csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def rows(client, what):
    """The workbook's, which the CSV must equal."""
    found = [list(row) for row in worksheet(client, what).values]
    assert csv_rows(client, what) == [["" if c is None else str(c) for c in row] for row in found]
    return found


def test_a_season_of_evenings_has_a_column_for_each(club, owner_client):
    one_table(club, 1, (21, 15, 9), names=("Rita", "Jef", "Noël"), table_size=4)
    one_table(club, 8, (10, 34), names=("Rita", "Jef"))
    party = one_table(club, 9, (40, 4), names=("Rita", "Jef"), title="Party")
    season = winter(club, by_evenings=True, best=1, least_evenings=2, left_out=(party.pk,))
    assert rows(owner_client, season) == [
        [
            *("Rank", "Player", "Total", "Evenings", "Evenings won", "Dropped"),
            *("Evening 2024-02-01", "Evening 2024-02-08"),
            "Evening 2024-02-09 Party (does not count)",
        ],
        [1, "Jef", 34, 2, 1, 11.3, 11.3, 34, 4],
        [2, "Rita", 15.8, 2, 1, 10, 15.8, 10, 40],
        [None, "Noël", 6.8, 1, 0, 0, 6.8, None, None],
    ]
    cells = [cell for row in worksheet(owner_client, season) for cell in row]
    assert [cell.coordinate for cell in cells if cell.font.strike] == ["G2", "H3"]


def test_a_season_of_matches(club, owner_client):
    one_table(club, 1, (30, 14), (30, 14), (4, 40))
    assert rows(owner_client, winter(club, least_matches=None)) == [
        ["Rank", "Player", "Opponents beaten (%)", "Matches", "Wins", "Shared", "Points"],
        [1, "Anne", 66.7, 3, 2, 0, 64],
        [2, "Bruno", 33.3, 3, 1, 0, 68],
    ]


def test_an_evening_has_a_column_for_each_round(club, owner_client):
    evening = club_evenings.start(club, ("Anne", "Bruno"), guests=("Cis",))
    club_evenings.slip(*club_evenings.seat(evening, ("Anne", "Bruno", "Cis")), (21, 15, 9))
    club_evenings.arrive(evening, "Dirk")
    [match] = club_evenings.seat(evening, ("Anne", "Bruno", "Cis", "Dirk"))
    assert rows(owner_client, evening)[0][0] == "Rank (provisional)"
    club_evenings.slip(match, (5, 20, 10, 9))
    assert rows(owner_client, evening) == [
        ["Rank", "Player", "Points", "Wins", "Round 1", "Round 2", "Guests"],
        [1, "Bruno", 31.3, 2, 11.3, 20, None],
        [2, "Anne", 20.8, 1.5, 15.8, 5, None],
        [3, "Cis", 16.8, 0, 6.8, 10, 1],
        [4, "Dirk", 9, 0, None, 9, None],
    ]


def test_pairs_that_are_ranked_by_wins(club, owner_client):
    pairs = [("Anne", "Cis"), ("Bruno", "Dirk")]
    names = ("Anne", "Bruno", "Cis", "Dirk")
    evening = club_evenings.start(club, names, pairs=pairs, sides=Sides.FIXED_PAIRS, by_wins=True)
    club_evenings.slip(*club_evenings.seat(evening, names), (14, 30))
    assert [row[:5] for row in rows(owner_client, evening)] == [
        ["Rank", "Player", "Wins", "Points", "Round 1"],
        [1, "Bruno + Dirk", 2, 30, 2],
        [2, "Anne + Cis", 0, 14, 0],
    ]


def test_names_stay_text_in_cells_and_out_of_headers(club, owner_client):
    names = ("=1+1", "007", "@SUM(A1)", "May 5")
    evening = one_table(club, 1, (20, 12, 8, 4), names=names, title='"; é=../Ω')
    season = winter(club, '"; é=../Ω 2023–24', by_evenings=True)
    for what, file in ((evening, "kroon-2024-02-01-e"), (season, "kroon-e-2023-24")):
        cells = worksheet(owner_client, what)["B"][1:]
        assert [(cell.value, cell.data_type) for cell in cells] == [(name, "s") for name in names]
        assert [row[1] for row in csv_rows(owner_client, what)[1:]] == ["'" + n for n in names]
        answer = owner_client.get(address(what) + "?format=xlsx")
        assert answer["Content-Disposition"] == f'attachment; filename="{file}.xlsx"'


@pytest.mark.parametrize("make", [winter, club_evenings.start])
def test_a_file_is_only_made_where_the_server_expects_one(club, owner_client, make):
    what = make(club)
    assert rows(owner_client, what)[0][:2] == ["Rank", "Player"]
    assert kind_of("GET", address(what), "format=csv") is Kind.DOWNLOAD
    assert owner_client.get(address(what)).url == address(what) + "?format=csv"
    assert owner_client.get(address(what) + "?format=pdf").status_code == 404


def test_a_hidden_evening_is_for_members(club, owner_client, client):
    club.public = True
    club.save()
    evening = one_table(club, 1, (30, 14))
    file = address(evening) + "?format=csv"
    assert client.get(file).status_code == 200
    closing.set_hidden(club, Write(), evening=evening, hidden=True)
    assert (client.get(file).status_code, owner_client.get(file).status_code) == (404, 200)
