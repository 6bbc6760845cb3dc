"""What `serve` prints once it listens, and the browser that it opens."""

import os
import sys
import threading
import webbrowser
from ipaddress import ip_address
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from games.accounts.admission import setup_path
from wippen_site.serving.addresses import Address
from wippen_site.serving.terminal_code import print_code


class Lan(NamedTuple):
    """Where `--lan` listens, and the addresses at which a phone may find that."""

    bound: str
    port: int
    addresses: list[Address]


def welcome(local_url: str, lan: Lan | None) -> None:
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
    if lan and lan.addresses:
        _show_to_phones(lan, path or reverse(settings.LOGIN_URL))
    elif lan:
        print(_why_no_phone_can_come(lan.bound))
    print(_("Ctrl-C stops it."), flush=True)
    if path and _someone_is_at_the_screen():
        threading.Thread(target=webbrowser.open, args=[site + path], daemon=True).start()


def _show_to_phones(lan: Lan, path: str) -> None:
    url = settings.WIPPEN_LAN_URL + path
    print(_("On a phone in the same network, scan this or open %(url)s") % {"url": url})
    print_code(url)
    if others := lan.addresses[1:]:
        print(_("If the phone gets no answer, try this computer's other addresses:"))
        for other in others:
            print(f"  http://{other.host}:{lan.port}{path}  ({other.adapter})")
        print(_("If one works, start again with --lan --host ADDRESS, so that every link uses it."))


def _why_no_phone_can_come(bound: str) -> str:
    if ip_address(bound).is_loopback:
        words = _("No phone can reach %(host)s, so there is no QR code. Use --lan without --host.")
        return words % {"host": bound}
    return _("This computer is on no network, so there is no QR code. Connect it and start again.")


def _someone_is_at_the_screen() -> bool:
    """Without a desktop, Python would start a text browser over the server's own output."""
    desktop = sys.platform in ("darwin", "win32") or any(
        map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    return desktop and sys.stdout.isatty()
