"""An address of this site as another device needs it: whole, and as a QR code."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


class Address(NamedTuple):
    text: str

    @property
    def is_loopback(self) -> bool:
        host = urlsplit(self.text).hostname or ""
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    @property
    def qr_code(self) -> SafeString:
        """Black on its own white margin, since many cameras cannot read a dark mode's inverse."""
        code = segno.make_qr(self.text, error="m")
        return mark_safe(code.svg_inline(dark="#000", light="#fff", omitsize=True))


def address_of(request: HttpRequest, path: str) -> Address:
    origin = settings.WIPPEN_URL or settings.WIPPEN_LAN_URL or request.build_absolute_uri("/")
    return Address(origin.rstrip("/") + path)
