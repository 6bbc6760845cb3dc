import os
import secrets
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.display.speech import reason_for
from games.ledger.refusals import Refused
from games.management.clubs import club_named
from games.management.progress import Progress
from games.models import Club, Match
from games.transfer.exporting import CONTENT_TYPES, export


class Command(BaseCommand):
    help = "Write a club's matches, or one of them, as records, CSV or XLSX."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--club", required=True, metavar="SLUG")
        parser.add_argument("--format", required=True, choices=list(CONTENT_TYPES))
        parser.add_argument("--match", metavar="UUID", help="this match alone")
        parser.add_argument("--output", metavar="FILE", help="in place of standard output")

    def handle(self, *args: Any, output: str | None, **options: Any) -> None:
        club, kind = club_named(options["club"]), options["format"]
        match = None if options["match"] is None else _match(club, options["match"])
        to_terminal = output in (None, "-") and sys.stdout.isatty()
        if to_terminal and kind == "xlsx":
            raise CommandError(_("A workbook cannot be shown on a terminal. Add --output FILE."))
        with Progress(_("Writing matches"), club.matches.filter(hidden=False).count()) as progress:
            pieces = export(club, kind, match, (lambda: None) if to_terminal else progress.step)
            try:
                _write(output, pieces)
            except Refused as refusal:
                raise CommandError(reason_for(refusal)) from None


def _match(club: Club, text: str) -> Match:
    try:
        match = club.matches.get(uuid=UUID(text.strip()))
    except (ValueError, Match.DoesNotExist):
        words = _("The club has no match “%(id)s”. A match's id is the last part of its address.")
        raise CommandError(words % {"id": text}) from None
    if match.hidden:
        raise CommandError(_("This match is hidden. Bring it back to export it."))
    return match


def _write(output: str | None, pieces: Iterable[bytes]) -> None:
    if output is None or output == "-":
        sys.stdout.buffer.writelines(pieces)
        return
    try:
        _write_whole(Path(output), pieces)
    except OSError as error:
        words = _("%(file)s cannot be written: %(cause)s.")
        raise CommandError(words % {"file": output, "cause": error.strerror}) from None


def _write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """An earlier file stays as it is until the new one is complete."""
    if path.exists() and not path.is_file():
        # A pipe or a device must not be replaced.
        with path.open("wb") as stream:
            stream.writelines(pieces)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".wippen-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as stream:
            if path.exists():
                shutil.copymode(path, draft)
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
