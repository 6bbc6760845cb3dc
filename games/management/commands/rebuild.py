from typing import Any

from django.core.management.base import BaseCommand
from django.utils.translation import gettext as _

from games.ledger.rebuilding import rebuild
from games.ledger.writes import ClubDeleted
from games.management.progress import Progress
from games.models import Club


class Command(BaseCommand):
    help = "Work out all points, results and ratings again from the entries."

    def handle(self, *args: Any, **options: Any) -> None:
        for club in Club.objects.order_by("slug"):
            try:
                with Progress(club.slug, club.matches.count()) as progress:
                    rebuild(club, progress=progress.step)
            except ClubDeleted:
                continue
            self.stdout.write(_("Rebuilt the club %(slug)s.") % {"slug": club.slug})
