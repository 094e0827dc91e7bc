"""The `forge` and `notifications` blocks of campaign.yaml: where the campaign lives, and links to there."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlencode, urlsplit

from pydantic import BeforeValidator

from ..kernel.problems import refusal
from . import spoken
from .git import Git
from .remote import find_remote

GITHUB = "https://github.com"
# For someone who is signed out, Gitea keeps the address in a cookie, which holds 4,096 bytes.
LONGEST_LINK = 3900
_KINDS = {"": "", "github": "github", "gitea": "gitea", "forgejo": "gitea", "none": "none", "нет": "none"}
_KNOWN_HOSTS = {"github.com": "github", "codeberg.org": "gitea", "gitea.com": "gitea"}
_REPOSITORY = r"[A-Za-z0-9_][\w.-]*/(?!\.+$)[\w.-]+"
_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w.~%/+-]*)?")
_REMOTE = re.compile(
    r"(?:(?P<scheme>https?|ssh|git)://)?(?:[^@/]+@)?(?P<host>[\w.-]+)"
    r"(?(scheme)(?P<port>:\d+)?/|:/?)(?P<prefix>[\w./-]+/)?(?P<repository>[\w.-]+/[\w.-]+?)(?:\.git)?/?"
)


def _typed(value: Any) -> str:
    return "" if value is None else str(value).strip()


def _kind(value: Any) -> str:
    if _typed(value).casefold() not in _KINDS:
        raise refusal("forge_kind", value=_typed(value))
    return _KINDS[_typed(value).casefold()]


def read_address(value: Any) -> str:
    address = _typed(value).rstrip("/")
    if address and "://" not in address:
        address = f"https://{address}"
    if address and not _ADDRESS.fullmatch(address):
        # Not quoted: it may hold a password.
        raise refusal("forge_address")
    return address


def _repository(value: Any) -> str:
    name = _typed(value).strip("/").removesuffix(".git")
    if name and not re.fullmatch(_REPOSITORY, name, re.ASCII):
        raise refusal("forge_repository")
    return name


def _branch(value: Any) -> str:
    if not re.fullmatch(r"(\w[\w./-]*)?", _typed(value)) or ".." in _typed(value):
        raise refusal("forge_branch", value=_typed(value))
    return _typed(value)


@dataclass(frozen=True)
class ForgeSettings:
    """Every field may be left out: `located` fills them in. The links are empty while there is no forge."""

    # github, gitea, or none for a campaign that must not use its remote's API.
    kind: Annotated[str, BeforeValidator(_kind)] = ""
    url: Annotated[str, BeforeValidator(read_address)] = ""
    # owner/name
    repository: Annotated[str, BeforeValidator(_repository)] = ""
    branch: Annotated[str, BeforeValidator(_branch)] = ""
    site: Annotated[str, BeforeValidator(read_address)] = ""

    def located(self, root: Path, environ: Mapping[str, str] = os.environ) -> "ForgeSettings":
        """These settings, completed from CI's variables or else from the checkout's git remote."""
        if self.kind == "none":
            return self
        found = _from_ci(root, environ) or _from_remote(root)
        if self.url and self.url != found.url:
            found = replace(found, kind="")
        url = self.url or found.url or (GITHUB if self.repository and self.kind != "gitea" else "")
        repository = self.repository or found.repository
        site = self.site
        if not site and url == GITHUB and repository:
            owner, name = repository.split("/")
            host = f"{owner.lower()}.github.io"
            site = f"https://{host}" if name.lower() == host else f"https://{host}/{name}"
        kind = self.kind or found.kind or _KNOWN_HOSTS.get(urlsplit(url).hostname or "", "")
        return ForgeSettings(kind, url, repository, self.branch or found.branch or "main", site)

    @property
    def present(self) -> bool:
        return self.kind in ("github", "gitea") and bool(self.url and self.repository)

    @property
    def api_url(self) -> str:
        if self.url == GITHUB:
            return "https://api.github.com"
        return f"{self.url}/api/{'v1' if self.kind == 'gitea' else 'v3'}"

    @property
    def repository_link(self) -> str:
        return f"{self.url}/{self.repository}" if self.present else ""

    @property
    def pulls_link(self) -> str:
        return f"{self.repository_link}/pulls" if self.present else ""

    @property
    def desk_link(self) -> str:
        return f"{self.site}/desk/" if self.site else ""

    def new_issue_link(self, title: str, body: str) -> str:
        """The forge's form for a new issue. A body too long for a link is left out, to be pasted."""
        page = f"{self.repository_link}/issues/new?{urlencode({'title': title}, quote_via=quote)}"
        filled = f"{page}&body={quote(body)}"
        return filled if len(filled) <= LONGEST_LINK else page

    def new_file_link(self, path: str = "", content: str = "") -> str:
        """The forge's editor for a new file. With no path, the bare address, to which `filename` and
        `value` can be added as a query. Content too long for a link is left out, to be pasted."""
        if not self.present:
            return ""
        editor = "_new" if self.kind == "gitea" else "new"
        page = f"{self.repository_link}/{editor}/{quote(self.branch or 'main')}".rstrip("/")
        if not path:
            return page
        if self.kind == "gitea":
            # Gitea takes this for the folder, and asks for a name. Any will do.
            path = path.rpartition("/")[0]
        filled = f"{page}?{urlencode({'filename': path, 'value': content}, quote_via=quote)}"
        if content and len(filled) <= LONGEST_LINK:
            return filled
        return f"{page}?{urlencode({'filename': path}, quote_via=quote)}"


