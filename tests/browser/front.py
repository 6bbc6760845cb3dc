"""A front for a server on loopback, which notes what passes and can be cut.

A browser's own offline mode does not reach its service worker, and leaks during a reload.
"""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        front, asked = self.server, ""
        with socket.create_connection(("127.0.0.1", front.port)) as site, suppress(OSError):
            other = {site: self.request, self.request: site}
            while piece := (source := select(list(other), [], [])[0][0]).recv(65536):
                if front.is_cut:
                    return
                if source is site:
                    front.answers.append((asked, len(piece)))
                elif b" HTTP/" in piece:
                    asked = piece.partition(b" HTTP/")[0].decode()
                other[source].sendall(piece)


class Front(socketserver.ThreadingTCPServer):
    """`answers` has the size of each piece that came back, with what had been asked."""

    daemon_threads, request_queue_size = True, 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port, self.is_cut, self.answers = port, False, []
        self.url = f"http://localhost:{self.server_address[1]}"


@contextmanager
def front_of(port):
    with Front(port) as front:
        threading.Thread(target=front.serve_forever, args=[0.05]).start()
        try:
            yield front
        finally:
            front.shutdown()
