"""What the messengers' clients share."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from ...forge import api
from ...forge.api import ForgeError
from ...kernel.text import Text
from ...sealing.envelope import MAX_ENVELOPE_BYTES

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")

# httpx logs every address, and Telegram's and Discord's hold the secret.
logging.getLogger("httpx").setLevel(logging.WARNING)


class ChatError(ForgeError):
    """`chat_down` (nothing was done), `chat_silent` (it may have been), `chat_busy`, `chat_token`,
    `chat_conflict` or `chat_refused`. It holds no address, chat id or word of the service's."""

    def __init__(self, code: str, service: str, status: int = 0, wait: float = 0) -> None:
        super().__init__(code, status, service=service)
        self.code = code
        # How long the service asks us to wait.
        self.wait = wait


@dataclass(frozen=True)
class Message:
    chat: int
    number: int
    # By the messenger's clock: when it was last edited, or else sent.
    time: datetime
    text: str
    # Each fetches an attached file, or gives None for one that is too large.
    files: list[Callable[[], bytes | None]] = field(default_factory=list)
    # Of the sender's app, if the messenger tells.
    language: str = ""
    is_private: bool = True


@dataclass(frozen=True)
class Page:
    messages: list[Message]
    # Given back to the bot, so that it yields these messages no more.
    position: list[int]
    is_last: bool = True


@dataclass(frozen=True)
class Post:
    # Players' words among them stay plain text; only the link works.
    lines: list[str]
    link: str = ""
    # A PNG.
    picture: bytes = b""
    reply_to: int = 0
    # The same for a post that is tried again, and for no other.
    identity: str = ""

    def fitted(self, escape: Callable[[str], str], length: int) -> str:
        words, room = "\n".join(map(escape, self.lines)), length - len(self.link) - 2
        # Telegram counts in UTF-16.
        units = words.encode("utf-16-le", "replace")
        if len(units) > 2 * room:
            words = units[: 2 * room].decode("utf-16-le", "ignore") + "…"
        return f"{words}\n{self.link}".strip()


class Service:
    name: ClassVar[str]
    # Its clock at its latest reply.
    clock: datetime | None = None

    def request(self, url: str, **options: Any) -> "httpx.Response":
        """A POST. The reply has a status below 500, and not 429."""
        with self._reaching(url) as client:
            reply = client.post(url, **options)
        self._check(reply)
        return reply

    def download(self, url: str) -> bytes | None:
        content = bytearray()
        with self._reaching(url) as client, client.stream("GET", url, follow_redirects=True) as reply:
            if not reply.is_success:
                is_passing = reply.is_server_error or reply.status_code == 429
                raise ChatError("chat_down" if is_passing else "chat_refused", self.name, reply.status_code)
            for chunk in reply.iter_bytes():
                content += chunk
                if len(content) > MAX_ENVELOPE_BYTES:
                    return None
        return bytes(content)

    @contextmanager
    def understanding(self) -> Iterator[None]:
        """A proxy or a provider's block page may answer in the service's place."""
        try:
            yield
        except ChatError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ChatError("chat_silent", self.name) from None

    @contextmanager
    def _reaching(self, url: str) -> Iterator["httpx.Client"]:
        import httpx

        # These errors would quote the address.
        try:
            with api.http_client(url) as client:
                yield client
        except ChatError:
            raise
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise ChatError("chat_down", self.name) from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError):
            raise ChatError("chat_token", self.name) from None
        except httpx.HTTPError:
            raise ChatError("chat_silent", self.name) from None

    def _check(self, reply: "httpx.Response") -> None:
        status = reply.status_code
        if status == 429:
            asked = reply.headers.get("retry-after", "")
            raise ChatError("chat_busy", self.name, status, int(asked) if asked.isdecimal() else 1)
        if reply.is_server_error:
            raise ChatError("chat_silent" if status == 504 else "chat_down", self.name, status)
        if stamp := reply.headers.get("date"):
            with self.understanding():
                self.clock = parsedate_to_datetime(stamp).astimezone(UTC)


class Bot(Service, ABC):
    """Every method raises `ChatError`."""

    # How long the service keeps a message for the bot; None is for ever.
    keeps: ClassVar[timedelta | None] = None

    def __init__(self, token: str, server: str) -> None:
        self.token = token
        self.server = server.rstrip("/")

    @classmethod
    def variable(cls, part: str) -> str:
        return f"SSS_{cls.name.upper()}_{part}"

    @classmethod
    def setting(cls, environ: Mapping[str, str], part: str) -> str:
        return environ.get(cls.variable(part), "").strip()

    @abstractmethod
    def pages(self, position: list[int]) -> Iterator[Page]:
        """What has come since. Asking for the next page may make the service forget the last."""

    def confirm(self, position: list[int]) -> None:
        """Lets the service forget what has been read."""

    @abstractmethod
    def send(self, chat: int | str, post: Post) -> None: ...

    @abstractmethod
    def faults(self, public_name: str) -> list[Text]:
        """Tries the token, and changes nothing. With a name, the bot must be able to take parcels by it."""


def patiently(call: Callable[[], T], *, repeatable: bool) -> T:
    """Waits when asked to. Only what is `repeatable` is tried again after a failure."""
    for attempt in range(api.ATTEMPTS - 1):
        try:
            return call()
        except ChatError as failure:
            passing = ("chat_busy", "chat_down", "chat_silent") if repeatable else ("chat_busy",)
            if failure.code not in passing or failure.wait > api.LONGEST_WAIT:
                raise
            api.pause(max(failure.wait, 2**attempt))
    return call()


def moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
