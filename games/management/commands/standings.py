import json
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from games.management.clubs import club_named
from games.standings.leaderboard import Line, by_rating, lines_of

TOTALS = ("matches", "wins", "shared", "manches", "points")


class Command(BaseCommand):
    help = "Print a club's leaderboard."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--club", required=True, metavar="SLUG", help="the club to print")
        parser.add_argument("--json", action="store_true", help="print JSON, for programs")

    def handle(self, *args: Any, **options: Any) -> None:
        table = by_rating(lines_of(club_named(options["club"])))
        if options["json"]:
            self.stdout.write(json.dumps({"players": [_facts(line) for line in table]}, indent=2))
        else:
            self.stdout.write(_text(table) if table else _("No match has been finished yet."))


def _facts(line: Line) -> dict[str, object]:
    return {
        "name": line.name,
        "rank": line.rank,
        "rating": line.career.rating,
        "provisional": line.career.provisional,
        **{total: getattr(line.career, total) for total in TOTALS},
    }


def _text(table: list[Line]) -> str:
    """The name comes last, so that no script's width can put the figures out of line."""
    heads = [
        _("Rank"),
        _("Rating"),
        _("Matches"),
        _("Wins"),
        _("Shared"),
        _("Manches"),
        _("Points"),
    ]
    rows = [(heads, _("Player"))]
    for line in table:
        figures = [line.rank or "-", line.career.rating, *(getattr(line.career, t) for t in TOTALS)]
        name = line.name if line.rank else f"{line.name} ({_('provisional')})"
        rows.append((list(map(str, figures)), name))
    widths = [max(len(cells[i]) for cells, _name in rows) for i in range(len(heads))]
    return "\n".join("  ".join([*map(str.rjust, cells, widths), name]) for cells, name in rows)
