"""`wippen serve`. Django is imported late, since `--demo` first chooses its data folder."""

import argparse
import gc
import os
import signal
import sys
import tempfile
from contextlib import ExitStack

from scoring.phrases import phrase
from wippen_site.refusal import Refusal
from wippen_site.serving.addresses import in_url, own_names, reachable_at
from wippen_site.serving.listening import listen
from wippen_site.settings import environment

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = {"0.0.0.0": LOOPBACK, "::": "::1"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", metavar="H", help=f"the address to listen on ({LOOPBACK})")
    parser.add_argument("--port", metavar="N", type=_port, default=8000, help="the port (8000)")
    parser.add_argument("--lan", action="store_true", help="open the site to the home network")
    parser.add_argument(
        "--demo", action="store_true", help="serve the demo club from a throwaway folder"
    )


def run(options: argparse.Namespace) -> int:
    host = (options.host or ("0.0.0.0" if options.lan else LOOPBACK)).strip("[]").lower()
    if options.lan and environment.public_url().startswith("https:"):
        raise Refusal(
            phrase("--lan serves plain HTTP, but WIPPEN_URL asks for HTTPS. Use one or the other.")
        )
    # Tried before the data is touched: the port may be held by an older Wippen that uses it.
    listen(host, options.port).close()
    signal.signal(signal.SIGTERM, lambda *_signal: sys.exit(0))
    with ExitStack() as stack:
        if options.demo:
            folder = tempfile.TemporaryDirectory(prefix="wippen-demo-", ignore_cleanup_errors=True)
            os.environ["WIPPEN_DATA_DIR"] = stack.enter_context(folder)
            os.environ.pop("DATABASE_URL", None)
        from wippen_site.preparing import prepared_data
        from wippen_site.starting import started_django

        stack.enter_context(started_django())
        stack.enter_context(prepared_data())
        if options.demo:
            _make_demo()
        _serve(host, options.port, lan=options.lan)
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _make_demo() -> None:
    from django.conf import settings
    from django.core.management import call_command

    settings.WIPPEN_DEMO = True
    # Cookies ignore the port, so the demo must not touch those of a real site beside it.
    settings.SESSION_COOKIE_NAME = "demo-sessionid"
    settings.CSRF_COOKIE_NAME = "demo-csrftoken"
    settings.LANGUAGE_COOKIE_NAME = "demo-language"
    # No setting names the cookie for messages, so the demo does without it.
    settings.MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
    call_command("demo")


def _serve(host: str, port: int, *, lan: bool) -> None:
    from django.conf import settings
    from django.db import connection
    from django.urls import reverse

    from wippen_site.serving.server import Server
    from wippen_site.serving.upkeep import Upkeep
    from wippen_site.serving.welcome import Lan, welcome
    from wippen_site.wsgi import application

    # Loads every view now, rather than during the first visit.
    reverse("health")
    with listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        addresses = reachable_at(bound)
        hosts = [] if host in EVERY_ADDRESS else [in_url(host)]
        if lan or host in EVERY_ADDRESS:
            hosts += [*(address.host for address in addresses), *own_names()]
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
        if lan and addresses:
            settings.WIPPEN_LAN_URL = f"http://{addresses[0].host}:{port}"
        server = Server(application, listener)
        local_url = f"http://{in_url(EVERY_ADDRESS.get(host, host))}:{port}"
        welcome(local_url, Lan(bound, port, addresses) if lan else None)
        connection.close()
        if not settings.WIPPEN_DEMO:
            Upkeep(server.stopped).start()
        gc.freeze()
        server.run()