@dataclass(frozen=True)
class Notifications:
    """Webhook addresses are secrets, so they come from the environment and not from here."""

    # Announce each step, in an issue that mentions the awaited players and through any webhooks.
    announce: bool = True
    # How long before the deadline to remind those who have sent nothing; 0 for never.
    remind: Annotated[timedelta | None, BeforeValidator(spoken.span)] = timedelta(hours=12)


def remote_address(typed: str) -> str:
    """An address as git takes it, from one copied out of a browser, which may lack its `https://`."""
    address = typed.strip().rstrip("/")
    return f"https://{address}" if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?/", address) else address


def runs_in_ci(root: Path, environ: Mapping[str, str] = os.environ) -> bool:
    """Whether CI's variables describe this campaign, and not a repository whose tests made it."""
    workspace = environ.get("GITHUB_WORKSPACE")
    return bool(
        workspace and environ.get("GITHUB_REPOSITORY") and Path(workspace).resolve() == root.resolve()
    )


def _from_ci(root: Path, environ: Mapping[str, str]) -> ForgeSettings | None:
    if not runs_in_ci(root, environ):
        return None
    api = environ.get("GITHUB_API_URL", "").rstrip("/")
    url = api[: -len("/api/v1")] if api.endswith(("/api/v1", "/api/v3")) else ""
    return ForgeSettings(
        "gitea" if api.endswith("/api/v1") else "github",
        url or environ.get("GITHUB_SERVER_URL", GITHUB),
        environ["GITHUB_REPOSITORY"],
        _from_remote(root).branch,
    )


def _from_remote(root: Path) -> ForgeSettings:
    git, remote = Git(root), find_remote(root)
    if remote is None:
        return ForgeSettings()
    default = git.ask("symbolic-ref", "--short", f"refs/remotes/{remote.name}/HEAD").partition("/")[2]
    branch = default or git.ask("symbolic-ref", "--short", "HEAD")
    return replace(forge_at(remote.url), kind="", branch=branch)


def forge_at(address: str) -> ForgeSettings:
    """As far as a repository's address tells; empty if it is none."""
    match = _REMOTE.fullmatch(address)
    if match is None:
        return ForgeSettings()
    url = f"https://{match['host']}"
    if match["scheme"] in ("http", "https"):
        url = f"{match['scheme']}://{match['host']}{match['port'] or ''}/{match['prefix'] or ''}".rstrip("/")
    return ForgeSettings(_KNOWN_HOSTS.get(match["host"], ""), url, match["repository"])
