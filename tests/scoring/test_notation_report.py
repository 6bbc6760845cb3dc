from random import Random

from scoring.explain import explain, remarks
from scoring.matches import judge_match
from scoring.notation import read_matches
from scoring.phrases import phrase
from scoring.problems import Code, Problem, Severity
from scoring.report import score_sheet, shortlist
from scoring.voice import Voice
from tests.scoring.typist import invent_record

TIED = """players: Anne, Bruno
count Anne: 26 cards, 5 hearts, 10♦ A♠ A♣
count Bruno: rest
wips Anne: 1
wips Bruno: 3
"""


def test_the_reasons_add_up_to_the_points():
    for seed in range(40):
        record = invent_record(Random(seed))
        for score in judge_match(record).scores:
            sums = tuple(sum(r.points for r in side) for side in explain(score, record.rules))
            assert sums == (score.points if score.haul else (0,) * len(sums))


def test_the_sheet_explains_every_point():
    [match] = read_matches(TIED)
    assert score_sheet(match.record, match.outcome, Voice()).splitlines()[2:7] == [
        "Manche 1",
        "  Anne    4   10♦ +2, A♠ and A♣ +2",
        "  Bruno   7   most hearts (8) +2, 2♥ +1, A♥ and A♦ +2, 2 wips (of 3) +2",
        "  Anne and Bruno tie for most cards, so nobody scores for that.",
        "  1 wip of each side cancels out.",
    ]


def test_a_split_tie_is_said_to_be_shared():
    [match] = read_matches("ties: split\ncancel-wips: no\n" + TIED)
    score, rules = match.outcome.scores[0], match.record.rules
    first = explain(score, rules)[0][0]
    assert (first.points, Voice().say(first.text)) == (1, "most cards (26), shared")
    assert [Voice().say(remark) for remark in remarks(score, rules)] == [
        "side 1 and side 2 tie for most cards, and score 1 each."
    ]


def test_warnings_do_not_crowd_errors_out_of_the_list():
    severities = [Severity.WARNING] * 150 + [Severity.ERROR] * 2
    found = shortlist(
        Problem(Code.UNLIKELY_COUNT, phrase("cards"), severity, line)
        for line, severity in enumerate(severities, 1)
    )
    assert [problem.line for problem in found.listed] == [*range(1, 99), 151, 152]
    assert (found.errors, found.warnings) == (2, 150)
    assert Voice().say(found.more) == "There are 52 more problems."
