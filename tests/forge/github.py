"""A stand-in for GitHub's API on loopback, over a real bare repository.

Every request and reply is checked against GitHub's published description. A token is its user's login.
"""

import json
import os
import re
import subprocess
import threading
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from nacl.public import PrivateKey, SealedBox

from tests.forge import openapi

BOT = "github-actions[bot]"
OWNER = "host"
DEPUTY = "deputy"
REPOSITORY = "host/war"
# `GET /repos/{owner}/{repo}/pulls` -> what answers it.
ROUTES: dict[str, Callable[..., tuple[int, Any]]] = {}
Files = Mapping[str, str | bytes | None]


def route(method: str, path: str, under: str = "/repos/{owner}/{repo}") -> Callable:
    return lambda answer: ROUTES.setdefault(f"{method} {under}{path}", answer)


@dataclass
class Request:
    user: str
    query: dict[str, str]
    body: Any
    path: dict[str, str]


@dataclass
class Fault:
    """Spoils the next requests whose method and path match. Status 0 hangs up; -1 never answers."""

    pattern: str
    status: int
    headers: dict[str, str] = field(default_factory=dict)
    times: int = 1
    after_doing_it: bool = False


@dataclass
class Thread:
    """An issue, or with a head a pull request."""

    number: int
    author: str
    title: str
    body: str
    opened: datetime
    head: str = ""
    branch: str = "patch-1"
    base: str = "main"
    state: str = "open"
    comments: list[tuple[str, str]] = field(default_factory=list)
    # When its text last changed, and when anything else did.
    edited: datetime | None = None
    touched: datetime | None = None

    @property
    def said(self) -> str:
        return "\n".join(body for _, body in self.comments)


def _stamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def _import_script(
    reference: str, files: Files, parent: str = "refs/heads/main", mode: str = "100644"
) -> bytes:
    script = f"commit {reference}\ncommitter A <a@example.invalid> 1000000000 +0000\ndata 0\n".encode()
    script += f"from {parent}^0\n".encode() if parent else b""
    for path, content in files.items():
        name = json.dumps(path, ensure_ascii=False)
        if content is None:
            script += f"D {name}\n".encode()
        else:
            data = content.encode() if isinstance(content, str) else content
            script += f"M {mode} inline {name}\ndata {len(data)}\n".encode() + data + b"\n"
    return script


