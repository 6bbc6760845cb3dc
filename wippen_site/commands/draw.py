"""`wippen draw`, which needs neither Django nor a data folder."""

import argparse
import json
import os
import secrets
import sys
from collections.abc import Iterator, Sequence

from scoring.draw import CannotDraw, Evening, Round, Sides, draw_mixed
from scoring.draw.evening import MOST_PLAYERS, MOST_ROUNDS
from scoring.names import side_name
from scoring.phrases import phrase
from scoring.seating import MAX_PLAYERS, MIN_PLAYERS, Seating
from scoring.voice import Voice
from wippen_site.language import terminal_voice
from wippen_site.refusal import Refusal

_DONE, _FAILED, _WRONG_CALL = 0, 1, 2
_SEEDS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Draw the tables for all rounds of an evening, with few repeated meetings."
    parser.add_argument(
        "--players", type=int, required=True, metavar="N", help=f"up to {MOST_PLAYERS}"
    )
    parser.add_argument(
        "--table",
        type=int,
        default=4,
        metavar="N",
        help=f"players at a table, {MIN_PLAYERS} to {MAX_PLAYERS} (default: %(default)s)",
    )
    parser.add_argument(
        "--rounds",
        type=int,
        default=3,
        metavar="N",
        help=f"1 to {MOST_ROUNDS} (default: %(default)s)",
    )
    parser.add_argument(
        "--partners", action="store_true", help="draw partners in every round, at tables of 4 or 6"
    )
    parser.add_argument(
        "--sit-out", action="store_true", help="let those left over sit out, with no short tables"
    )
    parser.add_argument(
        "--seed", type=int, metavar="S", help="a whole number; the same one gives the same draw"
    )
    parser.add_argument("--json", action="store_true", help="print the rounds as JSON")


def run(args: argparse.Namespace) -> int:
    seed = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    evening = Evening(
        # One too many is refused like a billion too many, without listing them.
        players=tuple(range(1, min(args.players, MOST_PLAYERS + 1) + 1)),
        table=args.table,
        sides=Sides.DRAWN_PARTNERS if args.partners else Sides.ALONE,
        sit_out=args.sit_out,
    )
    try:
        rounds = draw_mixed(evening, rounds=args.rounds, seed=seed)
    except CannotDraw as refused:
        raise Refusal(refused.reason, status=_WRONG_CALL) from refused
    text = _json(rounds) if args.json else "\n".join(_lines(rounds, seed, terminal_voice()))
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        # Python flushes again as it exits, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        reason = phrase("The draw cannot be written: {cause}.", cause=error.strerror)
        raise Refusal(reason, status=_FAILED) from error
    return _DONE


def _json(rounds: Sequence[Round]) -> str:
    return json.dumps({"rounds": [{"tables": r.tables, "out": r.out} for r in rounds]})


def _lines(rounds: Sequence[Round], seed: int, voice: Voice) -> Iterator[str]:
    for number, drawn in enumerate(rounds, 1):
        yield voice.say(phrase("Round {number}", number=number))
        for at, table in enumerate(drawn.tables, 1):
            seats = _commas(table) + (f"  ({_sides(table)})" if drawn.partners else "")
            yield "  " + voice.say(phrase("Table {number}: {players}", number=at, players=seats))
        if drawn.out:
            yield "  " + voice.say(phrase("Sitting out: {players}", players=_commas(drawn.out)))
        yield ""
    yield voice.say(phrase("Players sit clockwise in this order, and the last one deals first."))
    yield voice.say(phrase("To get this draw again, add {flag}.", flag=f"--seed {seed}"))


def _sides(table: Sequence[int]) -> str:
    sides = Seating.partners(len(table), len(table) // 2).sides
    return ", ".join(side_name(str(table[seat]) for seat in side) for side in sides)


def _commas(players: Sequence[int]) -> str:
    return ", ".join(map(str, players))
