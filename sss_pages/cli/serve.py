import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import click

from ..kernel.problems import excerpt, refusal
from .common import Context, command

T = TypeVar("T")
LOOPBACK, USUAL_PORT = "127.0.0.1", 8000


@command
@click.option("--port", type=click.IntRange(0, 65535), help=f"By default {USUAL_PORT}, or else any free one.")
def main(context: Context, port: int | None) -> None:
    """Build the site, and show it on this machine.

    \b
    Examples:
      sss serve
      sss serve --port 8080
    """
    from ..pages.build import build_site
    from ..pages.server import make_server

    with context.progress("cli.build.working") as progress:
        folder = build_site(context.campaign, None, progress, context.now(), context.print_problems)
    with _on_port(lambda port: make_server(folder, port), port) as server, suppress(KeyboardInterrupt):
        context.tell("cli.serve.ready", address=f"http://{LOOPBACK}:{server.server_port}/")
        server.serve_forever()


def listening(port: int | None, address: str = LOOPBACK) -> socket.socket:
    try:
        family, *_, (name, *_) = socket.getaddrinfo(address, 0, flags=socket.AI_NUMERICHOST)[0]
    except (OSError, UnicodeError):
        raise refusal("live_address", address=excerpt(address)) from None
    return _on_port(lambda port: socket.create_server((name, port), family=family), port)


def _on_port(bind: Callable[[int], T], port: int | None) -> T:
    """With no port named: the usual one, or else any that is free."""
    try:
        return bind(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise refusal(
                "port_taken", port=port or USUAL_PORT, cause=os.strerror(error.errno or 0)
            ) from None
        return bind(0)
