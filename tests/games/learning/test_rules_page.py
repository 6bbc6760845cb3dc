import re
from itertools import product
from uuid import uuid4

import pytest

from games.learning.rulebook import Rulebook
from games.ledger.stored_json import rules_to_json
from games.models import Club, Link
from scoring.hauls import majority_points
from scoring.judge import judge_manche
from scoring.rules import CLASSIC, FLEMISH, OPEN, SETTINGS, End
from tests.evenings import play

EVERY_RULE_SET = [
    CLASSIC.changed(dict(zip(SETTINGS, values, strict=True)))
    for values in product(*SETTINGS.values())
]


def asked(rules):
    chapters = Rulebook(rules, OPEN).chapters
    return {q.anchor: (q.answer, shown) for chapter in chapters for q, shown in chapter.questions}


def section(answer, anchor):
    return re.search(rf'id="{anchor}">(.*?)</section>', answer.text, re.DOTALL)[1]


def verdicts(answer, anchor):
    return re.findall(r'class="verdict">(.*?)<', section(answer, anchor))


def test_each_example_is_legal_or_not_as_its_answer_says_under_every_rule_set():
    stated = {"capture": [True], "trail": [True], "build": [True, False]}
    assert len(EVERY_RULE_SET) == 288
    for rules in EVERY_RULE_SET:
        drawn = {anchor: said for anchor, said in asked(rules).items() if said[1]}
        assert len(drawn) == {"simple": 13, "sums": 15, "doubles": 16}[rules.moves]
        for anchor, (answer, examples) in drawn.items():
            legal = [example.refusal is None for example in examples]
            assert legal == [example.after != example.before for example in examples]
            if anchor in stated:
                assert legal == stated[anchor], (anchor, rules)
            elif anchor.startswith("wip"):
                assert legal == [True], (anchor, rules)
                assert examples[0].wip == (not answer.startswith("No.")), (anchor, rules)
            else:
                assert set(legal) == {{"Yes": True, "No": False}[answer.split(".")[0]]}, anchor


def test_answers_without_a_drawing_follow_their_settings():
    ties = {
        (0, 0): "Nobody scores those points.",
        (1, 0): "Two tied sides score 1 each. If more tie, nobody scores.",
        (1, 1): "Every tied side scores 1.",
    }
    for rules in EVERY_RULE_SET:
        said = {anchor: answer for anchor, (answer, _) in asked(rules).items()}
        assert said["must-hold"].startswith("Yes." if rules.must_hold else "No.")
        assert said["last-deal"].startswith("Yes." if rules.last_deal_wips else "No.")
        assert said["cancel"].startswith("Yes." if rules.cancel_wips else "No.")
        assert said["ties"] == ties[majority_points(2, rules.ties), majority_points(3, rules.ties)]


def test_the_worked_manche_is_a_possible_one_and_adds_up_under_every_rule_set():
    # Anne has 25 cards, 8 hearts, 6 spades, both twos, two aces and 3 wips to Bruno's 1.
    points = {
        ("hearts", True): [7, 6],
        ("hearts", False): [8, 7],
        ("spades", True): [5, 8],
        ("spades", False): [6, 9],
    }
    for rules in EVERY_RULE_SET:
        sheet = Rulebook(rules, OPEN).worked
        assert [total.points for total in sheet.totals] == points[rules.suit, rules.cancel_wips]
        assert judge_manche(sheet.lines[0].manche, sheet.seating, rules).problems == ()


def test_the_rules_are_classic_unless_the_flemish_are_asked_for(client):
    classic, flemish = client.get("/rules/"), client.get("/rules/?preset=flemish")
    assert 'href="/rules/?preset=flemish"' in classic.text
    assert verdicts(classic, "sum") + verdicts(classic, "wip-build") == ["Not allowed", "No wip"]
    assert verdicts(flemish, "sum") + verdicts(flemish, "wip-build") == ["Allowed", "Wip!"]
    assert "8♠\ufe0e cannot take 6♥\ufe0e and 2♣\ufe0e." in section(classic, "sum")
    assert "Move 1" not in classic.text
    assert "Most hearts" in section(classic, "points")
    assert "2 of spades" in section(flemish, "points")
    assert "<td>3 – 1</td><td>2 – 0</td>" in section(classic, "cancel")
    assert client.get("/rules/?preset=dutch").status_code == 404


def test_every_link_within_the_page_has_one_place_to_go(client):
    page = client.get("/rules/?preset=flemish").text
    ids = re.findall(r' id="(.*?)"', page)
    assert len(ids) == len(set(ids)) > 30
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(ids)


@pytest.mark.parametrize(
    ("end", "words"),
    [
        ("open", "When the players say so."),
        ("3 manches", "After 3 manches."),
        ("21 points", "at least 21 points."),
        ("2 wins", "at least 2. A shared manche is no win."),
    ],
)
def test_a_clubs_page_follows_a_change_of_its_rules(owner_client, end, words):
    assert verdicts(owner_client.get("/c/kroon/rules/"), "sum") == ["Not allowed"]
    Club.objects.update(rules=rules_to_json(CLASSIC.changed({"moves": "sums"})), end=end)
    answer = owner_client.get("/c/kroon/rules/")
    assert verdicts(answer, "sum") == ["Allowed"]
    assert "also sums" in section(answer, "house-rules")
    assert words in section(answer, "end")


def test_a_match_shows_its_own_rules(owner_client, club):
    match = play(club, rules=FLEMISH, end=End.parse("11 points"))
    answer = owner_client.get(f"/c/kroon/rules/?match={match.uuid}")
    assert verdicts(answer, "double") == ["Allowed", "Allowed"]
    assert "11 points" in section(answer, "end")
    for unknown in (uuid4(), "x", ""):
        assert owner_client.get(f"/c/kroon/rules/?match={unknown}").status_code == 404


def test_a_link_to_one_match_opens_the_rules_of_that_match_alone(client, club):
    watched, other = play(club), play(club)
    assert client.get(f"/c/kroon/rules/?match={watched.uuid}").status_code == 404
    session = client.session
    session["links"] = [Link.objects.create(club=club, kind="watch", match=watched).pk]
    session.save()
    assert client.get(f"/c/kroon/rules/?match={watched.uuid}").status_code == 200
    assert client.get(f"/c/kroon/rules/?match={other.uuid}").status_code == 404
    assert client.get("/c/kroon/rules/").status_code == 302
