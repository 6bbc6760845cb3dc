import stat
import subprocess
import sys

from games.backups.databases import open_backup
from games.backups.versions import current_version, version_of
from wippen_site.cli import COMMANDS

FROM_THE_FUTURE = """
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
MigrationRecorder(connection).record_applied("games", "9999_future")
"""


def test_first_commands_that_start_together_all_succeed_with_one_key(site):
    show_key = "from django.conf import settings; print(settings.SECRET_KEY)"
    started = [site.start("shell", "-v0", "-c", show_key) for _ in range(3)]
    answers = [process.communicate(timeout=120) for process in started]
    assert [process.returncode for process in started] == [0, 0, 0], answers
    assert len({output for output, _errors in answers}) == 1


def test_the_data_is_for_its_owner_alone(sqlite_site):
    sqlite_site.run("rebuild")
    paths = [sqlite_site.folder, *sqlite_site.folder.iterdir()]
    assert sqlite_site.database in paths
    assert not [path for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]


def test_old_data_is_backed_up_before_it_is_upgraded(site, db):
    site.python("Account.objects.create(username='Olga')")
    site.run("migrate", "sessions", "zero")
    assert site.python("print(Account.objects.get())") == "Olga\n"
    [file] = (site.folder / "backups").glob("upgrade-*")
    with open_backup(file) as backup:
        assert current_version() - version_of(backup) == {("sessions", "0001_initial")}
    site.run("restore", file, "--replace")
    assert "[ ]" not in site.run("showmigrations")


def test_data_from_a_newer_version_is_refused(site):
    site.python(FROM_THE_FUTURE)
    assert "newer version (games.9999_future)" in site.refusal("rebuild")


def test_a_damaged_database_is_named_with_its_remedy(sqlite_site):
    sqlite_site.folder.mkdir()
    sqlite_site.database.write_text("scribbles " * 500)
    assert "wippen restore" in sqlite_site.refusal("rebuild")


def test_a_data_folder_that_is_a_file_is_named(sqlite_site):
    sqlite_site.folder.touch()
    assert str(sqlite_site.folder) in sqlite_site.refusal("rebuild")


def test_an_absent_postgresql_database_is_named(postgres_site):
    absent = postgres_site.variables["DATABASE_URL"] + "_absent"
    assert "does not exist" in postgres_site.refusal("rebuild", DATABASE_URL=absent)


def test_every_command_has_help_that_makes_no_data(sqlite_site):
    for name in COMMANDS.keys() - {"manage"}:
        assert f"usage: wippen {name}" in sqlite_site.run(name, "--help")
    assert "migrate" in sqlite_site.run("--help")
    assert not sqlite_site.folder.exists()


def test_scoring_a_record_needs_no_django():
    code = "import sys; sys.modules['django'] = None; from wippen_site.cli import main; "
    done = subprocess.run(
        [sys.executable, "-c", code + "sys.exit(main(['score', '-']))"],
        input="players: Anne, Bruno\n",
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")
