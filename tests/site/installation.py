"""A data folder of its own, driven through the real `wippen` command."""

import http.client
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"


@dataclass
class Running:
    process: subprocess.Popen
    port: int
    banner: str
    log: Path

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def get(self, path, **headers):
        connection = self.connect()
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response


@dataclass
class Installation:
    folder: Path
    variables: dict = field(default_factory=dict)

    @property
    def database(self):
        return self.folder / "wippen.sqlite3"

    def start(self, *arguments, stderr=subprocess.PIPE, **variables):
        environment = {**os.environ, "WIPPEN_DATA_DIR": str(self.folder), **self.variables}
        return subprocess.Popen(
            [sys.executable, MANAGE, *map(str, arguments)],
            env={**environment, **variables},
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
        )

    def run(self, *arguments, **variables):
        process = self.start(*arguments, **variables)
        output, errors = process.communicate(timeout=120)
        assert process.returncode == 0, errors
        return output

    def refusal(self, *arguments, **variables):
        process = self.start(*arguments, **variables)
        _output, errors = process.communicate(timeout=120)
        assert (process.returncode, errors.count("\n")) == (1, 1), errors
        return errors

    def python(self, code):
        return self.run("shell", "-v0", "-c", f"from games.models import *\n{code}")

    @contextmanager
    def serving(self, *arguments, **variables):
        log = self.folder.with_suffix(".log")
        with log.open("w") as errors:
            flags = ("--host", "127.0.0.1", "--port", "0", *arguments)
            process = self.start("serve", *flags, stderr=errors, **variables)
        try:
            banner = ""
            while "Ctrl-C" not in banner:
                line = process.stdout.readline()
                assert line, log.read_text()
                banner += line
            yield Running(process, int(re.search(r"127.0.0.1:(\d+)", banner)[1]), banner, log)
        finally:
            process.terminate()
            process.communicate(timeout=60)
