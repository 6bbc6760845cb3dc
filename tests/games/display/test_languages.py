from datetime import date

import pytest

from games.play.entering import Typed
from tests.evenings import play, url


@pytest.mark.parametrize(
    ("language", "day", "queen", "spoken"),
    [
        ("en-GB", "13 Jul 2026", "Q", "queen of hearts"),
        ("fr-BE", "13 juil. 2026", "D", "dame de cœur"),
        ("nl-BE", "13 jul 2026", "V", "harten vrouw"),
    ],
)
def test_dates_and_cards_follow_the_browser(club, owner_client, language, day, queen, spoken):
    match = play(club, manches=[Typed("table: Q♥ 5♣ 2♠ 9♥")], played=date(2026, 7, 13))
    page = owner_client.get(url("match", match), headers={"Accept-Language": language}).text
    assert day in page
    assert f'aria-label="{spoken}">{queen}<i>♥\ufe0e</i>' in page


def test_the_switch_overrides_the_browser(club, owner_client):
    match = play(club)
    owner_client.get(url("match", match))
    address = f"/language/nl/?next={url('match', match)}"
    page = owner_client.get(address, headers={"Accept-Language": "fr"}, follow=True).text
    assert "Manche 1" in page
    assert "Ongedaan maken" in page
