"""Behind a proxy, the visitor's address and scheme come from the proxy's headers."""

from collections.abc import Callable
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse


class ProxyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if settings.WIPPEN_URL:
            meta, https = request.META, settings.WIPPEN_URL.startswith("https:")
            meta["REMOTE_ADDR"] = visitor_address(
                meta.get("REMOTE_ADDR", ""), meta.get("HTTP_X_FORWARDED_FOR", "")
            )
            # Taking a silent proxy for plain HTTP would redirect its visitors for ever.
            if https and meta.get("HTTP_X_FORWARDED_PROTO", "").lower() != "http":
                meta["wsgi.url_scheme"] = "https"
        return self.get_response(request)


def visitor_address(peer: str, forwarded: str) -> str:
    """Only the last address is the proxy's own word; a visitor can write the others.

    Wippen speaks no TLS, so for an HTTPS site a peer on the private network is a proxy too.
    """
    if not settings.WIPPEN_URL:
        return peer
    https = settings.WIPPEN_URL.startswith("https:")
    try:
        proxy = ip_address(peer)
        if proxy.is_loopback or (https and proxy.is_private):
            return str(ip_address(forwarded.rpartition(",")[2].strip()))
    except ValueError:
        pass
    return peer
