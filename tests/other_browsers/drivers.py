"""Debian's Firefox and WebKitGTK, each behind the same three commands.

Playwright drives only its own builds of these, and Debian has no geckodriver.
"""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

PATIENCE = 60


class ScriptFailed(Exception):
    pass


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _listening(command, port, home):
    """Runs the command in a home of its own, and ends it with all that it started."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("XDG_") and not name.lower().endswith("_proxy")
    }
    log = home / "browser.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            env=inherited | {"HOME": str(home), "LANGUAGE": "en"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not _is_open(port):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Firefox:
    """By WebDriver BiDi."""

    # The site is at 127.0.0.1, and Firefox has no business anywhere else.
    PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}

    @classmethod
    @contextmanager
    def started(cls, program, home):
        from websockets.sync.client import connect

        lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in cls.PREFERENCES.items())
        (home / "user.js").write_text("\n".join(lines))
        port = free_port()
        command = [program, "--headless", "--no-remote", "--profile", str(home)]
        with (
            _listening([*command, "--remote-debugging-port", str(port)], port, home),
            connect(f"ws://127.0.0.1:{port}/session", proxy=None) as channel,
        ):
            yield cls(channel)

    def __init__(self, channel):
        self._channel = channel
        self.version = self._ask("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": 360, "height": 640}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def open(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        if answer["type"] != "success":
            raise ScriptFailed(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _ask(self, method, **params):
        self._channel.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._channel.recv(PATIENCE))
        if answer["type"] != "success":
            raise ScriptFailed(answer["message"])
        return answer["result"]


class WebKit:
    """By classic WebDriver, on a screen of its own."""

    @classmethod
    @contextmanager
    def started(cls, program, home):
        port = free_port()
        command = ["xvfb-run", "--auto-servernum", program, "--host=127.0.0.1", f"--port={port}"]
        with _listening(command, port, home):
            browser = cls(port)
            try:
                yield browser
            finally:
                browser._ask("", None, "DELETE")

    def __init__(self, port):
        self._port, self._session = port, "/session"
        session = self._ask("", {"capabilities": {}})
        self._session += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def open(self, address):
        self._ask("/url", {"url": address})

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def perform(self, source):
        self._ask("/actions", {"actions": [source]})

    def _ask(self, path, body, method="POST"):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        connection.request(method, self._session + path, body and json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise ScriptFailed(f"{value['error']}: {value['message']}")
        return value
