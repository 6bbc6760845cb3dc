import shutil

import pytest

from tests.other_browsers.drivers import Firefox, WebKit
from tests.other_browsers.hand import Hand


def installed(program, package):
    return shutil.which(program) or pytest.skip(
        f"`{program}` is not on PATH: on Debian, `apt-get install {package}`."
    )


@pytest.fixture(params=["firefox", "webkit"])
def hand(request, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    if request.param == "firefox":
        program = shutil.which("firefox") or installed("firefox-esr", "firefox-esr")
        pytest.importorskip("websockets", reason="Firefox is driven with the extra `browsers`.")
        starting = Firefox.started(program, home)
    else:
        installed("xvfb-run", "xvfb xauth")
        starting = WebKit.started(installed("WebKitWebDriver", "webkit2gtk-driver"), home)
    with starting as browser:
        print(request.param, browser.version)
        yield Hand(browser)
