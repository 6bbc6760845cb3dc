from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from games.backups.on_request import back_up_to


class Command(BaseCommand):
    help = "Writes the whole site to one file. Safe while the site is being served."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="the backup to write")

    def handle(self, *args: Any, **options: Any) -> None:
        kept = back_up_to(options["file"])
        self.stdout.write(_("The site is backed up in %(file)s.") % {"file": options["file"]})
        if kept:
            self.stderr.write(
                _("The earlier file may hold what this database lacks. It is kept in %(file)s.")
                % {"file": kept}
            )
