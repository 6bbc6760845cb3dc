from argparse import ArgumentParser
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand, CommandError
from django.core.validators import slug_re
from django.db import transaction
from django.utils.translation import gettext as _

from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.ledger.stored_json import rules_to_json
from games.ledger.writes import Write
from games.management.clubs import club_named
from games.management.progress import Progress
from games.management.stopwatch import stopwatch
from games.models import Club
from games.transfer import findings
from games.transfer.import_plan import Plan, lengthened, plan_import
from games.transfer.importing import club_for_import, import_matches
from games.transfer.reading import Reading, Remark, is_sheet, read_file
from games.transfer.sheets import SheetOptions
from games.transfer.sheets.results import Dates, Scores, Split
from scoring import limits
from scoring.notation.dates import write_date
from scoring.rules import CLASSIC


class Command(BaseCommand):
    help = "Bring records or a score sheet (CSV, TSV, XLSX) into a club, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help="records or a sheet, or - for standard input")
        add("--club", required=True, metavar="SLUG")
        add("--create", action="store_true", help="make the club if it is missing")
        add("--dry-run", action="store_true", help="show what was read, and save nothing")
        for flag, kind, about in (
            ("--split", Split, "start a match at every row, or after every empty row"),
            (
                "--scores",
                Scores,
                "a row holds one manche's points, the totals so far, or a whole match's",
            ),
            ("--dates", Dates, "how to read 03/04/2026"),
        ):
            add(flag, choices=get_args(kind), default="auto", help=about)
        add("--ignore", action="append", metavar="COLUMN", help="leave out a column or worksheet")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        club = _club(options["club"], create=options["create"])
        ignore = tuple(options["ignore"] or ())
        choices = SheetOptions(options["split"], options["scores"], options["dates"], ignore)
        reading = _read(club, file, choices)
        plan = plan_import(club, reading)
        if options["dry_run"]:
            self._show_matches(club, reading)
        for remark in (*reading.remarks, *plan.remarks, *lengthened(club, reading, plan)):
            self.stderr.write(_placed(file, remark), style_func=str)
        self._say(*findings.found(reading))
        if reading.has_errors or plan.clashes:
            raise CommandError(_("Nothing was imported, because the file has errors."))
        self._show_names(plan)
        if options["dry_run"]:
            self._say(*findings.passed_over(len(reading.matches) - len(plan.fresh), plan.hidden))
            self._say(_("This was a dry run: nothing was saved."))
        else:
            self._save(club, file, reading, plan)

    def _save(self, club: Club, file: str, reading: Reading, plan: Plan) -> None:
        name = _("Standard input") if file == "-" else Path(file).name
        try:
            with Progress(_("Saving matches"), len(plan.fresh)) as progress, transaction.atomic():
                club = club if club.pk else club_for_import(club.slug)
                done = import_matches(
                    club, Write(), name=name, reading=reading, progress=progress.step
                ).subject
        except Refused as refusal:
            raise CommandError(reason_for(refusal)) from None
        self._say(*findings.passed_over(done["known"], plan.hidden), findings.added(done["added"]))

    def _show_matches(self, club: Club, reading: Reading) -> None:
        for match in reading.matches:
            _line, played, sides, by_totals = findings.as_read(club, match)
            scores = ", ".join(
                f"{side.name} {side.total}"
                + ("" if by_totals else f" ({' '.join(map(str, side.points))})")
                for side in sides
            )
            self._say(f"{write_date(played) if played else _('No date')}  {scores}")

    def _show_names(self, plan: Plan) -> None:
        if plan.new_names:
            self._say(_("New players: %(names)s") % {"names": findings.listed(plan.new_names)})
        for name, player in plan.lookalikes().items():
            words = _("“%(name)s” looks like the club's %(player)s.")
            self._say(words % {"name": name, "player": player.name})

    def _say(self, *lines: str) -> None:
        for line in lines:
            self.stdout.write(line)


def _club(slug: str, *, create: bool) -> Club:
    """A club that is still to be made is not saved."""
    if not create:
        try:
            return club_named(slug)
        except CommandError as error:
            raise CommandError(f"{error} {_('Add --create to make it.')}") from None
    if not slug_re.match(slug) or len(slug) > limits.NAME:
        raise CommandError(
            _("A club's slug has 1 to %(limit)d plain letters, digits, hyphens or underscores.")
            % {"limit": limits.NAME}
        )
    return Club.objects.filter(slug=slug).first() or Club(slug=slug, rules=rules_to_json(CLASSIC))


def _read(club: Club, file: str, choices: SheetOptions) -> Reading:
    try:
        with open(0, "rb", closefd=False) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        words = _("%(file)s cannot be read: %(cause)s.")
        raise CommandError(words % {"file": file, "cause": error.strerror}) from None
    if len(data) > limits.FILE_BYTES:
        words = _("%(file)s is larger than %(limit)d MB, so nothing was imported. Split it up.")
        raise CommandError(words % {"file": file, "limit": limits.FILE_BYTES // 10**6})
    if is_sheet(file, data):
        with stopwatch(_("Reading the sheet (seconds)")):
            return read_file(club, file, data, choices)
    with Progress(_("Reading matches")) as progress:
        return read_file(club, file, data, choices, progress.step)


def _placed(file: str, remark: Remark) -> str:
    if remark.line is None:
        return remark.text
    text = remark.text if remark.is_error else _("Warning: %(message)s") % {"message": remark.text}
    return f"{file}:{remark.line}: {text}"
