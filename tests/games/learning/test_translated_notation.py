import re
from html import unescape

import pytest
from django.utils import translation

from games.display.speech import voice
from scoring.keywords import TRANSLATIONS, Keyword
from scoring.notation import read_matches, words
from scoring.notation.header_values import keyword
from scoring.rules import SETTINGS

ILLEGAL_SUM = "players: Anne, Bruno\n{rule}\ntable: 6♥ 2♣ 9♦ 4♠\n8♠ x 6♥ 2♣"


def samples(client, language):
    page = unescape(client.get("/score/", headers={"Accept-Language": language}).text)
    crib = "\n".join(re.findall(r"<pre>(.*?)</pre>", page, re.DOTALL))
    return crib, re.search(r'placeholder="(.*?)"', page, re.DOTALL)[1]


def problems(text, language):
    with translation.override(language):
        return [
            match.say(problem, voice())
            for match in read_matches(text)
            for problem in match.problems
            if problem.is_error
        ]


@pytest.mark.parametrize("language", ["fr", "nl"])
def test_the_translated_samples_read_as_the_english_ones(client, language):
    for translated, english in zip(samples(client, language), samples(client, "en"), strict=True):
        assert not re.search(r"players|rules|moves|ends|count|most|pile", translated)
        assert problems(translated, language) == []
        for match, original in zip(read_matches(translated), read_matches(english), strict=True):
            assert match.record == original.record


@pytest.mark.parametrize("language", ["fr", "nl"])
def test_every_house_rule_can_be_written_in_the_language(language):
    for name, values in SETTINGS.items():
        for value in values:
            assert {name, value} <= TRANSLATIONS.keys()
            line = ": ".join(Keyword(word).in_language(language) for word in (name, value))
            [match] = read_matches(f"players: A, B\n{line}\npoints A: 7\npoints B: 4")
            assert match.record.rules.settings()[name] == value, line


def test_every_keyword_that_a_message_names_is_one_that_the_reader_knows():
    tables = (words.HEADERS, words.ENTRIES, words.PRESETS, words.STATUSES, words.SETTING_VALUES)
    known = {pair for table in tables for pair in table.items()}
    known |= {(word, "table") for word in words.TABLE}
    for english, translations in TRANSLATIONS.items():
        assert {(keyword(word), english) for word in translations} <= known


@pytest.mark.parametrize(
    ("language", "rule"),
    [
        ("en", "moves: sums"),
        ("fr", "coups permis\xa0: sommes"),
        ("nl", "toegelaten zetten: sommen"),
    ],
)
def test_a_refusal_names_the_house_rule_as_it_can_be_pasted(language, rule):
    [refusal] = problems(ILLEGAL_SUM.format(rule=""), language)
    assert rule in refusal
    assert problems(ILLEGAL_SUM.format(rule=rule), language) == []


def test_a_wrong_value_is_answered_with_the_choices_in_the_readers_language():
    assert problems("spelers: A, B\ngelijke stand: soms", "nl") == [
        "“gelijke stand” kan niemand, gedeeld of elk één zijn, maar niet “soms”."
    ]
