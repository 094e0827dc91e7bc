"""JSON over HTTP with a forge that is sometimes slow, down or out of patience."""

import time
from collections.abc import Container, Iterator
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from .. import __version__
from ..kernel.problems import Problem, Refused

# It is slow to import, and many runs ask no forge.
if TYPE_CHECKING:
    import httpx

ATTEMPTS = 4
TIMEOUT = 30.0
# A runner must not sleep long. The next run will try again.
LONGEST_WAIT = 90.0


class ForgeError(Refused):
    """The forge could not be asked, or said no. It holds neither the token nor the forge's own words."""

    def __init__(self, code: str, status: int = 0, **args: Any) -> None:
        super().__init__([Problem(code, {"status": status, **args})])
        self.status = status


def pause(seconds: float) -> None:
    time.sleep(seconds)


def http_client(url: str, **options: Any) -> "httpx.Client":
    """A client that uses the environment's proxy, except to reach this machine."""
    import httpx

    is_local = httpx.URL(url).host in ("127.0.0.1", "::1", "localhost")
    return httpx.Client(timeout=TIMEOUT, trust_env=not is_local, **options)


class Api:
    def __init__(self, url: str, headers: dict[str, str], page_size: dict[str, int]) -> None:
        self.url = url
        self.page_size = page_size
        # The forge's clock at its latest reply.
        self.clock: datetime | None = None
        # Half of the hour's allowance is gone, or the forge has asked us to slow down.
        self.is_running_low = False
        # Once a limit on requests has stopped one call, no other is made.
        self._spent: ForgeError | None = None
        headers = {"User-Agent": f"sss-pages/{__version__}", **headers}
        self._http = http_client(url, base_url=url, headers=headers, follow_redirects=True)

    def close(self) -> None:
        self._http.close()

    def call(
        self, method: str, path: str, body: Any = None, *, allow: Container[int] = (), **query: Any
    ) -> Any:
        """The reply's JSON; None if it is empty or its status is in `allow`."""
        reply = self._send(method, path, body, query, allow)
        return self._decoded(reply) if reply.is_success and reply.content else None

    def pages(self, path: str, within: str = "", **query: Any) -> Iterator[list[Any]]:
        """Each page of a list. `within` names the list in a reply that is an object."""
        query |= self.page_size
        while True:
            reply = self._send("GET", path, None, query, ())
            listed = self._decoded(reply)
            page = listed.get(within) or [] if within and isinstance(listed, dict) else listed
            if not isinstance(page, list):
                raise ForgeError("forge_garbled", url=self.url)
            yield page
            if not page or "next" not in reply.links:
                return
            # Only the link's query is followed, so the token never goes to another server.
            query = dict(parse_qsl(urlsplit(reply.links["next"]["url"]).query, keep_blank_values=True))

    def items(self, path: str, within: str = "", **query: Any) -> list[Any]:
        return [item for page in self.pages(path, within, **query) for item in page]

    def _send(
        self, method: str, path: str, body: Any, query: dict[str, Any], allow: Container[int]
    ) -> "httpx.Response":
        import httpx

        if self._spent:
            raise self._spent
        # A POST that got no clear answer may have worked, and repeating it would say a thing twice.
        repeatable = method != "POST"
        for attempt in range(1, ATTEMPTS + 1):
            wait = 2.0 ** (attempt - 1)
            try:
                reply = self._http.request(method, path, json=body, params=query or None)
            except httpx.RequestError as error:
                failure = ForgeError("forge_down", url=self.url)
                may_retry = repeatable or isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
            else:
                self.clock = _date(reply) or self.clock
                asked = _rate_limit(reply)
                self.is_running_low |= asked is not None or _is_half_used(reply)
                if asked is not None:
                    failure = ForgeError("forge_rate_limit", reply.status_code, minutes=int(asked // 60) + 1)
                    wait, may_retry = max(wait, asked), asked <= LONGEST_WAIT
                elif reply.is_success or reply.status_code in allow:
                    return reply
                elif reply.is_server_error:
                    failure, may_retry = ForgeError("forge_down", reply.status_code, url=self.url), repeatable
                else:
                    codes = {401: "forge_token", 403: "forge_forbidden", 404: "forge_not_found"}
                    code = codes.get(reply.status_code, "forge_refused")
                    raise ForgeError(code, reply.status_code, request=f"{method} {path}")
            if not may_retry or attempt == ATTEMPTS:
                break
            pause(wait)
        if failure.problems[0].code == "forge_rate_limit":
            self._spent = failure
        raise failure

    def _decoded(self, reply: "httpx.Response") -> Any:
        try:
            return reply.json()
        except ValueError:
            raise ForgeError("forge_garbled", url=self.url) from None


def _date(reply: "httpx.Response") -> datetime | None:
    try:
        return parsedate_to_datetime(reply.headers.get("date", "")).astimezone(UTC)
    except ValueError:
        return None


def _is_half_used(reply: "httpx.Response") -> bool:
    left, limit = (reply.headers.get(f"x-ratelimit-{name}", "") for name in ("remaining", "limit"))
    return left.isdecimal() and limit.isdecimal() and 2 * int(left) < int(limit)


def _rate_limit(reply: "httpx.Response") -> float | None:
    """How many seconds the forge asks us to wait, if that is what this reply means."""
    if reply.status_code not in (403, 429):
        return None
    if (after := reply.headers.get("retry-after", "")).isdecimal():
        return float(after)
    reset = reply.headers.get("x-ratelimit-reset", "")
    if reply.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(0.0, int(reset) - (_date(reply) or datetime.now(UTC)).timestamp())
    return 60.0 if reply.status_code == 429 or "rate limit" in reply.text.lower() else None
