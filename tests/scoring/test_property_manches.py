from dataclasses import replace
from itertools import islice

from scoring.cards import FULL_PACK
from scoring.conversions import restate
from scoring.entries import Action, Claim, Count, Log, Manche, Move, Piles, Points, Way
from scoring.judge import judge_manche
from scoring.legal import legal_moves
from scoring.logs import position_after, positions
from scoring.play import Play
from scoring.problems import has_error
from scoring.replay import hands, missed_wips
from scoring.rules import CLASSIC
from scoring.simulation import simulate_log
from tests.scoring.shorthand import SEATINGS, TWO, any_game, said

SEEDS = range(150)


def wild_log(random, dealer, seating, rules):
    """Any listed move may be made, however foolish."""
    pack = random.sample(seating.pack, len(seating.pack))
    play = Play(pack[:4], dealer, seating, rules)
    for card in pack[4:]:
        assert play.make(random.choice([*islice(legal_moves(play.table, card, rules), 80)])) is None
    return Log(tuple(pack[:4]), tuple(play.moves))


def games():
    for seed in SEEDS:
        random, dealer, seating, rules = any_game(seed)
        entry = (simulate_log if seed % 2 else wild_log)(random, dealer, seating, rules)
        yield Manche(dealer, entry), seating, rules


def test_every_card_is_in_one_place_after_every_move():
    for manche, seating, rules in games():
        for position in positions(manche.entry, manche.dealer, seating, rules):
            places = [*position.piles, *(stack.cards for stack in position.table)]
            assert sorted(card for place in places for card in place) == sorted(position.seen)
        assert (position.complete, position.table) == (True, ())
        assert position.seen == set(seating.pack)


def test_a_manche_scores_the_same_in_every_way_of_entry():
    for manche, seating, rules in games():
        score = judge_manche(manche, seating, rules).score
        piles, count = (restate(manche, way, seating, rules) for way in (Way.PILES, Way.COUNT))
        with_rest = replace(piles, piles=((), *piles.piles[1:]), rest=0)
        for entry in (piles, with_rest, count):
            verdict = judge_manche(replace(manche, entry=entry), seating, rules)
            assert (verdict.problems, verdict.score) == ((), score)
        for unsaid in ({"cards": None}, {"suit": None}, {"cards": None, "suit": None}):
            named = replace(count, claims=tuple(replace(c, **unsaid) for c in count.claims))
            verdict = judge_manche(replace(manche, entry=named), seating, rules)
            assert verdict.score.breakdown == score.breakdown
        assert restate(manche, Way.POINTS, seating, rules) == Points(score.points)


def test_a_missed_wip_would_have_been_one():
    found = 0
    for manche, seating, rules in games():
        entry, dealer = manche.entry, manche.dealer
        for index, seat, could in missed_wips(entry, dealer, seating, rules):
            made, instead = (
                position_after(
                    Log(entry.table, (*entry.moves[:index], last)), dealer, seating, rules
                )
                for last in (entry.moves[index], could)
            )
            assert could.card in hands(entry, dealer, seating, index)[seat]
            assert sum(instead.wips) == sum(made.wips) + 1
            found += 1
    assert found


def test_simulated_play_is_repeatable_complete_and_without_warnings():
    for seed in SEEDS:
        _, dealer, seating, rules = any_game(seed)
        entry = simulate_log(*any_game(seed))
        verdict = judge_manche(Manche(dealer, entry), seating, rules)
        assert verdict.score
        assert verdict.problems == ()
        assert entry == simulate_log(*any_game(seed))


def test_skill_tells_in_simulated_play():
    random = any_game(0)[0]
    lead = 0
    for dealer in [0, 1] * 300:
        entry = simulate_log(random, dealer, TWO, CLASSIC, (1.0, 0.0))
        strong, weak = judge_manche(Manche(dealer, entry), TWO, CLASSIC).score.points
        lead += strong - weak
    assert lead > 300


def any_entry(random, sides, played):
    def some(most):
        return tuple(random.choices(FULL_PACK, k=random.randint(0, most)))

    def number():
        return random.choice((0, 0, 0, 1, 2, 5, 7, 13, 26, 52, -1, 10**5000))

    def each(make):
        return tuple(make() for _ in range(sides if random.random() < 0.9 else random.randrange(8)))

    def maybe(make):
        return make() if random.random() < 0.4 else None

    def claim():
        most = random.random() < 0.3, random.random() < 0.3
        return Claim(maybe(number), maybe(number), *most, random.choice((some(1), (), ())))

    cut = random.randrange(len(played.moves) + 1)
    lying = (*played.table, *(move.card for move in played.moves[:cut]))[-6:]
    card = random.choice([move.card for move in played.moves[cut:]] or FULL_PACK)
    targets = tuple(random.sample(lying, random.randint(0, 3)))
    odd = Move(card, random.choice(list(Action)), targets, maybe(number), random.random() < 0.3)
    return random.choice(
        (
            Log(some(5), played.moves),
            Log(played.table, (*played.moves[:cut], odd, *played.moves[cut + 1 :])),
            Piles(each(lambda: some(4)), each(number), maybe(number)),
            Count(each(claim), each(number), maybe(number)),
            Points(each(lambda: maybe(number))),
        )
    )


def test_any_entry_gets_a_score_or_a_problem_that_can_be_spoken():
    for seed in SEEDS:
        random, dealer, seating, rules = any_game(seed)
        played = simulate_log(random, dealer, random.choice((seating, *SEATINGS)), rules)
        for _ in range(20):
            entry = any_entry(random, len(seating.sides), played)
            manche = Manche(random.choice((*[dealer] * 20, -1, 6)), entry)
            verdict = judge_manche(manche, seating, rules)
            assert verdict.score or verdict.problems
            assert not (verdict.score and has_error(verdict.problems))
            assert all(said(problem, seating)[-1] in ".?" for problem in verdict.problems)
            for way in Way:
                other = restate(manche, way, seating, rules)
                assert other is None or other.way is way
