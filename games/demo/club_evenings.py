"""The demo's season of club evenings, run through the secretary's own services."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random

from games.corrections.totals import with_totals
from games.demo.cast import Member
from games.demo.simulated_play import counted_manches
from games.evenings import closing, rounds, starting
from games.evenings.attending import Arrivals
from games.evenings.terms import Terms
from games.ledger.loading import load
from games.ledger.saving import save_all
from games.ledger.state import KeptManche, MatchState
from games.ledger.writes import Write, locked, new_key
from games.models import Club, Evening, Revision, Season
from scoring.rules import CLASSIC

WEEK = timedelta(weeks=1)
FEWEST, MOST = 6, 40
COMES, ON_PAPER = 0.85, 0.3
PLACE_POINTS = [10, 8, 6, 5, 4, 3, 2, 1]


def play_season(random: Random, club: Club, members: Sequence[Member], evenings: int) -> None:
    """One a week. The last is today's, and is half-way through its second round."""
    if not evenings or len(members) < FEWEST:
        return
    skills = {member.name: member.skill for member in members[:MOST]}
    for ago in reversed(range(evenings)):
        came = [name for name in skills if not ago or random.random() < COMES]
        terms = Terms(day=club.today - ago * WEEK, rules=CLASSIC)
        arrivals = Arrivals(names=came if len(came) >= FEWEST else list(skills))
        made = starting.start(club, Write(), terms=terms, arrivals=arrivals)
        evening = club.evenings.get(pk=made.subject["evening"])
        for number in range(1, terms.planned_rounds + 1 if ago else 3):
            rounds.draw_round(
                club, Write(), evening=evening, number=number, seed=random.getrandbits(32)
            )
            _play_round(random, evening, number, skills, is_over=bool(ago) or number == 1)
        if ago:
            closing.close(club, Write(), evening=evening)
    Season.objects.create(
        club=club,
        name="Wippen Cup",
        first_day=club.today - evenings * WEEK,
        last_day=club.today + 4 * WEEK,
        by_evenings=True,
        gives=Season.Gives.PLACES,
        place_points=PLACE_POINTS,
        best=max(evenings * 2 // 3, 1),
        for_coming=1,
    )


def _play_round(
    random: Random, evening: Evening, number: int, skills: dict[str, float], *, is_over: bool
) -> None:
    with locked(evening.club):
        changes = []
        for stored in map(load, evening.matches.filter(round__number=number).order_by("table")):
            state, whole = stored.state, stored.state.end.target
            is_finished = is_over or stored.match.table == 1
            state = _played(
                random, state, skills, whole if is_finished else random.randint(1, whole - 1)
            )
            if is_finished and random.random() < ON_PAPER:
                state = with_totals(state, state.outcome.standing.totals)
            changes.append((stored, state, Revision.Action.DEMO))
        save_all(evening.club, Write(), changes)


def _played(random: Random, state: MatchState, skills: dict[str, float], count: int) -> MatchState:
    skill = [skills[name] for name in state.names]
    manches = counted_manches(random, state.seating, state.rules, skill, count)
    kept = (KeptManche(key := new_key(), key, one.dealer, one.entry) for one in manches)
    return replace(state, manches=tuple(kept))
