import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.players.resemblances import note_lookalikes
from tests.evenings import play, state_of


@pytest.mark.parametrize("known", ["Katrien", "W" * 59])
def test_the_question_fits_a_phone_and_is_answered_without_a_script(owners_phone, club, known):
    play(club, (known, "Bruno"))
    match = play(club, (f"{known}e", "Bruno"))
    new, bruno = (sitter.player for sitter in state_of(match).sitters)
    note_lookalikes(club, new=[new], seated=[new, bruno])
    page = owners_phone()
    page.goto(club.get_absolute_url())
    expect(page.get_by_role("button", name="Yes")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
    assert Axe().run(page, context=".resemblance").response["violations"] == []
    plain = owners_phone(java_script_enabled=False)
    plain.goto(club.get_absolute_url())
    plain.get_by_role("button", name="Yes").click()
    expect(plain.get_by_role("status")).to_contain_text(f"is merged into {known}.")
    assert state_of(match).names == (known, "Bruno")
