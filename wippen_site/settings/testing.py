"""Settings for the tests and for mypy, which must never touch anyone's real data."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="wippen-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

# The commands that tests start inherit this environment, so they too stay off real data.
for _name in ("DATABASE_URL", "WIPPEN_SECRET_KEY", "WIPPEN_URL", "WIPPEN_SIGNUP", "WIPPEN_DEBUG"):
    os.environ.pop(_name, None)
os.environ.update(WIPPEN_DATA_DIR=_folder, LANGUAGE="en")

from wippen_site.settings.database import database  # noqa: E402
from wippen_site.settings.live import *  # noqa: E402, F403
from wippen_site.settings.live import DATABASES, WIPPEN_DATA_DIR  # noqa: E402

if _url := os.environ.get("WIPPEN_TEST_DATABASE_URL"):
    DATABASES["default"] = database(_url, WIPPEN_DATA_DIR)
else:
    # A file, since the threads of a live server cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(WIPPEN_DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
