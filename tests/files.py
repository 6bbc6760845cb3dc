"""Imports and exports for tests, made through the services."""

from games.ledger.ratings import Career
from games.ledger.writes import Write
from games.models import Player
from games.transfer.exporting import export
from games.transfer.importing import import_matches
from games.transfer.reading import read_file
from games.transfer.sheets import SheetOptions

NOTEBOOK = """date,Anne,Bruno,Chloé
2026-03-13,6,5,
2026-03-13,7,4,
2026-03-20,3,2,6
"""


def read(club, data, **options):
    data = data.encode() if isinstance(data, str) else data
    return read_file(club, "file", data, SheetOptions(**options))


def bring_in(club, data, **more):
    reading = read(club, data)
    assert not reading.has_errors, reading.remarks
    return import_matches(club, Write(), name="file", reading=reading, **more).subject


def taken_out(club, kind="wippen", match=None):
    return b"".join(export(club, kind, match))


def careers(club):
    players = Player.objects.filter(club=club).exclude(career="")
    return {p.name: (Career.unpack(p.career), p.guest, p.retired) for p in players}
