"""Cards, moves and games in few words. The record reader stays out of the judge's tests."""

from random import Random

from scoring.cards import FULL_PACK
from scoring.entries import Action, Log, Manche, Move
from scoring.judge import judge_manche
from scoring.rules import CLASSIC, SETTINGS
from scoring.seating import Seating
from scoring.table import Stack
from scoring.voice import Voice

NAMES = ("Anne", "Bruno", "Chloé", "Dirk", "Els", "Femke")
TWO, THREE, FOUR, FIVE, SIX = map(Seating.singles, range(2, 7))
SEATINGS = (
    *(TWO, THREE, FOUR, FIVE, SIX),
    *(Seating.partners(4, 2), Seating.partners(6, 2), Seating.partners(6, 3)),
    Seating(((3, 0), (1, 2))),
)
SUMS = CLASSIC.changed({"moves": "sums"})
DOUBLES = CLASSIC.changed({"moves": "doubles"})
_BY_NAME = {str(card): card for card in FULL_PACK}


def cards(text):
    return tuple(_BY_NAME[word] for word in text.split())


def move(text):
    played, _, total = text.removesuffix(" !").partition(" = ")
    card, sign, *targets = [*played.split(), ""]
    action = {"x": Action.CAPTURE, "+": Action.BUILD, "": Action.TRAIL}[sign]
    total = int(total) if total else None
    return Move(_BY_NAME[card], action, cards(" ".join(targets)), total, text.endswith("!"))


def log(table, *moves):
    return Log(cards(table), tuple(map(move, moves)))


def loose(text):
    return tuple(Stack((card,), card.rank) for card in cards(text))


def judge(entry, rules=CLASSIC, seating=TWO):
    """The last seat deals, so Anne starts."""
    return judge_manche(Manche(seating.players - 1, entry), seating, rules)


def faults(entry, rules=CLASSIC, seating=TWO):
    """The problems of an entry, other than that it stops early."""
    return [p for p in judge(entry, rules, seating).problems if p.code != "unfinished_manche"]


def codes(entry, rules=CLASSIC, seating=TWO):
    return [problem.code for problem in faults(entry, rules, seating)]


def said(problem, seating=TWO):
    return Voice().at_table(NAMES[: seating.players], seating).say(problem.message)


def any_game(seed):
    """A seeded source of chance, and a dealer, a seating and rules drawn from it."""
    random = Random(seed)
    seating = random.choice(SEATINGS)
    rules = CLASSIC.changed({name: random.choice(list(words)) for name, words in SETTINGS.items()})
    return random, random.randrange(seating.players), seating, rules
