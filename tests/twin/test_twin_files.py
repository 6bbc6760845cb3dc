import re

import pytest
from django.utils import translation

from games.play.twin_words import twin_words
from tools import bundle
from tools.sentences import Sentence
from tools.twin_tables import SENTENCES, TABLES, TWIN, gather, sentences_json, tables_script

FETCHED = sorted(set(TWIN.iterdir()) - {TWIN / "types.js"})
KNOWN = [
    Sentence("a.py", "most cards"),
    Sentence("a.py", "Who has most cards?"),
    Sentence("a.py", "{count} wip", "{count} wips"),
]


def test_what_is_written_from_python_is_up_to_date():
    assert TABLES.read_text("utf-8") == tables_script(), "Run `make scripts`."
    assert SENTENCES.read_text("utf-8") == sentences_json(), "Run `make scripts`."


def test_a_key_is_some_words_of_a_sentence_or_all_of_them():
    script = 'phrase("who-has"); phrase(\n"=most-cards"); counted("wip", 2); phrase("{cards}")'
    assert gather(script, KNOWN) == {
        "who-has": "Who has most cards?",
        "=most-cards": "most cards",
        "wip": ["{count} wip", "{count} wips"],
    }


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ('phrase("most-aces")', "names 0"),
        ('phrase("wip")', "names 0"),
        ('phrase("most-cards")', "names 2"),
        ("phrase(key)", "no literal"),
    ],
)
def test_a_key_must_name_one_sentence_that_python_has(script, reason):
    with pytest.raises(ValueError, match=reason):
        gather(script, KNOWN)


def test_the_words_are_in_the_active_language_and_are_the_callers_own():
    twin_words()["sentences"]["added"] = "Added"
    assert "added" not in twin_words()["sentences"]
    with translation.override("nl-be"):
        assert twin_words()["sentences"]["=most-cards"] == "meeste kaarten"


def test_the_script_that_pages_load_is_up_to_date():
    assert bundle.BUNDLE.read_text("utf-8").startswith(bundle.first_line()), "Run `make scripts`."


def test_the_twin_has_no_syntax_that_tsc_allows_and_safari_15_cannot_parse():
    for file in FETCHED:
        assert not re.search(
            r"\(\?<[=!]|\bstatic \{|^(\S.*)?\bawait ", file.read_text("utf-8"), re.MULTILINE
        )
