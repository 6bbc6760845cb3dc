from datetime import date, timedelta

from django.utils import timezone

from games.backups import shelf
from games.backups.daily import back_up_if_changed
from games.models import Account
from games.play.entering import Typed
from tests.evenings import add_manche, play


def test_an_empty_site_needs_no_backup(transactional_db):
    assert back_up_if_changed() is None


def test_a_backup_follows_a_change_and_only_a_change(transactional_db, club):
    older = back_up_if_changed().rename(shelf.folder() / "daily-2020-01-01.sqlite3")
    Account.objects.update(last_login=timezone.now())
    assert back_up_if_changed() is None
    play(club)
    today = back_up_if_changed()
    Account.objects.update(password="another")
    assert back_up_if_changed() == today
    assert shelf.dailies() == [older, today]


def test_a_damaged_last_backup_is_followed_by_a_good_one(transactional_db, club):
    back_up_if_changed().write_text("scribbles")
    assert back_up_if_changed().read_bytes().startswith(b"SQLite")


def test_thinning_keeps_a_fortnight_twelve_months_every_year_and_what_is_not_ours():
    shelf.folder().mkdir()
    days = [date(2024, 1, 1) + timedelta(number) for number in range(366 + 365 + 69)]
    others = {"replaced-2020-01-01-120000-000000", "daily-mine", "mine"}
    upgrades = [f"upgrade-202{number}-01-01-120000-000000" for number in range(7)]
    for name in [*(f"daily-{day}" for day in days), *upgrades, *others]:
        (shelf.folder() / f"{name}.sqlite3").touch()
    shelf.thin_out()
    month_ends = [date(2025, month, 1) - timedelta(1) for month in range(5, 13)]
    kept = [date(2024, 12, 31), *month_ends, date(2025, 12, 31), date(2026, 1, 31), *days[-14:]]
    assert {file.stem for file in shelf.folder().iterdir()} == {
        *(f"daily-{day}" for day in kept),
        *upgrades[-5:],
        *others,
    }


def test_a_single_move_is_a_change(transactional_db, club):
    match = play(club, manches=[Typed("table: 5♣ K♦ 2♠ 9♥")])
    today = back_up_if_changed()
    add_manche(match, Typed("2♦"))
    assert back_up_if_changed() == today
    assert back_up_if_changed() is None
