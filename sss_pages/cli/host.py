import gc
import shlex
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..kernel.problems import Problem
from .common import Context, command, host_key_option
from .serve import LOOPBACK, USUAL_PORT, listening

if TYPE_CHECKING:
    from ..host.live.running import Opponents
    from ..pages.build import Memory
    from ..record.entries import Entry
    from ..sealing.card import Card
    from ..sealing.keys import Key
    from ..store.campaign import Campaign

_POLL_SECONDS = 60


@command
@host_key_option
@click.option("--port", type=click.IntRange(0, 65535), default=USUAL_PORT, help=f"By default {USUAL_PORT}.")
@click.option(
    "--bind", default=LOOPBACK, metavar="ADDRESS", help="Listen there; by default, on this machine alone."
)
@click.option(
    "--poll",
    type=click.IntRange(1, 3600),
    default=_POLL_SECONDS,
    metavar="SECONDS",
    help=f"How often to look at the forge and the chats; by default {_POLL_SECONDS}.",
)
def main(context: Context, host_key_file: str | None, port: int, bind: str, poll: int) -> None:
    """Run the campaign on this machine: serve its site, take orders, and resolve on time.

    It needs no forge, and pushes to one if there is one. Other commands keep working beside it. To reach
    players, put it behind a proxy that speaks HTTPS.

    \b
    Examples:
      sss host --host-key ../winter-war-host.key
      sss host --host-key ../winter-war-host.key --port 8080
    """
    with listening(port, bind) as listener:
        run_host(context, lambda: context.host_key(host_key_file), listener, "cli.host.ready", poll)


def run_host(
    context: Context,
    host_key: Callable[[], "Key"],
    listener: socket.socket,
    greeting: str,
    poll: int = _POLL_SECONDS,
    opponents: "Opponents | None" = None,
) -> None:
    """Says the greeting once the site is up, and goes on until Ctrl+C."""
    from ..host.live.running import LiveHost

    name, port = listener.getsockname()[:2]
    address = f"http://{f'[{name}]' if ':' in name else name}:{port}/"

    def ready() -> None:
        context.tell(greeting, address=address, desk=f"{address}desk/?lang={context.lang}")

    # Other commands end before their garbage matters.
    gc.set_threshold(20_000)
    log = _Log(context)
    building = partial(build, warn=log.warnings)
    host = LiveHost(
        context.campaign, host_key, building, context.now, log, timedelta(seconds=poll), opponents
    )
    with suppress(KeyboardInterrupt):
        host.run(listener, ready, threading.Event())


def build(
    campaign: "Campaign",
    folder: Path,
    now: datetime,
    memory: "Memory | None" = None,
    warn: Callable[[list[Problem]], None] | None = None,
) -> "Memory":
    from ..pages.build import Memory, build_site

    memory = memory or Memory()
    build_site(campaign, folder, now=now, warn=warn, memory=memory)
    return memory


class _Log:
    """Only public facts."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._warned: list[Problem] = []

    def warnings(self, problems: list[Problem]) -> None:
        """Every rebuild finds the same ones."""
        self._context.print_problems(problem for problem in problems if problem not in self._warned)
        self._warned = problems

    def played(self, entry: "Entry") -> None:
        from ..host.voice import narrator_at

        step = narrator_at(entry, self._context.lang).say(entry["title"])
        self._context.tell("cli.resolve.done", step=step)

    def card_waits(self, card: "Card", file: Path, has_started: bool) -> None:
        key = "cli.host.card_after_start" if has_started else "cli.host.card"
        self._context.tell(key, name=card.name, player=card.id, file=shlex.quote(str(file)))

    def problems(self, problems: list[Problem]) -> None:
        self._context.print_problems(problems)
        if not problems:
            self._context.hint("cli.host.recovered")
