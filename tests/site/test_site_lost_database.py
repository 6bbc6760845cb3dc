import gzip
from pathlib import Path

from trials.lost_database import try_lost_database

RELEASE = Path(__file__).parent / "released" / "1.0"
DAILY = "from games.backups.daily import back_up_if_changed; print(back_up_if_changed())"
DELETE_CLUB = "from games.clubs.erasing import erase_club; erase_club(Club.objects.get())"


def said_at_start(site):
    with site.start("rebuild") as process:
        return process.communicate(timeout=120)[1]


def shelve_released_backup(site):
    file = site.folder / "backups" / "daily-2020-01-01.sqlite3"
    file.parent.mkdir(parents=True)
    file.write_bytes(gzip.decompress((RELEASE / "backup.sqlite3.gz").read_bytes()))
    return file


def test_a_lost_older_or_damaged_database_is_noticed_and_comes_back_whole(site):
    assert try_lost_database(site, matches=5, saves=3).faults == []


def test_a_backup_of_version_1_is_offered_until_it_is_restored(site):
    file = shelve_released_backup(site)
    for _start in range(2):
        assert f"wippen restore {file} --replace" in said_at_start(site)
    site.run("restore", file, "--replace")
    assert said_at_start(site) == ""


def test_a_database_of_version_1_knows_its_own_backup_after_deleting_a_club(sqlite_site):
    shelve_released_backup(sqlite_site)
    released = gzip.decompress((RELEASE / "wippen.sqlite3.gz").read_bytes())
    sqlite_site.database.write_bytes(released)
    sqlite_site.python(DELETE_CLUB)
    assert "wippen restore" not in said_at_start(sqlite_site)


def test_a_demo_remade_before_set_up_and_moved_by_a_restore_is_no_loss(site, tmp_path):
    site.run("demo", "--matches", 2)
    first = site.python(DAILY)
    site.run("demo", "--matches", 1)
    site.python(DELETE_CLUB)
    site.run("backup", tmp_path / "moved")
    assert "lacks" not in site.run("restore", tmp_path / "moved", "--replace")
    site.run("demo", "--matches", 1)
    assert said_at_start(site) == ""
    assert site.python(DAILY) == first


def test_a_restore_of_an_older_backup_names_the_later_one_once_and_keeps_it(site, tmp_path):
    site.run("demo", "--matches", 1)
    site.run("backup", tmp_path / "older")
    played = site.python(f"from tests.evenings import play; play(Club.objects.get())\n{DAILY}")
    later = Path(played.strip())
    before = later.read_bytes()
    assert f"{later} holds what" in site.run("restore", tmp_path / "older", "--replace")
    assert said_at_start(site) == ""
    assert site.python(DAILY) != played
    assert later.read_bytes() == before
