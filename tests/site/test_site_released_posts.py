"""What a phone holds from the pages of version 1 still lands: its session, saves and drafts."""

import json
from pathlib import Path

import pytest

from tests.site.test_site_released import unpack

HERE = Path(__file__).parent
FILE = HERE / "released_posts.json"
RECORDED = json.loads(FILE.read_text("utf-8"))

VERSIONS = """
from games.ledger.loading import load
for match in Match.objects.order_by("pk"):
    state = load(match).state
    manches = map(state.manche_version, range(len(state.manches)))
    print(match.uuid, state.lineup, state.details_version, *manches)
"""
POST_AGAIN = f"""
import json, pathlib
from django.contrib.sessions.models import Session
from django.test import Client
recorded = json.loads(pathlib.Path({str(FILE)!r}).read_text("utf-8"))
Session.objects.create(**recorded["session"], expire_date="2999-01-01T00:00Z")
phone = Client(headers={{"Host": "localhost"}})
phone.cookies["sessionid"] = recorded["session"]["session_key"]
answers = [phone.post(p["path"], p["fields"], headers=p["headers"]) for p in recorded["posts"]]
print(json.dumps([[answer.status_code, answer.get("Wippen-Outcome")] for answer in answers]))
"""


@pytest.fixture
def upgraded(site, tmp_path):
    site.variables["WIPPEN_SECRET_KEY"] = RECORDED["secret_key"]
    unpack(HERE / "released" / "1.0", "backup.sqlite3", tmp_path / "backup")
    site.run("restore", tmp_path / "backup")
    return site


def test_lineups_details_and_manches_keep_their_versions(upgraded):
    lines = upgraded.python(VERSIONS).splitlines()
    assert dict(line.split(" ", 1) for line in lines) == RECORDED["versions"]


def test_recorded_posts_get_the_same_answers_and_make_the_same_match(upgraded):
    answers = json.loads(upgraded.python(POST_AGAIN))
    assert answers == [[post["status"], post["outcome"]] for post in RECORDED["posts"]]
    match = ("--match", RECORDED["match"])
    assert (
        upgraded.run("export", "--club", "demo", "--format", "wippen", *match) == RECORDED["record"]
    )
