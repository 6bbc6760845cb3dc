"""Whatever is done to a history, its figures are those of its final entries."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random

from django.db import transaction
from hypothesis import HealthCheck, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from games.clubs.founding import found_club
from games.corrections import correcting
from games.corrections.details import Details, change_details
from games.corrections.gaps import gap_version
from games.corrections.history import history_of
from games.corrections.surprises import Surprising
from games.corrections.totals import set_totals
from games.ledger.loading import load_all
from games.ledger.naming import player_named
from games.ledger.rebuilding import rebuild
from games.ledger.refusals import Refused
from games.ledger.saving import create
from games.ledger.spellings import sitter_of
from games.ledger.writes import Write, locked
from games.models import Match, Seat
from games.play import matches
from games.play.undoable import latest_undoable
from games.play.undoing import undo
from games.players import merging
from games.standings.partnerships import partnerships_of
from scoring.conversions import restate
from scoring.entries import Log, Manche, Way
from scoring.rules import CLASSIC, FLEMISH, OPEN, End, Until
from scoring.seating import Seating
from scoring.simulation import simulate_log
from tests.evenings import add_manche, state_of

NAMES = ("Anne", "Bruno", "Chloé", "Dirk", "Els", "Fons", "Greet", "Hugo")
SEATINGS = (*map(Seating.singles, (2, 2, 2, 3, 5)), Seating.partners(4, 2))
ENDS = (OPEN, End(Until.MANCHES, 1), End(Until.POINTS, 12), End(Until.WINS, 2))
TIMES = (
    None,
    date(2025, 10, 25),
    date(2025, 10, 26),
    datetime(2025, 10, 25, 22, 30, tzinfo=UTC),
    # Both are 02:30 in Brussels.
    datetime(2025, 10, 26, 0, 30, tzinfo=UTC),
    datetime(2025, 10, 26, 1, 30, tzinfo=UTC),
    datetime(2026, 3, 13, 19, 0, tzinfo=UTC),
)
OWN_TO_A_CLUB = {"id", "match_id", "club_id", "player_id", "entered_as_id"}
FIGURES = [f.attname for f in Seat._meta.fields if f.attname not in OWN_TO_A_CLUB]

seeds = st.integers(0, 2**32)


def figures(club):
    seats = Seat.objects.filter(club=club).order_by("match__sequence", "position")
    return (
        list(seats.values("player__name", "match__status", "match__order", *FIGURES)),
        dict(club.players.exclude(career="").values_list("name", "career")),
        [(one.names, *one[1:]) for one in partnerships_of(club)],
    )


def answers(random):
    return {"is_seen": lambda *_surprise: True, "keep_finished": random.random() < 0.5}


def simulated(random, state, dealer, *, may_stop_early=False):
    log = simulate_log(random, dealer, state.seating, state.rules)
    if may_stop_early and random.random() < 0.2:
        return Log(log.table, log.moves[: random.randrange(20)])
    return restate(Manche(dealer, log), random.choice(list(Way)), state.seating, state.rules)


def by_spelling(state):
    """A merge since then may have changed whom the spellings stand for."""
    return replace(state, sitters=tuple(sitter.entered_as for sitter in state.sitters))


class History(RuleBasedStateMachine):
    done = set()

    def __init__(self):
        super().__init__()
        self.savepoint = transaction.savepoint()
        self.club = found_club(name="Simulated")
        self.matches = []
        self.before = {}

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    def change(self, match, service, **arguments):
        before = state_of(match)
        self.remember(service(self.club, Write(), match=match, **arguments), before)

    def remember(self, revision, before):
        self.before[revision.key] = by_spelling(before)
        self.done.add(revision.action)

    def pick(self, random, *, with_manches=False):
        some = self.matches
        if with_manches:
            some = list(self.club.matches.exclude(manches=None).order_by("pk"))
        match = random.choice(some)
        return match, state_of(match)

    def free_names(self, random, count):
        spellings = [player_named(self.club, name) for name in random.sample(NAMES, len(NAMES))]
        return list({sitter_of(s).player: s.name for s in spellings}.values())[:count]

    @initialize(seed=seeds)
    def begin(self, seed):
        self.random = Random(seed)
        for _ in range(3):
            self.enter_a_match_at_any_date(self.random)

    @rule(seed=seeds)
    def step(self, seed):
        """One rule for all deeds, since Hypothesis would leave many rules out of a short run."""
        random = Random(seed + self.random.getrandbits(32))
        deeds = [self.enter_a_match_at_any_date, self.enter_a_manche, self.insert, self.merge]
        deeds += [self.end_reopen_or_hide, *[self.change_details, self.take_back] * 2]
        deeds.append(self.give_or_remove_totals)
        if self.club.matches.exclude(manches=None).exists():
            deeds += [self.correct, self.remove]
        if self.club.players.exclude(merged_into=None).exists():
            deeds.append(self.unmerge)
        deed = random.choice(deeds)
        note(deed.__name__)
        deed(random)

    def enter_a_match_at_any_date(self, random):
        seating = random.choice(SEATINGS)
        names = self.free_names(random, seating.players)
        if len(names) < seating.players:
            return
        match = matches.start(
            self.club,
            write := Write(),
            players=names,
            seating=seating,
            rules=random.choice((CLASSIC, FLEMISH)),
            end=random.choice(ENDS),
            played=random.choice(TIMES[1:]),
        ).match
        self.before[write.key] = by_spelling(replace(state_of(match), hidden=True))
        self.matches.append(match)
        for _ in range(random.randint(1, 2)):
            state = state_of(match)
            self.remember(add_manche(match, simulated(random, state, state.dealer)), state)
        if random.random() < 0.7:
            self.change(match, matches.finish)

    def enter_a_manche(self, random):
        match, state = self.pick(random)
        if not state.hidden and state.open_log is None and state.totals is None:
            entry = simulated(random, state, state.dealer, may_stop_early=True)
            self.remember(add_manche(match, entry), state)

    def correct(self, random):
        match, state = self.pick(random, with_manches=True)
        index, dealer = random.randrange(len(state.manches)), random.randrange(len(state.sitters))
        is_last = index == len(state.manches) - 1
        self.change(
            match,
            correcting.correct_manche,
            key=state.manches[index].key,
            version=state.manche_version(index),
            manche=Manche(dealer, simulated(random, state, dealer, may_stop_early=is_last)),
            accept=True,
            **answers(random),
        )

    def insert(self, random):
        match, state = self.pick(random)
        if state.totals is not None:
            return
        index = random.randint(0, state.complete_manches)
        manche = Manche(0, simulated(random, state, 0))
        version = gap_version(state, index)
        self.change(
            match,
            correcting.insert_manche,
            index=index,
            version=version,
            manche=manche,
            accept=True,
            **answers(random),
        )

    def remove(self, random):
        match, state = self.pick(random, with_manches=True)
        index = random.randrange(len(state.manches))
        key, version = state.manches[index].key, state.manche_version(index)
        self.change(match, correcting.remove_manche, key=key, version=version, **answers(random))

    def give_or_remove_totals(self, random):
        match, state = self.pick(random)
        totals = [random.randrange(40) for _ in state.seating.sides]
        if state.end.until is not Until.WINS:
            self.change(
                match,
                set_totals,
                totals=None if state.totals and random.random() < 0.5 else totals,
                version=state.score_version,
                is_seen=answers(random)["is_seen"],
            )

    def change_details(self, random):
        match, state = self.pick(random)
        details = Details.of(state)
        seats, names = details.sittings, self.free_names(random, len(NAMES))
        changes = [
            {"played": random.choice(TIMES)},
            {"end": random.choice(ENDS)},
            {"rules": random.choice((CLASSIC, FLEMISH))},
            {"sittings": tuple(random.sample(seats, len(seats)))},
            {"sittings": tuple(s._replace(name=n) for s, n in zip(seats, names, strict=False))},
        ]
        for change in random.sample(changes, 2):
            details = replace(details, **change)
        arguments = {"version": state.details_version, "details": details}
        try:
            self.change(match, change_details, **arguments)
        except Surprising:
            assert state_of(match) == state
            self.change(match, change_details, **answers(random), **arguments)
        except Refused:
            assert state_of(match) == state

    def end_reopen_or_hide(self, random):
        match, state = self.pick(random)
        ways = [matches.abandon, *[matches.finish] * bool(state.complete_manches)]
        ways += [matches.reopen] * (state.totals is None)
        if state.hidden or random.random() < 0.4:
            self.change(match, matches.set_hidden, hidden=not state.hidden)
        else:
            self.change(match, random.choice(ways))

    def merge(self, random):
        players = list(self.club.players.filter(merged_into=None).order_by("pk"))
        for _ in range(4 if len(players) > 2 else 0):
            spelling, into = random.sample(players, 2)
            with suppress(merging.SatTogether):
                self.done.add(
                    merging.merge(self.club, Write(), spelling=spelling, into=into).action
                )
                return

    def unmerge(self, random):
        spelling = random.choice(list(self.club.players.exclude(merged_into=None).order_by("pk")))
        self.done.add(merging.unmerge(self.club, Write(), spelling=spelling).action)

    def take_back(self, random):
        match, _state = self.pick(random)
        for _ in range(random.randint(1, 3)):
            if (target := latest_undoable(match)) is None:
                return
            history = history_of(Match.objects.get(pk=match.pk))
            offered = [
                line.key for line in (*history.lines, history.elsewhere) if line and line.key
            ]
            assert offered == [target.key]
            before = self.before[target.key]
            holders = {sitter_of(self.club.players.get(pk=pk)).player for pk in before.sitters}
            try:
                self.done.add(undo(self.club, Write(), match=match, key=target.key).action)
            except Refused:
                assert len(holders) < len(before.sitters), "only a later merge may stand in the way"
                return
            assert by_spelling(state_of(match)) == before

    @invariant()
    def figures_are_those_of_the_entries(self):
        stored = figures(self.club)
        savepoint = transaction.savepoint()
        Seat.objects.filter(club=self.club).update(rating=None, change=None, career="", points=0)
        self.club.players.update(career="")
        rebuild(self.club)
        assert figures(self.club) == stored
        fresh = found_club(name="Final entries")
        with locked(fresh):
            for _match, _seats, state in load_all(
                self.club, self.club.matches.order_by("sequence")
            ):
                sitters = tuple(sitter_of(player_named(fresh, name)) for name in state.names)
                create(fresh, replace(state, sitters=sitters))
        assert figures(fresh) == stored
        # The next step must start from what the services left, not from what `rebuild` mended.
        transaction.savepoint_rollback(savepoint)


def test_standings_follow_any_history_and_undoing_restores_the_state_before(db):
    run_state_machine_as_test(
        History,
        settings=settings(
            max_examples=4,
            stateful_step_count=30,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
    tried = {"correct", "insert", "remove", "details", "merge", "unmerge", "undo", "totals"}
    assert tried <= History.done
