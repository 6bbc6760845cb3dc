import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.front import front_of

expect.set_options(timeout=15_000)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "locale": "en-GB"}

# Loopback under another name is no secure origin, like a laptop's address under `--lan`.
PLAIN_HOST = "wippen.test"


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("Browser tests need `chromium` on PATH: on Debian, `apt-get install chromium`.")
    # Playwright keeps an event loop running, which Django would take for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    hosts = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    flags = ["--disable-background-networking", "--no-proxy-server"]
    return browser_type_launch_args | {
        "executable_path": chromium,
        "args": [*flags, f"--host-resolver-rules={hosts}"],
    }


@pytest.fixture
def new_phone(browser):
    """Opens a 360 px page of its own. A script error or a broken security policy fails the test."""
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_phone(**options):
        context = browser.new_context(**PHONE | options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", note_violation)
        contexts.append(context)
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def owners_phone(browser, live_server, new_phone, owner, client):
    """Opens a page that is signed in as the club's owner. Its addresses may be relative."""

    def open_phone(*, plain=False, **options):
        base = live_server.url.replace("localhost", PLAIN_HOST) if plain else live_server.url
        client.cookies.clear()
        client.force_login(owner)
        page = new_phone(base_url=base, **options)
        name = settings.SESSION_COOKIE_NAME
        page.context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": base}])
        return page

    return open_phone


@pytest.fixture
def front(live_server):
    with front_of(live_server.thread.port) as front:
        yield front


@pytest.fixture(autouse=True)
def _plain_host_is_allowed(settings):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, PLAIN_HOST]


@pytest.fixture
def phone(owners_phone, club):
    return owners_phone()
