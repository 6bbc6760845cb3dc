"""A first visit to the real `wippen serve`, with its service worker, weighed between the two."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select

from tests.browser.table import Thumb, all_sent, kept_for_offline, save_points, seat
from tests.browser.test_every_page import HEAVIEST, NAMES
from tests.evenings import PASSWORD
from trials.installation import Installation


@contextmanager
def scales_before(port):
    """Passes everything on, and notes each piece that comes back, with what was asked."""
    pieces = []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as site, suppress(OSError):
                asked = ""
                other = {site: self.request, self.request: site}
                while piece := (source := select(list(other), [], [])[0][0]).recv(65536):
                    if source is site:
                        pieces.append((asked, piece))
                    else:
                        asked = piece.partition(b" HTTP/")[0].decode()
                    other[source].sendall(piece)

    class Front(socketserver.ThreadingTCPServer):
        daemon_threads, request_queue_size = True, 64

    with Front(("127.0.0.1", 0), Relay) as front:
        threading.Thread(target=front.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{front.server_address[1]}", pieces
        finally:
            front.shutdown()


def test_a_first_visit_is_at_most_100_kb_with_all_that_it_fetches_ahead(new_phone, tmp_path):
    with Installation(tmp_path / "data").serving() as server:
        owner = new_phone()
        owner.goto(re.search(r"http://\S+/setup/\S+", server.banner)[0])
        for name, text in {"username": "Olga", "password": PASSWORD, "name": "Kroon"}.items():
            owner.locator(f"[name={name}]").fill(text)
        Thumb(owner).press("Set up Wippen")
        Thumb(owner).tap('main a[href$="/new/"] >> nth=0')
        seat(owner, *NAMES)
        Thumb(owner).press("Start")
        save_points(owner, 2, 2, 2, 2, 2, 1)
        all_sent(owner)
        match = owner.evaluate("location.pathname")
        cookies = [each | {"domain": "127.0.0.1"} for each in owner.context.cookies()]
        owner.close()

        weights = {}
        for address, kept in ((match, "/c/kroon/"), ("/play/", "/play/")):
            with scales_before(server.port) as (front, pieces):
                page = new_phone(base_url=front, locale="fr")
                page.context.add_cookies(cookies)
                page.goto(address, wait_until="networkidle")
                kept_for_offline(page, kept)
                weights[address] = sum(len(piece) for _, piece in pieces)
                print(*(f"{len(piece):6} {asked}" for asked, piece in pieces), sep="\n")
                page.close()
    print(weights)
    assert all(HEAVIEST / 4 < weight <= HEAVIEST for weight in weights.values()), weights
