"""Opens the port, or says why it cannot be opened."""

import errno
import socket

from scoring.phrases import phrase
from wippen_site.refusal import Refusal


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            reason = phrase(
                "Port {port} is in use. Stop the program that has it, or use --port.",
                port=port,
            )
        else:
            reason = phrase(
                "Wippen cannot listen on {host}, port {port}: {cause}",
                host=host,
                port=port,
                cause=getattr(error, "strerror", error),
            )
        raise Refusal(reason) from error
