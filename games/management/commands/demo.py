from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.demo.cast import NAMES
from games.demo.making import EVENINGS, MATCHES, PLAYERS, make_demo
from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.management.progress import Progress
from scoring.seating import MIN_PLAYERS

MOST_MATCHES, MOST_EVENINGS = 200_000, 100


class Command(BaseCommand):
    help = "Make the public club `demo` anew, from simulated play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, metavar="N")
        parser.add_argument("--players", type=int, default=PLAYERS, metavar="N")
        parser.add_argument("--evenings", type=int, metavar="N")

    def handle(
        self, *args: Any, matches: int | None, players: int, evenings: int | None, **options: Any
    ) -> None:
        if evenings is None:
            # Whoever asks for so many matches gets exactly that many.
            evenings = EVENINGS if matches is None else 0
        matches = MATCHES if matches is None else matches
        _check("--evenings", evenings, 0, MOST_EVENINGS)
        _check("--matches", matches, 0, MOST_MATCHES)
        _check("--players", players, MIN_PLAYERS, len(NAMES))
        try:
            with Progress(_("Simulating matches"), matches) as progress:
                club = make_demo(
                    matches=matches, players=players, evenings=evenings, progress=progress.step
                )
        except Refused as refusal:
            raise CommandError(reason_for(refusal)) from None
        self.stdout.write(
            _("Made the simulated club at %(address)s. Players: %(players)d. Matches: %(matches)d.")
            % {
                "address": club.get_absolute_url(),
                "players": players,
                "matches": club.matches.count(),
            }
        )


def _check(flag: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise CommandError(
            _("%(flag)s must be a number from %(least)d to %(most)d.")
            % {"flag": flag, "least": least, "most": most}
        )
