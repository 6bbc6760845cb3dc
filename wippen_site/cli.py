"""The `wippen` command."""

import argparse
import os
import sys
from importlib import import_module


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["score"]:
        score = import_module("wippen_site.commands.score")
        parser = argparse.ArgumentParser(prog="wippen score")
        score.add_arguments(parser)
        return int(score.run(parser.parse_args(arguments[1:])))
    os.environ["DJANGO_SETTINGS_MODULE"] = "wippen_site.settings.live"
    from django.core.management import execute_from_command_line

    execute_from_command_line(["wippen", *arguments[arguments[:1] == ["manage"] :]])
    return 0
