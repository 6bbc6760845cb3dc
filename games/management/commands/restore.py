from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import connection
from django.utils.translation import gettext as _

from games.backups.offers import backups_ahead, best_of
from games.backups.restoring import restore


class Command(BaseCommand):
    help = "Checks a backup, then loads it as the whole site. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="the backup to load")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="replace the data that the site has; a copy of it is kept",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        kept = restore(options["file"], replace=options["replace"])
        self.stdout.write(_("The site is restored from %(file)s.") % {"file": options["file"]})
        self.stdout.write(
            _("Its data is in %(folder)s") % {"folder": connection.settings_dict["NAME"]}
        )
        if kept:
            self.stdout.write(_("What it replaced is kept in %(file)s.") % {"file": kept})
        for offer in best_of(backups_ahead()):
            self.stdout.write(
                _("%(file)s holds what the site now lacks, and is kept. Matches: %(matches)d.")
                % {"file": offer.file, "matches": offer.matches}
            )
