"""The browser's twin and `scoring` get the same simulated cases, and must answer alike."""

import json
import re
from dataclasses import replace
from itertools import islice, product
from random import Random

from games.ledger.stored_json import entry_to_json
from scoring.cards import FULL_PACK, Suit
from scoring.conversions import as_count, as_piles
from scoring.entries import Claim, Count, Log, Manche, Move, Points, Status, Way
from scoring.explain import explain, remarks
from scoring.faults import BuildFault, CaptureFault, build_fault, capture_fault
from scoring.hauls import on_top
from scoring.judge import judge_manche
from scoring.legal import legal_moves
from scoring.logs import position_after
from scoring.matches import standing_of
from scoring.phrases import SeatName, SideName
from scoring.problems import Code
from scoring.report import level_result
from scoring.rules import CLASSIC, FLEMISH, PRESETS, SETTINGS, End, Moves, Until
from scoring.scores import Score
from scoring.seating import Seating
from scoring.table import LOOSE
from tests.scoring.shorthand import DOUBLES, NAMES, SEATINGS, SUMS, TWO, any_game, log, move
from tests.twin import drawing
from tests.twin.asking import Speakers, assert_same, plain
from tools.twin_tables import SENTENCES, TWIN

GAMES = 180
MOST_MOVES = 150
UNPLAYABLE = [(), ((0,),), ((), ()), ((0, 1), (2,)), ((0,), (2,)), ((0,), (0,)), ((0, 1),)]
# What chance seldom meets.
RARE = [
    (log("3♠ 5♥ 9♦ K♣", "2♣ + 3♠ = 5", "3♦ x 3♠"), CLASSIC),
    (log("3♠ 3♥ 9♦ K♣", "3♣ + 3♠ = 3", "A♦ + 3♠"), DOUBLES),
    (log("3♠ A♥ 9♦ K♣", "2♣ + 3♠", "A♦ + 3♠ A♥"), SUMS),
    (log("3♠ 4♥ 2♦ A♣", "2♣ + 3♠", "4♦ + A♣", "5♦ x 4♥"), CLASSIC),
    (log("3♠ 3♥ 4♦ 4♣", "3♦ x 3♠", "3♣ x 3♥", "4♠ x 4♦", "4♥ x 4♣", "5♦ x 5♥"), CLASSIC),
    (log("A♠ A♥ 7♦ K♣", "A♣ + A♠", "2♦ + A♥", "2♣ + A♠ A♥ 7♦ = 7"), DOUBLES),
    (log("3♠ 5♥ 9♦ K♣", "5♣ x 5♥", "9♣ x 9♦", "K♦ x K♣", "2♣ + 3♠", "5♦ x 3♠"), CLASSIC),
    (log("3♠ 3♥ 4♦ 4♣", "3♦ x 3♠", "3♣ x 3♥", "4♠ x 4♦", "4♥ x 4♣"), CLASSIC),
    (Log(FULL_PACK[:4], tuple(map(Move, FULL_PACK[4:]))), FLEMISH),
    *((Points((points, 0)), CLASSIC) for points in (6, 7, 30, 31, 99, 100)),
    *(
        (Count((Claim(most_cards=True), Claim()), (13, wips), 1), CLASSIC)
        for wips in (13, 14, 26, 27)
    ),
]
SPOKEN_ELSEWHERE = {"A draw", "{sides} share first place", "side {number}"}


def manches():
    for seed in range(GAMES):
        random, dealer, seating, rules = any_game(seed)
        played = drawing.right_log(random, dealer, seating, rules)
        piles = drawing.right_piles(random, seating)
        count = drawing.right_count(random, piles, rules)
        entries = [
            played,
            *(drawing.varied_log(random, played, dealer, seating, rules) for _ in range(4)),
            drawing.listed(piles),
            *(drawing.varied_piles(random, drawing.listed(piles)) for _ in range(2)),
            count,
            *(drawing.varied_count(random, count, rules) for _ in range(3)),
            drawing.lopsided_count(random, seating, rules),
            drawing.any_points(random, seating),
        ]
        names = NAMES[: seating.players] if seed % 10 else ()
        yield from ((Manche(dealer, entry), seating, rules, names) for entry in entries)
    for entry, rules in RARE:
        yield Manche(1, entry), TWO, rules, NAMES
    for seating in (*map(Seating, UNPLAYABLE), Seating.singles(7)):
        yield Manche(0, Log()), seating, CLASSIC, NAMES
    for dealer in (-1, 2):
        yield Manche(dealer, Log()), TWO, CLASSIC, NAMES


def judged(manche, seating, rules, names, speakers):
    def say(fact):
        return speakers.say(fact, names, seating)

    def shown(problem):
        places = ("code", "severity", "part", "side", "move", "cards")
        return {name: getattr(problem, name) for name in places} | {"message": say(problem.message)}

    verdict = judge_manche(manche, seating, rules)
    answer = dict.fromkeys(("reasons", "remarks", "position", "known"))
    if score := verdict.score:
        answer["remarks"] = [say(remark) for remark in remarks(score, rules)]
        answer["reasons"] = [
            [replace(reason, text=say(reason.text)) for reason in side]
            for side in explain(score, rules)
        ]
    if manche.entry.way is Way.MOVES and seating.is_playable and manche.dealer >= 0:
        answer["position"] = position_after(manche.entry, manche.dealer, seating, rules)
        answer["known"] = {
            "count": as_count(manche, seating, rules),
            "piles": as_piles(manche, seating, rules),
        }
    problems = [shown(problem) for problem in verdict.problems]
    return answer | {"entry": manche.entry, "problems": problems, "score": score}


