import os
import secrets

import pytest

from trials.installation import Installation


@pytest.fixture
def sqlite_site(tmp_path):
    return Installation(tmp_path / "sqlite")


@pytest.fixture
def postgres_site(tmp_path):
    cluster = os.environ.get("WIPPEN_TEST_DATABASE_URL")
    if not cluster:
        pytest.skip("make test-postgres runs this")
    import psycopg

    name = f"site_{secrets.token_hex(4)}"
    with psycopg.connect(cluster, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        url = f"{cluster.rpartition('/')[0]}/{name}"
        yield Installation(tmp_path / "postgres", {"DATABASE_URL": url})
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def site(request):
    """An empty installation on whichever database the tests run on."""
    kind = "postgres" if os.environ.get("WIPPEN_TEST_DATABASE_URL") else "sqlite"
    return request.getfixturevalue(f"{kind}_site")
