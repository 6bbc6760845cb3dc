"""Club evenings for tests, run through the services."""

from games.corrections.totals import with_totals
from games.evenings import attending, closing, pairing, rounds, starting
from games.evenings.attending import Arrivals
from games.evenings.terms import Terms
from games.ledger.evening_state import load_evening
from games.ledger.loading import load
from games.ledger.saving import save
from games.ledger.writes import Write, locked
from games.models import Evening, Match, Revision
from scoring.rules import CLASSIC
from tests.evenings import add_manche

NAMES = (
    *("Anne", "Bruno", "Chloé", "Dirk", "Els", "Fien", "Griet", "Hugo"),
    *("Inès", "Jef", "Katrien", "Loïc", "Mehdi", "Noémie", "Olivier", "Pieter"),
)


def start(club, names=NAMES[:8], *, guests=(), pairs=(), **terms):
    """`terms` are those of `Terms`, and `pairs` go by name."""
    terms = Terms(**{"day": club.today, "rules": CLASSIC} | terms)
    arrivals = Arrivals(names=names, guests=guests)
    made = starting.start(club, Write(), terms=terms, arrivals=arrivals, another=True)
    evening = club.evenings.get(pk=made.subject["evening"])
    if pairs:
        pairing.set_pairs(club, Write(), evening=evening, pairs=[ids(club, p) for p in pairs])
    return evening


def state_of(evening):
    return load_evening(Evening.objects.get(pk=evening.pk))


def ids(club, names):
    return [club.players.get(name=name).pk for name in names]


def tables(evening, number=None):
    """The matches of that round, by default the last."""
    number = number or len(state_of(evening).rounds)
    return list(
        evening.matches.filter(round__number=number, round__replaced=False).order_by("table")
    )


def draw(evening, seed=1):
    number = len(state_of(evening).rounds) + 1
    rounds.draw_round(evening.club, Write(), evening=evening, number=number, seed=seed)
    return tables(evening)


def seat(evening, *lineups):
    """The next round by hand, each table as names in seating order."""
    club, number = evening.club, len(state_of(evening).rounds) + 1
    by_number = {table: ids(club, names) for table, names in enumerate(lineups, 1)}
    rounds.seat_by_hand(club, Write(), evening=evening, number=number, tables=by_number)
    return tables(evening)


def play(match, *manches):
    """Each manche as a tuple of points."""
    for points in manches:
        add_manche(match, points)


def slip(match, totals):
    with locked(match.club):
        stored = load(Match.objects.get(pk=match.pk))
        state = with_totals(stored.state, tuple(totals))
        save(match.club, Write(), stored, state, Revision.Action.TOTALS)


def arrive(evening, *names):
    attending.attend(evening.club, Write(), evening=evening, arrivals=Arrivals(names=names))


def leave(evening, name, *, plays_out=True):
    [player] = ids(evening.club, [name])
    answer = "after" if plays_out else "now"
    answers = {f"{player}-{drawn.pk}": answer for drawn in state_of(evening).rounds}
    attending.attend(
        evening.club,
        Write(),
        evening=evening,
        arrivals=Arrivals(),
        leaving=[player],
        answers=answers,
    )


def close(evening, ending="abandon"):
    endings = {one.mark: ending for one in closing.unfinished(state_of(evening))}
    closing.close(evening.club, Write(), evening=evening, endings=endings)
    evening.refresh_from_db()


def standing(evening):
    """Each line as rank, names, points and wins."""
    state = state_of(evening)
    return [(p.rank, " + ".join(state.names(p.players)), p.points, p.wins) for p in state.standing]
