"""The site uses Django as its manual describes it."""

from io import StringIO
from uuid import UUID

import pytest
from django.core.management import call_command
from django.template import Context, Template

from wippen_site.middleware.intake import is_too_long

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
