import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scoring import limits
from wippen_site.cli import main

ROOT = Path(__file__).resolve().parents[2]
CASES = sorted((Path(__file__).parent / "cases").glob("*.wippen"))
COMMAND = [sys.executable, "-c", "import sys, wippen_site.cli as c; sys.exit(c.main())", "score"]
MATCH = "players: Anne, Bruno\npoints Anne: 5\npoints Bruno: 6\n---\n"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def score(capsys, path):
    status = main(["score", str(path), "--json"])
    return status, json.loads(capsys.readouterr().out)


def part_like(wanted, got):
    """As much of `got` as the expected file speaks of."""
    if isinstance(wanted, dict):
        return {key: part_like(value, got[key]) for key, value in wanted.items()}
    if isinstance(wanted, list) and isinstance(got, list):
        return [part_like(*pair) for pair in zip(wanted, got, strict=True)]
    return got


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_case_scores_as_expected(case, capsys):
    wanted = json.loads(case.with_suffix(".json").read_text(encoding="utf-8"))
    status, got = score(capsys, case)
    assert part_like(wanted, got) == wanted
    assert status == any(problem["severity"] == "error" for problem in wanted["problems"])


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("whole-log", []),
        ("illegal-move", ["illegal_capture"]),
        ("misplaced-card", ["unlikely_count"]),
    ],
)
def test_an_example_shows_what_its_name_says(name, codes, capsys):
    _, got = score(capsys, ROOT / "examples" / f"{name}.wippen")
    assert [problem["code"] for problem in got["problems"]] == codes


@pytest.mark.parametrize("name", ["absent.wippen", "."])
def test_a_path_that_cannot_be_read_is_a_wrong_call(name, tmp_path, capsys):
    assert main(["score", str(tmp_path / name)]) == 2
    assert capsys.readouterr().err.startswith(f"{tmp_path / name} cannot be read: ")


def test_a_file_past_the_limit_is_refused_whole(tmp_path, capsys, monkeypatch):
    (path := tmp_path / "long.wippen").write_bytes(MATCH.encode())
    monkeypatch.setattr(limits, "FILE_BYTES", len(MATCH))
    assert score(capsys, path)[0] == 0
    monkeypatch.setattr(limits, "FILE_BYTES", len(MATCH) - 1)
    status, got = score(capsys, path)
    assert (status, got["matches"], got["problems"][0]["code"]) == (1, [], "too_large")


def test_problems_past_the_hundredth_are_counted(tmp_path, capsys):
    (path := tmp_path / "bad.wippen").write_text("players: Anne\n---\n" * 130)
    _, got = score(capsys, path)
    assert (len(got["problems"]), got["unlisted_problems"]) == (100, 30)


def test_an_ascii_terminal_gets_letters_for_suits_and_accents():
    done = subprocess.run(
        [*COMMAND, "-"],
        input="players: Chloé, Bo\ntable: 5♣ 4♦ 3♠ 9♥\n9♣ x 5♣".encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        cwd=ROOT,
        capture_output=True,
        check=False,
    )
    assert done.stdout.startswith(b"-:3: Move 1, Chloe: 9C ")
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (path := tmp_path / "long.wippen").write_text(MATCH * 3000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, path], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().startswith(b"Anne")
        process.stdout.close()
        assert process.stderr.read() == b""
