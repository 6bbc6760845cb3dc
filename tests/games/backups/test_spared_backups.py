import shutil
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.accounts.admission import setup_path
from games.backups import shelf
from games.backups.daily import back_up_if_changed
from games.backups.databases import open_backup, open_site
from games.backups.notes import notes_file
from games.backups.offers import best_of, restore_command, unexplained
from games.backups.rows import replace_rows
from games.backups.taking import take_backup
from games.backups.versions import current_version, models_at
from games.clubs.erasing import erase_club
from games.clubs.founding import found_club
from games.demo.making import make_demo
from games.models import Account, Club, Match
from tests.evenings import PASSWORD, add_manche, play

pytestmark = pytest.mark.django_db(transaction=True)

MARCH = date(2031, 3, 1)


@pytest.fixture
def back_up_on(monkeypatch):
    """Changes something, and makes the daily backup with the clock on that day."""

    def back_up(day):
        noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
        Account.objects.update(password=f"{day} {len(shelf.automatic_backups())}")
        with monkeypatch.context() as patch:
            patch.setattr(timezone, "now", lambda: noon)
            return back_up_if_changed()

    return back_up


def lose_everything():
    call_command("flush", interactive=False)


def set_up_again():
    return found_club(name="Anew", owner=Account.objects.create_superuser("Olga", PASSWORD))


def put_back(file):
    with open_backup(file) as source, open_site() as site:
        replace_rows(models_at(current_version()), source=source, target=site)


def warned_of():
    return [offer.file for offer in unexplained()]


def test_a_site_set_up_again_leaves_the_lost_ones_backups_and_thins_its_own(club, back_up_on):
    play(club)
    lost = {file: file.read_bytes() for file in map(back_up_on, [MARCH, MARCH + timedelta(1)])}
    lose_everything()
    anew = set_up_again()
    for _match in range(3):
        play(anew)
    own = [back_up_on(MARCH + timedelta(day)) for day in range(1, 18)]
    assert {file: file.read_bytes() for file in lost} == lost
    assert warned_of() == [*reversed(lost)]
    assert set(shelf.folder().iterdir()) == {*lost, *own[-shelf.DAYS :]}


@pytest.mark.parametrize("loss", ["match", "manche", "club"])
def test_what_an_older_copy_lacks_is_not_made_good_by_later_writes(club, tmp_path, loss):
    match = play(club, manches=[(7, 4)])
    take_backup(tmp_path / "older")
    if loss == "manche":
        add_manche(match, (2, 9))
    else:
        play(found_club(name="Plein") if loss == "club" else club)
    good = back_up_if_changed()
    before = good.read_bytes()
    put_back(tmp_path / "older")
    for _match in range(3):
        play(club, manches=[(6, 5)])
    today = back_up_if_changed()
    assert warned_of() == [good]
    erase_club(found_club(name="Plein"))
    erase_club(club)
    assert back_up_if_changed() == today
    assert good.read_bytes() == before


def test_a_match_gone_from_the_middle_is_a_loss(club):
    first, _second = play(club), play(club)
    good = back_up_if_changed()
    Match.objects.filter(pk=first.pk).delete()
    back_up_if_changed()
    assert warned_of() == [good]


def test_a_loss_is_found_again_without_the_notes_and_logged_once(club, caplog):
    play(club)
    good = back_up_if_changed()
    lose_everything()
    set_up_again()
    notes_file().write_text("scribbles")
    assert back_up_if_changed() != good
    back_up_if_changed()
    assert caplog.text.count(restore_command(good)) == 1


def test_the_warning_ends_when_the_right_database_is_back(club):
    play(club)
    good = back_up_if_changed()
    lose_everything()
    assert back_up_if_changed() is None
    assert warned_of() == [good]
    put_back(good)
    play(club)
    assert back_up_if_changed() == good
    assert warned_of() == []


def test_after_two_losses_the_fullest_backup_is_offered_too(club):
    play(club)
    full = back_up_if_changed()
    lose_everything()
    set_up_again()
    latest = back_up_if_changed()
    lose_everything()
    back_up_if_changed()
    assert [offer.file for offer in best_of(unexplained())] == [latest, full]


def test_deleting_clubs_and_remaking_the_demo_raise_no_alarm_and_pile_nothing_up(club, back_up_on):
    for day in range(shelf.DAYS + 2):
        play(club)
        make_demo(matches=1)
        back_up_on(MARCH + timedelta(day))
        erase_club(club)
        club = found_club(name="Next")
    assert warned_of() == []
    assert len(list(shelf.folder().iterdir())) == shelf.DAYS


def test_a_backup_that_cannot_be_read_is_left_alone(club):
    cut = back_up_if_changed()
    cut.write_bytes(cut.read_bytes()[:5000])
    assert back_up_if_changed() != cut
    assert (cut.stat().st_size, warned_of()) == (5000, [])


def test_with_the_clock_set_back_the_new_backups_stay_and_overwrite_none(club, back_up_on):
    ahead = [back_up_on(MARCH + timedelta(day)) for day in range(10, 10 + shelf.DAYS)]
    before = ahead[-2].read_bytes()
    behind = [back_up_on(MARCH + timedelta(day)) for day in (0, 1, 22)]
    assert shelf.dailies() == [*ahead[3:], *behind]
    assert ahead[-2].read_bytes() == before
    assert back_up_if_changed() is None


def test_with_the_clock_set_back_the_backup_before_an_upgrade_stays(club):
    take_backup(new := shelf.new_file("upgrade"))
    for year in range(2090, 2090 + shelf.UPGRADES):
        shutil.copyfile(new, shelf.folder() / f"upgrade-{year}-01-01-120000-000000.sqlite3")
    shelf.note_as_latest(new)
    shelf.thin_out()
    assert new.exists()
    assert len(shelf.automatic_backups()) == shelf.UPGRADES


def test_a_backup_by_command_keeps_an_earlier_file_only_after_a_loss(club, tmp_path, capsys):
    file = tmp_path / "nightly.sqlite3"
    for _night in range(2):
        play(club)
        call_command("backup", file)
    before = file.read_bytes()
    lose_everything()
    set_up_again()
    for _night in range(2):
        call_command("backup", file)
    [kept] = tmp_path.glob("nightly-*")
    assert kept.read_bytes() == before
    assert str(kept) in capsys.readouterr().err


def test_only_the_set_up_link_shows_the_restore(club, client):
    play(club)
    good = back_up_if_changed()
    lose_everything()
    back_up_if_changed()
    assert restore_command(good) in client.get(setup_path()).text
    front = client.get("/").text
    assert "a backup holds what it lacks" in front
    assert good.name not in front


def test_the_administrator_is_warned_until_choosing_to_go_on(club, client):
    play(club)
    good = back_up_if_changed()
    lose_everything()
    set_up_again()
    client.force_login(Account.objects.get())
    back_up_if_changed()
    client.post("/administration/", {"backup": "one-from-an-older-page"})
    assert restore_command(good) in client.get("/administration/").text
    client.post("/administration/", {"backup": good.name})
    play(Club.objects.get())
    today = back_up_if_changed()
    page = client.get("/administration/").text
    assert "wippen restore" not in page
    assert str(good) in page
    lose_everything()
    back_up_if_changed()
    assert warned_of() == [today]


def test_a_path_with_a_space_is_quoted(tmp_path):
    file = tmp_path / "Application Support" / "daily.sqlite3"
    assert restore_command(file) == (
        f'WIPPEN_DATA_DIR={shelf.folder().parent} wippen restore "{file}" --replace'
    )
