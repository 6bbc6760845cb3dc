from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from games.backups.taking import take_backup


class Command(BaseCommand):
    help = "Writes the whole site to one file. Safe while the site is being served."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="the backup to write")

    def handle(self, *args: Any, **options: Any) -> None:
        take_backup(options["file"])
        self.stdout.write(_("The site is backed up in %(file)s.") % {"file": options["file"]})
