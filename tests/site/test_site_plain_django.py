"""The site uses Django as its manual describes it."""

from io import StringIO
from types import SimpleNamespace
from uuid import UUID

import pytest
from django.core.management import call_command
from django.template import Context, Template

from wippen_site.middleware.intake import is_too_long
from wippen_site.serving.lanes import lane_of

MATCH = f"/c/import/matches/{UUID(int=1)}/"


def test_the_url_tag_takes_named_arguments():
    page = Template('{% url "match" slug="import" uuid=uuid %}')
    assert page.render(Context({"uuid": MATCH.split("/")[-2]})) == MATCH


def test_naming_the_actions_runs_no_sql(transactional_db):
    call_command("sqlmigrate", "games", "0002", stdout=(printed := StringIO()))
    lines = printed.getvalue().splitlines()
    assert {line for line in lines if not line.startswith("--")} <= {"BEGIN;", "COMMIT;"}


@pytest.mark.parametrize(
    ("path", "too_long"), [("/c/kroon/import/", False), ("/c/import/", True), ("/import/", True)]
)
def test_only_the_import_page_takes_a_large_upload(path, too_long):
    assert is_too_long(1_000_000, path, "multipart/form-data; boundary=x") is too_long


@pytest.mark.parametrize(
    ("path", "query", "lane"),
    [
        (f"{MATCH}poll/", "version=3", "polls"),
        (f"{MATCH}scoreboard/", "x=1&version=", "polls"),
        (f"{MATCH}scoreboard/", "", "pages"),
        ("/c/kroon/export/", "version=3&format=csv", "pages"),
    ],
)
def test_only_a_poll_takes_the_polls_lane(path, query, lane):
    assert lane_of(SimpleNamespace(error=None, command="GET", path=path, query=query)) == lane
