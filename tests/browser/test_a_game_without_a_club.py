"""`/play/`: games that stay on the phone until a club gets them."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Match, Player
from scoring.entries import Status
from scoring.notation import read_matches
from tests.browser.table import (
    Thumb,
    all_sent,
    kept_for_offline,
    lose_answers,
    save_points,
    seat,
    shows_totals,
    stored_points,
)
from tests.evenings import play, state_of
from trials.installation import Installation

NEEDS_A_NETWORK = "cannot be opened again without a network"


def start(page, *names):
    page.goto("/play/#new")
    seat(page, *names)
    Thumb(page).press("Start")


def play_two_games(page):
    """Anne wins the first. The rematch, which Bruno leads, is still in play."""
    start(page, "Anne", "Bruno")
    Thumb(page).give(most_cards=0, most_suit=0, owner_10D=0, owner_AS=0, rest=1)
    Thumb(page).save()
    save_points(page, 6, 5)
    shows_totals(page, 13, 9)
    Thumb(page).press("Rematch")
    save_points(page, 3, 8)
    shows_totals(page, 3, 8)


def first_manche_from(page, address):
    sent = []
    page.context.on("request", lambda request, *_: sent.append(request))
    page.goto(address)
    thumb = Thumb(page)
    thumb.tap('main a[href="/play/"]')
    expect(page.get_by_label("Seat 1")).to_be_focused()
    page.keyboard.type("Quirijn")
    thumb.tap('[aria-label="Seat 2"]')
    page.keyboard.type("Xanthe")
    thumb.press("Start")
    thumb.give(most_cards=0, most_suit=0, owner_10D=0, owner_AS=0, rest=1)
    thumb.save()
    shows_totals(page, 7, 4)
    print(f"{thumb.taps} taps from the first page to a saved manche")
    assert thumb.taps <= 10, thumb.scrolls
    page.reload()
    shows_totals(page, 7, 4)
    assert {request.method for request in sent} <= {"GET", "HEAD"}
    told = " ".join(f"{request.url} {request.headers}" for request in sent).lower()
    assert [name for name in ("quirijn", "xanthe") if name in told] == []
    assert "quirijn" not in str(page.context.cookies()).lower()


def test_two_names_and_ten_taps_save_a_manche_and_tell_the_server_nothing(
    new_phone, live_server, club
):
    first_manche_from(new_phone(), live_server.url)
    assert not Match.objects.exists()


def test_so_they_do_before_the_site_is_set_up(new_phone, tmp_path):
    with Installation(tmp_path / "data").serving() as server:
        first_manche_from(new_phone(), f"http://127.0.0.1:{server.port}/")
    assert "Traceback" not in server.log.read_text()


def test_games_are_listed_with_their_wins_shared_saved_and_deleted(new_phone, live_server, club):
    page = new_phone(base_url=live_server.url)
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    play_two_games(page)
    thumb = Thumb(page)
    thumb.press("Moves", role="link")
    expect(page.locator("#opening")).to_be_visible()
    expect(page.locator("#typing")).to_have_count(0)
    thumb.press("Games on this phone")
    games = page.locator(".games li")
    expect(games.locator("b")).to_have_text(["Anne 3, Bruno 8", "Anne 13, Bruno 9"])
    expect(games).to_contain_text(["In play", "Anne wins"])
    expect(page.locator("#wins tbody tr > *")).to_have_text(["Anne", "1", "1", "Bruno", "1", "0"])

    with page.expect_download() as saved:
        thumb.press("Save as a record")
    read = list(read_matches(saved.value.path().read_text(encoding="utf-8")))
    assert [match.problems for match in read] == [(), ()]
    assert [
        (match.record.players, match.record.status, [each.points for each in match.outcome.scores])
        for match in read
    ] == [
        (("Anne", "Bruno"), Status.FINISHED, [(7, 4), (6, 5)]),
        (("Anne", "Bruno"), Status.PLAYING, [(3, 8)]),
    ]

    thumb.tap(".games li:last-child a")
    thumb.press("Share as a message")
    assert page.evaluate("shared").splitlines()[1:] == [
        "Anne 13, Bruno 9",
        "Anne wins",
        "7–4 · 6–5",
    ]

    thumb.tap("#rarely summary")
    page.once("dialog", lambda dialog: dialog.dismiss())
    thumb.press("Delete this game")
    shows_totals(page, 13, 9)
    page.once("dialog", lambda dialog: dialog.accept())
    thumb.press("Delete this game")
    page.reload()
    expect(games.locator("b")).to_have_text(["Anne 3, Bruno 8"])


@pytest.mark.parametrize("answers", ["arrive", "are lost"])
def test_games_move_to_a_club_once_with_their_names_and_dates(owners_phone, club, answers):
    old = play(club, ("Anne Peeters", "BRUNO"))
    page = owners_phone(plain=True)
    then = timezone.now() - timedelta(days=9)
    page.clock.set_system_time(then)
    play_two_games(page)
    page.clock.set_system_time(timezone.now())
    thumb = Thumb(page)
    thumb.press("Games on this phone")
    thumb.press("Keep in a club")
    expect(page.locator('[data-own="Anne"]')).to_have_value("Anne Peeters")
    expect(page.locator('[data-own="Bruno"]')).to_have_value("BRUNO")
    assert Match.objects.count() == 1
    if answers == "are lost":
        lose_answers(page)
    thumb.press("Move them")
    if answers == "are lost":
        expect(page.locator("#live")).to_have_attribute("data-queue", "offline")
        assert Match.objects.count() > 1
        page.unroute_all(behavior="wait")
        page.reload()
    page.wait_for_url("**/c/kroon/matches/*-*/")
    all_sent(page)
    kept = Match.objects.exclude(pk=old.pk).order_by("time", "sequence")
    assert [(state_of(match).names, match.status, stored_points(match)) for match in kept] == [
        (("Anne Peeters", "BRUNO"), "finished", [(7, 4), (6, 5)]),
        (("Anne Peeters", "BRUNO"), "playing", [(3, 8)]),
    ]
    assert all(abs(match.time - then) < timedelta(minutes=30) for match in kept)
    assert Player.objects.count() == 2
    page.goto("/play/#games")
    expect(page.get_by_text("No game is kept on this phone.")).to_be_visible()


def test_a_phone_without_a_club_is_told_how_to_get_one(new_phone, live_server, club):
    page = new_phone(base_url=live_server.url)
    start(page, "Anne", "Bruno")
    Thumb(page).press("Keep in a club")
    expect(page.get_by_text("This phone may not record in any club.")).to_be_visible()


def test_the_page_reopens_without_a_network(new_phone, front, club):
    page = new_phone(base_url=front.url)
    start(page, "Anne", "Bruno")
    save_points(page, 7, 4)
    expect(page.locator("#more").get_by_text("Safari clears a site")).to_be_visible()
    expect(page.get_by_text(NEEDS_A_NETWORK)).to_have_count(0)
    kept_for_offline(page, "/play/")
    front.is_cut = True
    again = page.context.new_page()
    page.close()
    again.goto("/")
    Thumb(again).tap(".games a")
    save_points(again, 3, 8)
    again.reload()
    shows_totals(again, 10, 12)


def test_on_plain_http_it_says_that_it_cannot_reopen_and_shares_by_copying(owners_phone):
    page = owners_phone(plain=True)
    page.goto("/play/")
    expect(page.get_by_text(NEEDS_A_NETWORK)).to_be_visible()
    start(page, "Anne", "Bruno")
    save_points(page, 7, 4)
    expect(page.locator("#more").get_by_text(NEEDS_A_NETWORK)).to_be_visible()
    Thumb(page).press("Share as a message")
    assert "Anne 7, Bruno 4" in page.locator("#message textarea").input_value()
    expect(page.locator("#message [role=status]")).to_have_text("Copied.")
