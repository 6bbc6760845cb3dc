import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from wippen_site.cli import main

ROOT = Path(__file__).resolve().parents[2]
WITHOUT_DJANGO = "import sys; sys.modules['django'] = None; import wippen_site.cli as c; "
COMMAND = [sys.executable, "-c", WITHOUT_DJANGO + "sys.exit(c.main())", "draw", "--players", "16"]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def draw(capsys, flags):
    status = main(["draw", *flags.split()])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("flags", "sizes", "out"),
    [("", [4, 4, 3, 3], 0), ("--sit-out", [4, 4, 4], 2), ("--partners", [4, 4, 4], 2)],
)
def test_json_numbers_the_players_from_one(flags, sizes, out, capsys):
    status, text, errors = draw(capsys, f"--players 14 --table 4 --rounds 3 --json {flags}")
    rounds = json.loads(text)["rounds"]
    assert (status, errors, len(rounds)) == (0, "", 3)
    for drawn in rounds:
        assert ([len(table) for table in drawn["tables"]], len(drawn["out"])) == (sizes, out)
        seated = [player for table in drawn["tables"] for player in table]
        assert sorted(seated + drawn["out"]) == list(range(1, 15))


def test_the_manuals_examples_are_what_it_prints(capsys):
    page = (ROOT / "docs/draw.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ wippen draw (.*)\n([^$`]*)", page, re.MULTILINE)
    assert len(examples) == 2
    for flags, printed in examples:
        assert draw(capsys, flags) == (0, printed, "")


def test_without_a_seed_it_draws_anew_and_says_how_to_get_that_draw_again(capsys):
    texts = {draw(capsys, "--players 16")[1] for _ in range(4)}
    assert len(texts) > 1
    for text in texts:
        assert draw(capsys, "--players 16 " + re.search(r"--seed \d+", text)[0])[1] == text


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--players 2", "Too few players: a table needs at least 3."),
        ("--players -5", "Too few players: a table needs at least 3."),
        ("--players 1 --table 2", "Too few players: a table needs at least 2."),
        ("--players 3 --sit-out", "Too few players: a table needs at least 4."),
        ("--players 5 --table 6 --partners", "Too few players: a table needs at least 6."),
        ("--players 201", "An evening holds 200 players at most."),
        (f"--players {10**30}", "An evening holds 200 players at most."),
        ("--players 8 --table 1", "A table seats 2 to 6 players."),
        ("--players 8 --table 7", "A table seats 2 to 6 players."),
        ("--players 8 --rounds 0", "An evening has 1 to 20 rounds."),
        ("--players 8 --rounds 21 --json", "An evening has 1 to 20 rounds."),
        ("--players 8 --table 2 --partners", "Partners need tables of four or six."),
    ],
)
def test_a_wrong_call_gets_its_cause(flags, message, capsys):
    assert draw(capsys, flags) == (2, "", f"wippen: {message}\n")


@pytest.mark.parametrize(
    ("language", "first", "refusal"),
    [("fr", "Tour 1", "Trop peu de joueurs"), ("nl", "Ronde 1", "Te weinig spelers")],
)
def test_it_speaks_the_terminals_language(language, first, refusal, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    assert draw(capsys, "--players 16")[1].startswith(first)
    assert refusal in draw(capsys, "--players 1")[2]


def test_it_needs_neither_django_nor_a_data_folder(tmp_path):
    variables = os.environ | {"WIPPEN_DATA_DIR": str(tmp_path / "data")}
    done = subprocess.run(COMMAND, cwd=ROOT, env=variables, capture_output=True, check=True)
    assert done.stdout.startswith(b"Round 1")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(COMMAND, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, check=False)
    assert done.returncode == 1
    assert re.fullmatch(rb"wippen: The draw cannot be written: .*\n", done.stderr)
