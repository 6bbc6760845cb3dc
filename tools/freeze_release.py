"""Keeps a database and a backup of this version, which every later version must open.

Run `python -m tools.freeze_release NAME` when a stored format has changed.
"""

import gzip
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from trials.installation import Installation

RELEASED = Path(__file__).resolve().parent.parent / "tests" / "site" / "released"


def add_one_of_everything() -> None:
    """Runs inside the installation, on top of its simulated demo club."""
    from games.ledger.loading import load_fresh
    from games.ledger.writes import Write
    from games.models import Account, Club, Link, Membership
    from games.play import matches
    from games.play.entering import Choices, Typed, enter
    from games.players import merging
    from scoring.entries import Entry, Points

    club = Club.objects.get()
    owner = Account.objects.create_superuser("Olga", "ten of diamonds")
    Membership.objects.create(club=club, account=owner, owner=True)
    Link.objects.create(club=club, kind="keep", secret="a-released-link")
    begun = matches.start(club, Write(account=owner), players=["Zoë", "Annnne"], title="Trail")
    match = begun.match
    assert match is not None
    entries: list[Entry | Typed] = [Points((7, 4)), Typed("table: 5♣ K♦ 2♠ 9♥"), Typed("2♦ + 5♣")]
    for given in (*entries, Points((2, 9))):
        state = load_fresh(club, match).state
        place = {"after": state.head, "lineup": state.lineup}
        enter(club, Write(account=owner), match=match, given=given, choices=Choices(), **place)
    matches.finish(club, Write(account=owner), match=match)
    players = {player.name: player for player in club.players.all()}
    merging.merge(club, Write(), spelling=players["Annnne"], into=players["Anne"])


def freeze(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        site, backup = Installation(Path(scratch) / "data"), Path(scratch) / "backup.sqlite3"
        site.run("demo", "--matches", "24")
        site.python("from tools.freeze_release import *; add_one_of_everything()")
        site.run("backup", backup)
        texts = {
            "standings.json": site.run("standings", "--club", "demo", "--json"),
            "export.wippen": site.run("export", "--club", "demo", "--format", "wippen"),
        }
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
        with closing(sqlite3.connect(site.database)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for file in (site.database, backup):
            (folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    freeze(RELEASED / sys.argv[1])
