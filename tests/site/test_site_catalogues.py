import gettext

import pytest

from hatch_build import compile_catalogues
from tools.messages import catalogue_file, faults, update
from tools.sentences import Sentence, sentences_in

DEALS = Sentence("a.py", "{name} deals.")
WIPS = Sentence("a.py", "One wip", "%(count)s wips")


def test_sentences_are_found_in_python_and_in_templates(tmp_path):
    for folder in ("games", "templates"):
        (tmp_path / folder).mkdir()
    (tmp_path / "games/a.py").write_text(
        'phrase("A " "b", c=counted("one", "many", 2))\nx.pgettext_lazy("verb", "Deal")\n_(name)'
    )
    (tmp_path / "templates/b.html").write_text(
        """ {% translate "It's 5%" %}\n   {% include "c.html" with d=_("Save") %} _("no")
        {% blocktranslate trimmed count n=2 %}
          One "{{ card }}"{% plural %}{{ n }}
          cards
        {% endblocktranslate %}"""
    )
    assert [(found.context, found.text, found.plural) for found in sentences_in(tmp_path)] == [
        (None, "A b", ""),
        (None, "one", "many"),
        ("verb", "Deal", ""),
        (None, "It's 5%%", ""),
        (None, "Save", ""),
        (None, 'One "%(card)s"', "%(n)s cards"),
    ]


@pytest.fixture
def french(tmp_path):
    file = catalogue_file(tmp_path, "fr")
    update(file, "fr", [DEALS, WIPS])
    text = file.read_text().replace('deals."\nmsgstr ""', 'deals."\nmsgstr "{name} donne."')
    file.write_text(
        text.replace('[0] ""', '[0] "%(count)s wip"').replace('[1] ""', '[1] "%(count)s wips"')
    )
    return file


def test_a_whole_catalogue_passes_stays_as_it_is_and_compiles(french, tmp_path):
    before = french.read_text()
    assert not list(faults(french, "fr", [DEALS, WIPS]))
    update(french, "fr", [DEALS, WIPS])
    assert french.read_text() == before
    compile_catalogues(tmp_path)
    compiled = gettext.translation("django", tmp_path / "games/locale", ["fr"])
    assert compiled.gettext(DEALS.text) == "{name} donne."
    assert compiled.ngettext(WIPS.text, WIPS.plural, 0) == "%(count)s wip"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{name} donne.", "", "missing"),
        ('[1] "%(count)s wips"', '[1] ""', "missing"),
        ('msgid "{name}', '#, fuzzy\nmsgid "{name}', "fuzzy"),
        ("{name} donne.", "{nom} donne.", "other placeholders"),
        ('[1] "%(count)s wips"', '[1] "%(count)s wips à 5 %"', "other placeholders"),
    ],
)
def test_the_check_names_a_faulty_translation(french, old, new, fault):
    french.write_text(french.read_text().replace(old, new))
    assert [found.partition(":")[0] for found in faults(french, "fr", [DEALS, WIPS])] == [fault]


def test_a_sentence_that_left_the_source_is_obsolete_until_the_next_update(french):
    assert list(faults(french, "fr", [DEALS])) == ["obsolete: 'One wip'"]
    update(french, "fr", [DEALS])
    assert not list(faults(french, "fr", [DEALS]))
