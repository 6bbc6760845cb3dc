"""The flags with which `wippen import` is told how to read a file, and what to do with doubts."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping
from typing import Any, get_args

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from games.models import Club
from games.players.listing import listed_players
from games.transfer.doubles.questions import ANSWERS, Answer, Answers, Kind
from games.transfer.import_plan import Plan
from games.transfer.memory import GUESSES
from games.transfer.reading import Reading
from games.transfer.recalling import Wishes
from games.transfer.sheets import ColumnChoice, Role, SheetOptions
from games.transfer.sheets.results import Dates, Scores, Split
from scoring.names import fold, tidy

Flags = Mapping[str, Any]
_ROLES = ", ".join(Role)


def add_to(parser: ArgumentParser) -> None:
    add = parser.add_argument
    for flag, kind, about in (
        ("--split", Split, "start a match at every row, or after every empty row"),
        ("--scores", Scores, "a row holds one manche's points, the totals so far, or a match's"),
        ("--dates", Dates, "how to read 03/04/2026"),
    ):
        add(flag, choices=get_args(kind), help=about)
    for flag, metavar, read, about in (
        ("--ignore", "COLUMN", str, "leave out a column or worksheet"),
        ("--column", "HEADING=ROLE", _column, f"a column's role, also by its letter: {_ROLES}"),
        ("--name", "NAME=PLAYER", _name, "a new name in the file is that player of the club"),
        ("--add", "ROW", str, "add the likely double or change of that row as another match"),
        ("--take", "ROW", str, "take the change of that row"),
        ("--leave", "ROW", str, "leave that row out, whatever --doubles and --changes say"),
    ):
        add(flag, action="append", metavar=metavar, type=read, help=about)
    for flag, asked, about in (
        ("--doubles", Kind.DOUBLE, "what to do with likely doubles"),
        ("--changes", Kind.CHANGE, "what to do with changes to earlier matches"),
    ):
        add(flag, choices=[one.value for one in ANSWERS[asked]], default="leave", help=about)
    add("--forget", action="store_true", help="drop what was chosen for such a sheet before")


def wishes_in(club: Club, flags: Flags) -> Wishes:
    stated = {name: flags[name] for name in GUESSES if flags[name]}
    ignore, columns = (tuple(flags[name] or ()) for name in ("ignore", "column"))
    options = SheetOptions(**stated, ignore=tuple(map(tidy, ignore)), columns=columns)
    aliases = {fold(name): _player(club, player) for name, player in flags["name"] or ()}
    return Wishes(options, frozenset(stated), aliases, forget=flags["forget"])


def answers_in(flags: Flags) -> Answers:
    each: dict[str, Answer] = {}
    for answer in Answer:
        for place in flags[answer.value] or ():
            if each.setdefault(place, answer) is not answer:
                raise CommandError(_("Row %(row)s is given two answers.") % {"row": place})
    return Answers(Answer(flags["doubles"]), Answer(flags["changes"]), each)


def check(flags: Flags, reading: Reading, plan: Plan) -> None:
    """A flag that names nothing is a slip, and passing over it would save what was not meant."""
    kinds = {question.place: question.kind for question in plan.questions}
    for place, answer in plan.answers.each.items():
        if place not in kinds or answer not in ANSWERS[kinds[place]]:
            words = _("Nothing was imported: “--%(flag)s %(row)s” fits no likely double or change.")
            raise CommandError(words % {"flag": answer, "row": place})
    for name, player in flags["name"] or ():
        if fold(name) in plan.matched:
            continue
        if fold(name) not in {fold(one) for match in reading.matches for one in match.names}:
            words = _("Nothing was imported: the file has no name “%(name)s”.")
        elif plan.sitters[fold(name)].player != plan.sitters[fold(player)].player:
            words = _(
                "Nothing was imported: the club has a player “%(name)s” already. If the two are "
                "one person, merge them on the site."
            )
        else:
            continue
        raise CommandError(words % {"name": name})


def _player(club: Club, name: str) -> int:
    if not (player := club.pk and listed_players(club).filter(folded=fold(name)).first()):
        raise CommandError(_("The club has no player “%(name)s”.") % {"name": name})
    return player.pk


def _column(text: str) -> ColumnChoice:
    column, _sign, role = text.rpartition("=")
    if not column or (role := role.strip().lower()) not in list(Role):
        raise ArgumentTypeError(f"write HEADING=ROLE, with one of these roles: {_ROLES}")
    return ColumnChoice(column, Role(role))


def _name(text: str) -> tuple[str, str]:
    name, _sign, player = map(tidy, text.partition("="))
    if not (name and player):
        raise ArgumentTypeError("write NAME=PLAYER")
    return name, player
