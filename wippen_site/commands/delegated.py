"""The commands that Django carries out, once the data is ready for them."""

import os
import secrets
from contextlib import AbstractContextManager, nullcontext

from django.core.management import execute_from_command_line, get_commands, load_command_class

from wippen_site.preparing import prepare_folder, prepared_data
from wippen_site.starting import started_django
from wippen_site.terminal import write_exactly

# These look at the data as it is, or must work on data that cannot be upgraded.
UNPREPARED = {
    "check",
    "dbshell",
    "diffsettings",
    "makemigrations",
    "migrate",
    "restore",
    "showmigrations",
    "sqlmigrate",
    "squashmigrations",
}


def run_own(name: str, arguments: list[str]) -> int:
    _spare_the_folder_if_help(arguments)
    with started_django():
        command = load_command_class("games", name)
        command.requires_system_checks = []
        command.suppressed_base_arguments = {
            *("--version", "--verbosity", "--settings", "--pythonpath"),
            *("--traceback", "--no-color", "--force-color"),
        }
        parser = command.create_parser("wippen", name)
        parser.called_from_command_line = True
        options = vars(parser.parse_args(arguments))
        with _data_for(name):
            command.execute(*options.pop("args", ()), **options)
    return 0


def run_any(arguments: list[str]) -> int:
    asks_help = _spare_the_folder_if_help(arguments or ["--help"])
    if arguments[:1] == ["dumpdata"]:
        write_exactly()
    with started_django():
        known = not asks_help and arguments[0] in get_commands()
        with _data_for(arguments[0]) if known else nullcontext():
            execute_from_command_line(["wippen manage", *arguments])
    return 0


def _data_for(name: str) -> AbstractContextManager[None]:
    if name in UNPREPARED:
        prepare_folder()
        return nullcontext()
    return prepared_data()


def _spare_the_folder_if_help(arguments: list[str]) -> bool:
    """Loading the settings would make the data folder, to keep a key that help does not need."""
    asks_help = bool({"-h", "--help"} & set(arguments))
    if asks_help:
        os.environ["WIPPEN_SECRET_KEY"] = secrets.token_urlsafe(48)
    return asks_help
