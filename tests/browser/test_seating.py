"""Choosing who plays, from a club of more players than fit a screen."""

from playwright.sync_api import expect

from games.models import Match
from games.play.regulars import REGULARS
from tests.browser.table import Thumb, all_sent, lands, save_points, seat, stored_points
from tests.evenings import play, state_of, url

OTHERS = ["Zoë", "Émile", "Wout", "anouk", "Fons", "Daan"]
FREQUENT = "Anne Bruno Chloé Dirk Els Greet Hugo Ines Jef Karel Lotte Mia".split()  # noqa: SIM905


def test_the_list_marks_who_sits_and_past_the_regulars_is_sorted_and_searched(phone, club):
    assert len(FREQUENT) == REGULARS
    for names in (OTHERS, *[FREQUENT[:6], FREQUENT[6:]] * 2):
        play(club, names, [(2, 2, 2, 2, 2, 1)], finish=True)
    phone.goto(f"{club.get_absolute_url()}matches/new/")
    thumb, others = Thumb(phone), phone.locator("#more-players [name=seat]")

    def seated():
        return phone.locator("[name=seat][aria-pressed=true]").evaluate_all(
            "(all) => Object.fromEntries(all.map((name) => [name.value, name.dataset.seat]))"
        )

    for name in ("Dirk", "Anne", "Els"):
        thumb.press(name)
    assert seated() == {"Dirk": "1", "Anne": "2", "Els": "3"}
    thumb.tap("[name=seat][value=Anne]")
    thumb.tap("#more-players summary")
    expect(others).to_have_text(["anouk", "Daan", "Émile", "Fons", "Wout", "Zoë"])
    phone.get_by_label("Search for a player").fill("EMI")
    expect(others).to_have_text(["Émile"])
    thumb.press("Émile")
    phone.get_by_label("Seat 4").fill("jef")
    assert seated() == {"Dirk": "1", "Els": "2", "Émile": "3", "Jef": "4"}
    thumb.press("Start")
    all_sent(phone)
    assert state_of(Match.objects.latest("pk")).names == ("Dirk", "Els", "Émile", "Jef")


def test_a_look_alike_name_blocks_no_save_and_is_asked_about_later(owners_phone, club):
    play(club, ("Katrien", "Dirk"), [(7, 4)], finish=True)
    first = play(club, manches=[(7, 4)])
    page = owners_phone(plain=True)
    page.goto(url("match", first))
    page.context.set_offline(True)
    Thumb(page).press("Change players")
    seat(page, "Katriene", "Bruno")
    Thumb(page).press("Start")
    save_points(page, 3, 8)
    page.context.set_offline(False)
    lands(page, 3, 8)
    match = first.rematches.get()
    assert (state_of(match).names, stored_points(match)) == (("Katriene", "Bruno"), [(3, 8)])
    expect(page.get_by_text("Is Katriene the same person as Katrien?")).to_be_visible()
    Thumb(page).press("Yes")
    expect(page.locator(".totals .name")).to_have_text(["Katrien", "Bruno"])
    save_points(page, 6, 5)
    lands(page, 9, 13)
    assert (state_of(match).names, stored_points(match)) == (("Katrien", "Bruno"), [(3, 8), (6, 5)])