def test_manches_are_judged_and_explained_alike():
    cases, speakers = list(manches()), Speakers()
    answers = [judged(*case, speakers) for case in cases]
    questions = [(entry_to_json(manche.entry), manche.dealer, *table) for manche, *table in cases]
    assert_same("manche", questions, answers)

    assert len(cases) >= 2000
    scripts = "".join(file.read_text("utf-8") for file in TWIN.glob("*.js"))
    codes = {problem["code"] for answer in answers for problem in answer["problems"]}
    assert codes == set(re.findall(r'"(\w+)"', scripts)) & set(Code)
    written = json.loads(SENTENCES.read_text("utf-8"))
    sentences = [forms for key, forms in written.items() if f'"{key}"' in scripts]
    texts = {text for forms in sentences for text in ([forms] if isinstance(forms, str) else forms)}
    assert texts - speakers.heard == SPOKEN_ELSEWHERE
    met = {
        (manche.entry.way, bool(answer["score"]), trait)
        for (manche, seating, rules, _), answer in zip(cases, answers, strict=True)
        for trait in (seating, *rules.settings().items())
    }
    house_rules = [(name, word) for name, words in SETTINGS.items() for word in words]
    assert set(product(Way, (True, False), (*SEATINGS, *house_rules))) - met == set()


def test_the_same_moves_are_legal_in_the_same_order():
    random = Random(1)
    tables = [drawing.any_table(random) for _ in range(250)]
    # Only a list that is made as it is asked for can answer this one.
    tables.append((tuple(LOOSE[card] for card in FULL_PACK if card.rank < 10), FULL_PACK[9]))
    questions = [
        (*case, rules, MOST_MOVES) for case in tables for rules in (CLASSIC, SUMS, DOUBLES)
    ]
    answers = [list(islice(legal_moves(*question), most)) for *question, most in questions]
    assert_same("legal", questions, answers)
    assert {1, MOST_MOVES} <= set(map(len, answers))


def test_captures_and_builds_have_the_same_faults():
    random = Random(2)
    questions = []
    for _ in range(1000):
        table, card = drawing.any_table(random)
        total = random.choice([None, card.rank, random.randrange(12)])
        stacks = table[: random.randint(1, 6)]
        questions += [(card, stacks, total, moves) for moves in Moves]
    answers = [
        (capture_fault(card, stacks, moves), build_fault(card, stacks, total, moves))
        for card, stacks, total, moves in questions
    ]
    assert_same("faults", questions, answers)
    assert {capture for capture, _ in answers} == {None, *CaptureFault}
    assert {build for _, build in answers} == {None, *BuildFault}


def test_matches_stand_alike():
    random, speakers = Random(3), Speakers()
    questions, answers = [], []
    for _ in range(1000):
        sides, until = random.randint(2, 6), random.choice(list(Until))
        rows = [random.choices(range(3), k=sides) for _ in range(random.randrange(6))]
        scores = [Score(row, on_top(row)) if random.random() < 0.85 else None for row in rows]
        end = End() if until is Until.OPEN else End(until, random.randint(1, 4))
        questions.append((scores, sides, end, random.choice([None, None, None, *Status])))
        standing = standing_of(*questions[-1])
        level = level_result(standing)
        answers.append(plain(standing) | {"level": level and speakers.say(level)})
    assert_same("standing", questions, answers)
    assert speakers.heard >= SPOKEN_ELSEWHERE
    assert len({(answer["status"], answer["endReached"]) for answer in answers}) == 6


def test_seatings_are_alike():
    def described(seating):
        if not seating.is_playable:
            return {"seating": seating}
        turns = [seating.side_of(seating.to_play(1, played)) for played in (0, 1, 2, 7)]
        sizes = {"moves": seating.moves, "deals": seating.deals}
        return {"seating": seating, "pack": seating.pack, "turns": turns} | sizes

    questions = list(product(range(9), range(1, 9)))
    assert_same("seating", questions, [described(Seating.partners(*case)) for case in questions])


def test_cards_are_alike():
    say = Speakers().say
    answers = [(card.rank, str(card), say(card)) for card in FULL_PACK]
    assert_same("card", [(card,) for card in FULL_PACK], answers)
    presets = PRESETS.values()
    assert_same("pointCards", [(r,) for r in presets], [r.point_cards for r in presets])


def test_facts_that_no_verdict_holds_are_spoken_alike():
    moves = [move(text) for text in ("K♠", "Q♦ x Q♣ J♥ !", "3♣ + 6♠", "3♣ + 6♠ = 9")]
    facts = [
        *(({"move": played}, played) for played in moves),
        *(({"suit": suit}, suit) for suit in Suit),
        ([{"seat": 0}, {"side": 1}, 0, "{count} $&"], (SeatName(0), SideName(1), 0, "{count} $&")),
        ([], ()),
    ]
    say = Speakers().say
    assert_same("say", [(tagged,) for tagged, _ in facts], [say(fact) for _, fact in facts])
