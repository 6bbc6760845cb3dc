"""Runs a command beside a PostgreSQL cluster on loopback that lasts only as long as it does.

The command finds the cluster in `WIPPEN_TEST_DATABASE_URL`.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# PostgreSQL refuses to run as root.
USER = "nobody" if os.geteuid() == 0 else None


@contextmanager
def throwaway_postgres(*, durable: bool = False) -> Iterator[str]:
    """Gives the address of an empty database. Only a `durable` cluster waits for the disk."""
    programs, password = _programs(), secrets.token_hex(16)
    with tempfile.TemporaryDirectory(prefix="wippen-postgres-") as name:
        folder = Path(name)
        (folder / "password").write_text(password)
        if USER:
            for path in (folder, folder / "password"):
                shutil.chown(path, USER)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=USER, stdout=subprocess.DEVNULL, check=True)

        run(
            "initdb",
            *("--username=wippen", "--pwfile=password", "--auth=scram-sha-256"),
            *("--encoding=UTF8", "--no-locale", "--no-sync"),
        )
        port = _free_port()
        options = f"-h 127.0.0.1 -p {port} -k '' -N 200" + ("" if durable else " -F")
        run("pg_ctl", "start", "--log=log", f"--options={options}")
        try:
            yield f"postgresql://wippen:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


def _programs() -> Path:
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    if not newest:
        sys.exit("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    return Path(newest).resolve().parent


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_signal: sys.exit(143))
    with throwaway_postgres() as url:
        status = subprocess.call(sys.argv[1:], env={**os.environ, "WIPPEN_TEST_DATABASE_URL": url})
    sys.exit(status)
