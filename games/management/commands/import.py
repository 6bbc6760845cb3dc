from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.core.validators import slug_re
from django.db import transaction
from django.utils.translation import gettext as _

from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.ledger.stored_json import rules_to_json
from games.ledger.writes import Write
from games.management import import_flags, import_lines
from games.management.bulk import in_bulk
from games.management.clubs import club_named
from games.management.progress import Progress
from games.management.stopwatch import stopwatch
from games.models import Club
from games.transfer import findings, outcome_words
from games.transfer.confirming import mark_of
from games.transfer.doubles.questions import Answer, Answers, Kind
from games.transfer.import_plan import Plan, plan_import
from games.transfer.importing import club_for_import, import_matches
from games.transfer.namesakes import namesake_warnings
from games.transfer.reading import is_sheet, read_file
from games.transfer.recalling import Recalled, Wishes, read_recalling
from scoring import limits
from scoring.rules import CLASSIC


class Command(BaseCommand):
    help = "Bring records or a score sheet (CSV, TSV, XLSX) into a club, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", metavar="FILE", help="records or a sheet, or - for standard input")
        add("--club", required=True, metavar="SLUG")
        add("--create", action="store_true", help="make the club if it is missing")
        add("--dry-run", action="store_true", help="show what was read, and save nothing")
        import_flags.add_to(parser)

    @in_bulk()
    def handle(self, *args: Any, file: str, **options: Any) -> None:
        club, is_dry = _club(options["club"], create=options["create"]), options["dry_run"]
        recalled = _read(club, file, import_flags.wishes_in(club, options))
        reading = recalled.reading
        plan = plan_import(club, reading, recalled.aliases, import_flags.answers_in(options))
        if is_dry:
            self._say(*import_lines.roles(reading.sheet))
            for match in reading.matches:
                self._say(import_lines.match_line(findings.as_read(club, match)))
        remarks = [*reading.remarks, *plan.remarks, *namesake_warnings(club, Path(file).name, plan)]
        if not reading.has_errors:
            remarks += import_lines.questions(club, plan, in_full=is_dry)
        for remark in remarks:
            self.stderr.write(import_lines.placed(file, remark), style_func=str)
        self._say(*import_lines.memory(recalled, plan), *findings.found(reading))
        if reading.has_errors or plan.clashes:
            raise CommandError(_("Nothing was imported, because the file has errors."))
        import_flags.check(options, reading, plan)
        self._say(*import_lines.names(plan))
        if is_dry:
            self._say(*outcome_words.passed_over(plan.known, plan.hidden, plan.corrected))
            self._say(*outcome_words.left(*(len(plan.asked(kind, Answer.LEAVE)) for kind in Kind)))
            self._say(_("This was a dry run: nothing was saved."))
        else:
            self._save(club, file, recalled, plan)

    def _save(self, club: Club, file: str, recalled: Recalled, plan: Plan) -> None:
        name = _("Standard input") if file == "-" else Path(file).name
        # Answers were given to the questions that have just been printed, and to no others.
        seen = (
            None if plan.answers == Answers() else mark_of(recalled.reading, recalled.options, plan)
        )
        try:
            with Progress(_("Saving matches"), len(plan.fresh)) as progress, transaction.atomic():
                club = club if club.pk else club_for_import(club.slug)
                done = import_matches(
                    club,
                    Write(),
                    name=name,
                    reading=recalled.reading,
                    plan=plan,
                    seen=seen,
                    recalled=recalled,
                    progress=progress.step,
                ).subject
        except Refused as refusal:
            raise CommandError(reason_for(refusal)) from None
        self._say(*outcome_words.not_added(done), outcome_words.added(done["added"]))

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


def _read(club: Club, file: str, wishes: Wishes) -> Recalled:
    try:
        with open(0, "rb", closefd=False) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        words = _("%(file)s cannot be read: %(cause)s.")
        raise CommandError(words % {"file": file, "cause": error.strerror}) from None
    if len(data) > limits.FILE_BYTES:
        words = _("%(file)s is larger than %(limit)d MB, so nothing was imported. Split it up.")
        raise CommandError(words % {"file": file, "limit": limits.FILE_BYTES // 10**6})
    read = partial(read_file, club, file, data)
    if is_sheet(file, data):
        with stopwatch(_("Reading the sheet (seconds)")):
            return read_recalling(club, read, wishes, is_sheet=True)
    with Progress(_("Reading matches")) as progress:
        return read_recalling(club, partial(read, progress=progress.step), wishes, is_sheet=False)
