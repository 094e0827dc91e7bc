"""Starts and stops the live host."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from socket import socket
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout
from waitress import wasyncore
from waitress.server import create_server

from ... import __version__
from ...kernel.problems import refusal
from ...record.applying import require_own_engine
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.durable import keep_commits_durable
from ...store.engine import envelope_format
from ...store.layout import SITE
from .arrivals import Arrivals
from .duties import Duties
from .intake import LARGEST_BODY, Intake
from .log import Log
from .site import Build, LiveSite
from .web import PARCELS, SEAT, application

if TYPE_CHECKING:
    from _typeshed.wsgi import WSGIApplication

# How soon a deadline, a commit made at the terminal, or the wish to stop is noticed.
_TICK_SECONDS = 0.5
_SERVER: dict[str, Any] = {
    # Most of them only ever wait for a parcel's turn to be committed.
    "threads": 32,
    "connection_limit": 400,
    "channel_timeout": 20,
    "cleanup_interval": 5,
    "max_request_header_size": 16 * 1024,
    "max_request_body_size": LARGEST_BODY,
    # A longer body waits on disk.
    "inbuf_overflow": 32 * 1024,
    "asyncore_use_poll": True,
    "log_socket_errors": False,
    "ident": "sss-pages",
}


@dataclass(frozen=True)
class Opponents:
    """The demo's: a seat that the desk takes by itself, and the bots' move."""

    seat: Mapping[str, object]
    move: Callable[[], int | None]


@dataclass
class LiveHost:
    campaign: Campaign
    host_key: Callable[[], Key]
    build: Build
    clock: Callable[[], datetime]
    log: Log
    poll: timedelta = timedelta(minutes=1)
    opponents: Opponents | None = None

    def run(self, listener: socket, ready: Callable[[], object], stop: threading.Event) -> None:
        """Until `stop` is set. Being killed at any point loses nothing that was accepted."""
        self._check()
        root, demo = self.campaign.root, self.opponents
        with ExitStack() as stack:
            stack.enter_context(self._alone())
            keep_commits_durable(self.campaign.git)
            addresses = {PARCELS: f"../{PARCELS}", SEAT: f"../{SEAT}" if demo else None}
            site = LiveSite(root / f"{SITE}.live", self.build, addresses)
            stack.callback(site.clear)
            arrivals = Arrivals(self.clock)
            intake = Intake(Campaign(root), arrivals, self.log)
            stack.callback(intake.close)
            prepare = demo.move if demo else None
            duties = Duties(root, self.host_key, site, arrivals.settled_until, self.poll, self.log, prepare)
            duties.show()
            stack.enter_context(
                _serving(
                    application(site, Campaign(root), intake.take, demo.seat if demo else None), listener
                )
            )
            ready()
            while not stop.is_set():
                intake.accepted.clear()
                duties.attend()
                intake.accepted.wait(_TICK_SECONDS)

    def _check(self) -> None:
        self.campaign.require_host(self.host_key())
        if envelope_format(self.campaign) == 1:
            raise refusal("live_needs_upgrade", ours=__version__)
        if latest := self.campaign.latest():
            require_own_engine(latest)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        try:
            held = FileLock(self.campaign.git.private_path("sss-host")).acquire(timeout=0)
        except Timeout:
            raise refusal("live_twice") from None
        with held:
            yield


@contextmanager
def _serving(app: "WSGIApplication", listener: socket) -> Iterator[None]:
    # A flood would fill the log with the length of the queue.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    connections: dict[int, Any] = {}
    server: Any = create_server(app, connections, sockets=[listener], **_SERVER)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: wasyncore.close_all(connections))
        thread.join()
