"""What `serve` prints once it listens, and the browser that it opens."""

import io
import os
import sys
import threading
import webbrowser

import segno
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from games.accounts.admission import setup_path


def welcome(local_url: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    site = settings.WIPPEN_URL or local_url
    print(_("Wippen is serving at %(url)s") % {"url": f"{local_url}/"})
    if settings.WIPPEN_DEMO:
        path = reverse("club", args=["demo"])
        print(_("The demo club, whose games are simulated: %(url)s") % {"url": site + path})
        print(_("What you record here is thrown away when Wippen stops."))
    else:
        print(_("Its data is in %(folder)s") % {"folder": settings.WIPPEN_DATA_DIR})
        path = setup_path() or ""
        if path:
            print(_("Open this link to set up the site: %(url)s") % {"url": site + path})
    if settings.WIPPEN_LAN_URL:
        _show_to_phones(settings.WIPPEN_LAN_URL + (path or reverse(settings.LOGIN_URL)))
    print(_("Ctrl-C stops it."), flush=True)
    if path and _someone_is_at_the_screen():
        threading.Thread(target=webbrowser.open, args=[site + path], daemon=True).start()


def _show_to_phones(url: str) -> None:
    print(_("On a phone in the same network, scan this or open %(url)s") % {"url": url})
    # The compact form is drawn with block characters, which need Unicode.
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)


def _someone_is_at_the_screen() -> bool:
    """Without a desktop, Python would start a text browser over the server's own output."""
    desktop = sys.platform in ("darwin", "win32") or any(
        map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    return desktop and sys.stdout.isatty()