class FakeGitHub:
    def __init__(self, bare: Path) -> None:
        self.bare = bare
        self.url = ""
        self.skew = timedelta(0)
        self.page_size = 100
        self.threads: dict[int, Thread] = {}
        self.faults: list[Fault] = []
        # Called once, before the first request that matches: something happens meanwhile.
        self.meanwhile: dict[str, Callable[[], object]] = {}
        self.requests: list[str] = []
        self.violations: list[BaseException] = []
        self.dispatched: list[str] = []
        self.runs: dict[str, list[dict[str, Any]]] = {}
        self.workflow_states: dict[str, str] = {}
        self.secrets: dict[str, str] = {}
        self.branch_policies: list[dict[str, Any]] | None = None
        self.policies: list[dict[str, Any]] = []
        self.pages: dict[str, Any] | None = None
        self.exists = True
        self.has_issues = True
        self.fork_delay = 0
        # More of the repository's settings, by GitHub's names.
        self.settings: dict[str, Any] = {}
        self.interaction_limit = ""
        # Requests an hour, and when each hour of them ends.
        self.allowance = 1000
        self.used, self._reset = 0, self.now()
        self._secret_key = PrivateKey.generate()
        self._stopped = threading.Event()

    def now(self) -> datetime:
        return (datetime.now(UTC) + self.skew).replace(microsecond=0)

    def git(self, *arguments: str, data: bytes = b"") -> str:
        command = ["git", "--git-dir", str(self.bare), *arguments]
        environ = {"PATH": os.environ["PATH"]}
        return (
            subprocess.run(command, input=data, env=environ, capture_output=True, check=True)
            .stdout.decode(errors="replace")
            .strip()
        )

    def commit(
        self, reference: str, files: Files, parent: str = "refs/heads/main", mode: str = "100644"
    ) -> str:
        """Commits the files (None removes one), dated long ago as anyone may."""
        script = _import_script(reference, files, parent, mode)
        self.git("fast-import", "--quiet", "--force", data=script)
        return self.git("rev-parse", reference)

    def pull_request(
        self, author: str, files: Files, opened: datetime | None = None, body: str = "", **commit: str
    ) -> Thread:
        thread = self.add_thread(author, "Create a file", body)
        thread.opened = opened or thread.opened
        thread.head = self.commit(f"refs/pull/{thread.number}/head", files, **commit)
        return thread

    def flood(self, parcels: list[tuple[str, str]]) -> list[Thread]:
        """A pull request for each author and text, all made by one git."""
        threads, script = [], b""
        for author, content in parcels:
            threads.append(self.add_thread(author, "Create a file", ""))
            script += _import_script(f"refs/pull/{threads[-1].number}/head", {"orders/new.yaml": content})
        self.git("fast-import", "--quiet", data=script)
        heads = self.git("rev-parse", *(f"refs/pull/{thread.number}/head" for thread in threads))
        for thread, head in zip(threads, heads.split(), strict=True):
            thread.head = head
        return threads

    def push_to(self, pull: Thread, files: Files) -> None:
        pull.head = self.commit(f"refs/pull/{pull.number}/head", files, pull.head)

    def add_thread(self, author: str, title: str, body: str) -> Thread:
        number = len(self.threads) + 1
        self.threads[number] = Thread(number, author, title, body, self.now())
        return self.threads[number]

    @property
    def issues(self) -> list[Thread]:
        return [thread for thread in self.threads.values() if not thread.head]

    def posted(self) -> str:
        """Everything that the campaign wrote."""
        threads = self.threads.values()
        own = [f"{thread.title}\n{thread.body}" for thread in threads if thread.author in (BOT, OWNER)]
        return "\n".join(own + [thread.said for thread in threads])

    def _post(self, author: str, body: str) -> dict[str, Any]:
        return {
            "user": {"login": author},
            "body": body,
            "author_association": "OWNER" if author == OWNER else "NONE",
        }

    def _issue(self, thread: Thread) -> dict[str, Any]:
        facts = {"number": thread.number, "title": thread.title, "state": thread.state}
        updated = max(filter(None, [thread.opened, thread.edited, thread.touched]))
        facts |= {"created_at": _stamp(thread.opened), "updated_at": _stamp(updated)}
        return facts | self._post(thread.author, thread.body)

    def _pull(self, thread: Thread) -> dict[str, Any]:
        ends = {"head": {"sha": thread.head, "ref": thread.branch}, "base": {"ref": thread.base}}
        return self._issue(thread) | ends | {"html_url": f"{self.url}/{REPOSITORY}/pull/{thread.number}"}

    def _repository(self, owner: str, user: str) -> dict[str, Any]:
        rights = {"admin": user == owner, "push": user == owner, "pull": True}
        facts = {"full_name": f"{owner}/war", "owner": {"login": owner}, "default_branch": "main"}
        return (
            facts
            | {"permissions": rights, "has_issues": self.has_issues, "fork": owner != OWNER}
            | self.settings
        )

    def _reference(self, owner: str, branch: str) -> str:
        return f"refs/heads/{branch}" if owner == OWNER else f"refs/forks/{owner}/{branch}"

    @route("GET", "/collaborators/{username}/permission")
    def _(self, request: Request):
        return 200, {"permission": "write" if request.path["username"] == DEPUTY else "read"}

    @route("GET", "")
    def _(self, request: Request):
        return (200, self._repository(request.path["owner"], request.user)) if self.exists else (404, None)

    @route("GET", "", under="/user")
    def _(self, request: Request):
        return 200, {"login": request.user}

    @route("POST", "/repos", under="/user")
    @route("POST", "/repos", under="/orgs/{org}")
    def _(self, request: Request):
        assert f"{request.path.get('org', request.user)}/{request.body['name']}" == REPOSITORY
        self.exists = not request.body["private"]
        return 201, self._repository(OWNER, request.user)

    @route("PATCH", "")
    def _(self, request: Request):
        self.has_issues = request.body["has_issues"]
        return 200, self._repository(OWNER, request.user)

    @route("GET", "/pulls")
    def _(self, request: Request):
        pulls = [item for item in self.threads.values() if item.head and item.state == request.query["state"]]
        return 200, [self._pull(thread) for thread in reversed(pulls)]

    @route("POST", "/pulls")
    def _(self, request: Request):
        owner, _, branch = request.body["head"].rpartition(":")
        thread = self.add_thread(request.user, request.body["title"], "")
        thread.head, thread.branch = self.git("rev-parse", self._reference(owner or OWNER, branch)), branch
        self.git("update-ref", f"refs/pull/{thread.number}/head", thread.head)
        return 201, self._pull(thread)

    @route("PATCH", "/pulls/{pull_number}")
    def _(self, request: Request):
        thread = self.threads[int(request.path["pull_number"])]
        thread.state = request.body["state"]
        return 200, self._pull(thread)

    @route("GET", "/issues")
    def _(self, request: Request):
        listed = [item for item in reversed(self.threads.values()) if item.state == request.query["state"]]
        return 200, [self._issue(item) | ({"pull_request": {}} if item.head else {}) for item in listed]

    @route("POST", "/issues")
    def _(self, request: Request):
        if not self.has_issues:
            return 410, {}
        return 201, self._issue(self.add_thread(request.user, request.body["title"], request.body["body"]))

    @route("PATCH", "/issues/{issue_number}")
    def _(self, request: Request):
        thread = self.threads[int(request.path["issue_number"])]
        thread.state = request.body.get("state", thread.state)
        thread.body = request.body.get("body", thread.body)
        return 200, self._issue(thread)

    @route("GET", "/issues/{issue_number}/comments")
    def _(self, request: Request):
        return 200, [
            self._post(*comment) for comment in self.threads[int(request.path["issue_number"])].comments
        ]

    @route("POST", "/issues/{issue_number}/comments")
    def _(self, request: Request):
        self.threads[int(request.path["issue_number"])].comments.append((request.user, request.body["body"]))
        self.threads[int(request.path["issue_number"])].touched = self.now()
        return 201, self._post(request.user, request.body["body"])

    @route("POST", "/forks")
    def _(self, request: Request):
        if not self.git("for-each-ref", self._reference(request.user, "main")):
            self.git("update-ref", self._reference(request.user, "main"), "refs/heads/main")
        return 202, self._repository(request.user, request.user)

    @route("GET", "/git/ref/{ref}")
    def _(self, request: Request):
        if self.fork_delay:
            self.fork_delay -= 1
            return 409, {}
        reference = self._reference(request.path["owner"], request.path["ref"].removeprefix("heads/"))
        return 200, {"object": {"sha": self.git("rev-parse", reference)}}

    @route("POST", "/git/refs")
    def _(self, request: Request):
        assert request.user == request.path["owner"]
        branch = request.body["ref"].removeprefix("refs/heads/")
        self.git("update-ref", self._reference(request.user, branch), request.body["sha"], "")
        return 201, {"object": {"sha": request.body["sha"]}}

    @route("PUT", "/contents/{path}")
    def _(self, request: Request):
        reference = self._reference(request.user, request.body["branch"])
        self.commit(reference, {request.path["path"]: b64decode(request.body["content"])}, reference)
        return 201, {}

    @route("GET", "/actions/workflows/{workflow_id}")
    def _(self, request: Request):
        return 200, {"state": self.workflow_states.get(request.path["workflow_id"], "active")}

    @route("PUT", "/actions/workflows/{workflow_id}/enable")
    def _(self, request: Request):
        self.workflow_states[request.path["workflow_id"]] = "active"
        return 204, None

    @route("POST", "/actions/workflows/{workflow_id}/dispatches")
    def _(self, request: Request):
        name = request.path["workflow_id"]
        assert self.workflow_states.get(name, "active") == "active"
        self.dispatched.append(name)
        run = {"head_sha": self.git("rev-parse", request.body["ref"]), "status": "queued", "conclusion": None}
        self.runs.setdefault(name, []).insert(0, run)
        return 204, None

    @route("GET", "/actions/workflows/{workflow_id}/runs")
    def _(self, request: Request):
        runs = self.runs.get(request.path["workflow_id"], [])
        runs = [run for run in runs if request.query.get("head_sha") in (None, run["head_sha"])]
        return 200, {"total_count": len(runs), "workflow_runs": runs}

    @route("PUT", "/environments/{environment_name}")
    def _(self, request: Request):
        self.branch_policies = self.branch_policies or []
        return 200, {"name": request.path["environment_name"]}

    @route("GET", "/environments/{environment_name}/deployment-branch-policies")
    def _(self, request: Request):
        return 200, {"branch_policies": self.branch_policies}

    @route("POST", "/environments/{environment_name}/deployment-branch-policies")
    def _(self, request: Request):
        self.branch_policies.append(request.body)
        return 200, request.body

    @route("GET", "/environments/{environment_name}/secrets/public-key")
    def _(self, request: Request):
        return 200, {"key_id": "1", "key": b64encode(bytes(self._secret_key.public_key)).decode()}

    @route("PUT", "/environments/{environment_name}/secrets/{secret_name}")
    def _(self, request: Request):
        value = SealedBox(self._secret_key).decrypt(b64decode(request.body["encrypted_value"])).decode()
        self.secrets["{environment_name}/{secret_name}".format(**request.path)] = value
        return 201, {}

    @route("GET", "/environments/{environment_name}/secrets/{secret_name}")
    @route("GET", "/actions/secrets/{secret_name}")
    def _(self, request: Request):
        name = request.path["secret_name"]
        return (
            (200, {"name": name})
            if f"{request.path.get('environment_name')}/{name}" in self.secrets
            else (404, {})
        )

    @route("GET", "/interaction-limits")
    def _(self, request: Request):
        return 200, {"limit": self.interaction_limit} if self.interaction_limit else {}

    @route("GET", "/pages")
    def _(self, request: Request):
        return (200, self.pages) if self.pages else (404, {})

    @route("POST", "/pages")
    def _(self, request: Request):
        assert self.pages is None
        self.pages = request.body
        return 201, self.pages

    @route("PUT", "/pages")
    def _(self, request: Request):
        self.pages |= request.body
        return 204, None

    @route("GET", "/actions/policies")
    def _(self, request: Request):
        brief = [{key: policy[key] for key in ("id", "name", "enforcement")} for policy in self.policies]
        return 200, {"policies": brief}

    @route("POST", "/actions/policies")
    def _(self, request: Request):
        self.policies.append(request.body | {"id": len(self.policies)})
        return 201, self.policies[-1]

    @route("GET", "/actions/policies/{policy_id}")
    @route("PUT", "/actions/policies/{policy_id}")
    def _(self, request: Request):
        self.policies[int(request.path["policy_id"])] |= request.body or {}
        return 200, self.policies[int(request.path["policy_id"])]

    def metered(self, *request: Any) -> tuple[int, dict[str, str], Any]:
        """`answer`, while the hour's allowance lasts."""
        if self.now() >= self._reset:
            self.used, self._reset = 0, self.now() + timedelta(hours=1)
        self.used += 1
        meter = {
            "X-RateLimit-Limit": str(self.allowance),
            "X-RateLimit-Remaining": str(max(0, self.allowance - self.used)),
            "X-RateLimit-Reset": str(int(self._reset.timestamp())),
        }
        if self.used > self.allowance:
            return 403, meter, {"message": "API rate limit exceeded"}
        status, headers, body = self.answer(*request)
        own = {name.lower() for name in headers}
        return (
            status,
            {name: value for name, value in meter.items() if name.lower() not in own} | headers,
            body,
        )

    def answer(self, method: str, target: str, user: str, body: Any) -> tuple[int, dict[str, str], Any]:
        address = urlsplit(target)
        path, query = unquote(address.path.removeprefix("/api/v3")), dict(parse_qsl(address.query))
        line = f"{method} {path}" + (f"?page={query['page']}" if "page" in query else "")
        self.requests.append(line)
        for pattern in [pattern for pattern in self.meanwhile if re.search(pattern, line)]:
            self.meanwhile.pop(pattern)()
        fault = next((item for item in self.faults if item.times and re.search(item.pattern, line)), None)
        if fault is None or fault.after_doing_it:
            answer = self._routed(method, path, Request(user, query, body, {}))
        if fault is None:
            return answer
        fault.times -= 1
        if fault.status < 0:
            self._stopped.wait()
        return fault.status, fault.headers, {"message": "Refused"}

    def _last_edit(self, query: str, variables: dict[str, Any]) -> dict[str, Any]:
        """The one GraphQL query, which the REST description does not cover."""
        assert "issue(number: $number) { lastEditedAt }" in query
        assert "{owner}/{name}".format(**variables) == REPOSITORY
        edited = self.threads[variables["number"]].edited
        return {"data": {"repository": {"issue": {"lastEditedAt": edited and _stamp(edited)}}}}

    def _routed(self, method: str, path: str, request: Request) -> tuple[int, dict[str, str], Any]:
        if (method, path) == ("POST", "/api/graphql"):
            return 200, {}, self._last_edit(**request.body)
        for operation in ROUTES:
            pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", re.sub(r"{(ref|path)}", r"(?P<\1>.+)", operation))
            if match := re.fullmatch(pattern, f"{method} {path}"):
                break
        else:
            raise AssertionError(f"No such call: {method} {path}")
        openapi.check_request(operation, request.query, request.body)
        request.path = match.groupdict()
        status, facts = ROUTES[operation](self, request)
        headers = {}
        if isinstance(facts, list):
            page = int(request.query.get("page", 1))
            size = min(int(request.query.get("per_page", 30)), self.page_size)
            if len(facts) > page * size:
                following = urlencode(request.query | {"page": page + 1})
                headers["Link"] = f'<{self.url}/api/v3{path}?{following}>; rel="next"'
            facts = facts[(page - 1) * size : page * size]
        # The description leaves out the 404 of several calls.
        return (
            status,
            headers,
            {"message": "Not Found"} if status == 404 else openapi.reply(operation, status, facts),
        )


@contextmanager
def serving(answer: Callable[..., tuple[int, dict[str, str], Any]], violations: list) -> Iterator[str]:
    """Serves `answer(method, target, user, body)` as JSON on loopback, and gives the address."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self) -> None:
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            user = self.headers.get("Authorization", "").removeprefix("Bearer ")
            try:
                status, headers, body = answer(self.command, self.path, user, json.loads(sent or "null"))
            except Exception as error:
                violations.append(error)
                status, headers, body = 418, {}, None
            if status > 0:
                data = b"" if body is None else json.dumps(body).encode()
                with suppress(ConnectionError):
                    self.send_response_only(status)
                    for name, value in (headers | {"Content-Length": str(len(data))}).items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(data)

        do_GET = do_POST = do_PUT = do_PATCH = respond

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
    if violations:
        raise violations[0]


@contextmanager
def fake_github(bare: Path) -> Iterator[FakeGitHub]:
    github = FakeGitHub(bare)

    def dated(*request: Any) -> tuple[int, dict[str, str], Any]:
        status, headers, body = github.metered(*request)
        return status, headers | {"Date": format_datetime(github.now(), usegmt=True)}, body

    with serving(dated, github.violations) as github.url:
        try:
            yield github
        finally:
            github._stopped.set()
