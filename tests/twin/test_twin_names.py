import unicodedata
from random import Random

import pytest

from games.display.sides import shortened
from scoring.names import fold, side_name, tidy
from tests.names import NEED_THEIR_MARKS, ONE_NAME
from tests.twin.asking import assert_same

ALIKE = [
    *("Marie", "marie", "MARIE", "Marié", "Maria", "Marianne", "Marie-Claire", "Marie-Louise"),
    *("Marc", "MarcE", "Marc1", "Marc2", "Marcel", "Marcelle", "Marcél", "Marcus", "Mar", "Mar E"),
    *("Jean", "Jean A", "Jean Ab", "Jean B", "Jean 1", "Jean 22", "Jean ...", "Jean ,,,"),
    *("Anne", "Zoé", "Zoë", "Straße", "Straßburg", "Strasse", "🂡🂡🂡🂡🂡🂡", "🂡🂡🂡🂡🂢🂢"),
]


def tables():
    random = Random(4)
    for _ in range(1500):
        start = random.randrange(len(ALIKE) - 8)
        among = ALIKE[start : start + random.choice([8, 16, 40])]
        if random.random() < 0.2:
            among = [side_name((first, second)) for first in among[:2] for second in among[2:]]
        yield random.sample(among, random.randint(3, 6))


@pytest.mark.parametrize(
    ("names", "shorts"),
    [
        ("Marie, Marianne, Marcel, Marcus", "Marie, MariA, MarcE, MarcU"),
        ("Marie-Claire, Marie-Louise, Marie, Bruno", "MariC, MariL, Marie, Brun"),
        ("Anne + Bruno, Anne + Chloé, Jo, Dirk", "AnneB, AnneC, Jo, Dirk"),
        ("Maria, Marianne, Zoé, Zoë", "Maria, MariN, Zoé, Zoë"),
        ("Hélène, Helena, Els V., Jo", "HélèE, HeleA, Els, Jo"),
        ("Marianne, Marie-Claire, Marie-Louise", "Marianne, Marie-Claire, Marie-Louise"),
    ],
)
def test_a_short_name_shows_what_tells_it_apart(names, shorts):
    assert ", ".join(shortened(names.split(", "))) == shorts


def test_different_names_are_never_shortened_to_look_the_same():
    for names in tables():
        shorts = shortened(names)
        assert len(set(shorts)) == len(names), names
        looks = [fold(short) for short in shorts]
        for name, short in zip(names, shorts, strict=True):
            assert short.startswith(name[:4].strip())
            assert len(short) <= 5 or len(names) < 4
            if looks.count(fold(short)) > 1:
                assert short == name, names


def test_the_twin_shortens_alike():
    questions = [(names,) for names in tables()]
    assert_same("shortened", questions, [shortened(names) for (names,) in questions])


def test_the_twin_tidies_and_folds_alike():
    # Node and Python may know different versions of Unicode, so only old characters are asked.
    old = [c for c in map(chr, range(0x10000)) if unicodedata.ucd_3_2_0.category(c) != "Cn"]
    letters = [c for c in old if not "\u3400" <= c <= "\ud7ff" and not "\ud801" <= c <= "\uf8ff"]
    names = ["a".join(letters[at : at + 20]) for at in range(0, len(letters), 20)]
    names += ["  Zoe\u0308 \t V. ", "ΟΔΥΣΣΕΥΣ", "İpek Işık", "GROẞ", "\ufeffD’Hœ\u200b", "🂡", ""]
    names += [name for spellings in ONE_NAME for name in spellings] + NEED_THEIR_MARKS
    names += [f"a{chr(code)}b" for code in (*range(0x2000, 0x2070), *range(0x2E00, 0x2E40))]
    assert_same("name", [(name,) for name in names], [(tidy(name), fold(name)) for name in names])
