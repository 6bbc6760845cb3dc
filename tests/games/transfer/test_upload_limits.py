"""The limits are made small here. `benchmarks/uploads.py` tries the true ones."""

import pytest
from django.urls import reverse

from games.transfer import import_views
from games.transfer.sheets import room
from games.transfer.sheets.room import Size
from games.transfer.uploading import keep_upload
from tests.files import bring_in, read, taken_out
from tests.games.transfer.test_sheet_workbooks import edited, saved, workbook

RECORD = "players: Anne, Bruno\ndate: 2026-03-{}\n"
MANCHE = "points Anne: 7\npoints Bruno: 4\n"
DAYS = (11, 11, 12, 12, 13, 13)
ROWS = [["date", "Anne", "Bruno"], *([f"2026-03-{day}", 7, 4] for day in DAYS)]
THREE_MATCHES_OF_TWO_MANCHES = {
    "records": "---\n".join(f"{RECORD.format(n)}{MANCHE}manche\n{MANCHE}" for n in DAYS[::2]),
    "wide": "\n".join(",".join(map(str, row)) for row in ROWS),
    "long": "date,player,points\n" + "".join(f"{d}/3/26,Anne,7\n{d}/3/26,Bruno,4\n" for d in DAYS),
    "aligned": "\n".join("  ".join(map(str, row)) for row in ROWS),
    "lines": "\n".join(f"2026-03-{day}: Anne 7, Bruno 4" for day in DAYS),
    "worksheets": saved(workbook(Spring=ROWS[:3], Autumn=[ROWS[0], *ROWS[3:]])),
}


def preview(client, club, data):
    upload = keep_upload(club, name="file", data=data.encode() if isinstance(data, str) else data)
    return client.get(f"{reverse('import', args=[club.slug])}?upload={upload.token}")


@pytest.mark.parametrize(("size", "count"), [(Size.MATCHES, 3), (Size.MANCHES, 6)])
@pytest.mark.parametrize("kind", [*THREE_MATCHES_OF_TWO_MANCHES, "export"])
def test_the_site_takes_a_file_at_its_limit_and_points_to_the_command_past_it(
    club, owner_client, monkeypatch, kind, size, count
):
    if (data := THREE_MATCHES_OF_TWO_MANCHES.get(kind)) is None:
        bring_in(club, THREE_MATCHES_OF_TWO_MANCHES["wide"])
        data = taken_out(club, "csv")
    monkeypatch.setitem(room.ON_THE_SITE, size, count)
    assert "Found 3 matches." in preview(owner_client, club, data).text
    monkeypatch.setitem(room.ON_THE_SITE, size, count - 1)
    page = preview(owner_client, club, data).text
    assert f"too many {size}. The site takes up to 25,000 matches and 250,000 manches" in page
    assert ("wippen import" in page, 'name="save"' in page) == (True, False)
    assert len(read(club, data).matches) == 3


@pytest.mark.parametrize(
    ("size", "most", "words"),
    [
        (Size.ROWS, 7, "more than 7 rows"),
        (Size.CELLS, 23, "more than 23 filled cells"),
        (Size.TAGS, 50, "too many cells"),
        (Size.WORKSHEETS, 1, "more than 1 worksheets"),
    ],
)
def test_a_workbook_is_refused_before_its_matches_are_known(
    club, owner_client, monkeypatch, size, most, words
):
    monkeypatch.setitem(room.ON_THE_SITE, size, most)
    assert words in preview(owner_client, club, THREE_MATCHES_OF_TWO_MANCHES["worksheets"]).text


def test_the_command_has_its_own_limit_on_rows(club, monkeypatch):
    monkeypatch.setitem(room.BY_COMMAND, Size.ROWS, 6)
    [remark] = read(club, THREE_MATCHES_OF_TWO_MANCHES["wide"]).remarks
    assert (remark.line, remark.text) == (7, "This sheet has more than 6 rows. Split it up.")


def test_a_small_workbook_that_unpacks_to_much_waits_its_turn(club, owner_client):
    small = workbook(Spring=ROWS)
    padded = edited(small, b"</sheetData>", b" " * import_views.LARGE + b"</sheetData>")
    assert len(padded) < 10_000
    with import_views._READING_A_LARGE_FILE:
        assert preview(owner_client, club, saved(small)).status_code == 200
        assert preview(owner_client, club, padded).status_code == 429
