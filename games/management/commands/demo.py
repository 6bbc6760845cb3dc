from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.demo.cast import NAMES
from games.demo.making import MATCHES, PLAYERS, make_demo
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.management.progress import Progress
from scoring.seating import MIN_PLAYERS

MOST_MATCHES = 200_000


class Command(BaseCommand):
    help = "Make the public club `demo` anew, from simulated play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=MATCHES, metavar="N")
        parser.add_argument("--players", type=int, default=PLAYERS, metavar="N")

    def handle(self, *args: Any, matches: int, players: int, **options: Any) -> None:
        _check("--matches", matches, 0, MOST_MATCHES)
        _check("--players", players, MIN_PLAYERS, len(NAMES))
        try:
            with Progress(_("Simulating matches"), matches) as progress:
                club = make_demo(matches=matches, players=players, progress=progress.step)
        except Refused as refusal:
            raise CommandError(reason_for(refusal)) from None
        self.stdout.write(
            _("Made the simulated club at %(address)s. Players: %(players)d. Matches: %(matches)d.")
            % {"address": club.get_absolute_url(), "players": players, "matches": matches}
        )


def _check(flag: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise CommandError(
            _("%(flag)s must be a number from %(least)d to %(most)d.")
            % {"flag": flag, "least": least, "most": most}
        )
