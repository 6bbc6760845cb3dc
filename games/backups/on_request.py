"""A backup to a file of the user's choice."""

from pathlib import Path

from games.backups import shelf
from games.backups.damage import checked
from games.backups.databases import open_site
from games.backups.losses import must_be_spared
from games.backups.taking import take_backup


def back_up_to(file: Path) -> Path | None:
    """Returns where the file's earlier content went, if it holds what the database lacks.

    A nightly job would otherwise overwrite the last good backup on the night after a loss.
    """
    kept = None
    with open_site() as site, checked(site):
        if must_be_spared(file, site):
            earlier = file.resolve()
            kept = earlier.with_stem(f"{earlier.stem}-replaced-{shelf.moment()}")
        take_backup(file, keep_earlier_as=kept)
    return kept
