"""The one-time settings that a forge needs: each can be checked, and most can be made."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from ...forge import api
from ...forge.api import ForgeError
from ...forge.github import GitHub
from ...kernel.problems import Refused, has_errors, refusal
from ...kernel.text import text
from ...record.entries import PublicKeys
from ...routes.chats.groups import SECRETS
from ...sealing.keys import Key
from ...store import workflows
from ...store.campaign import Campaign
from ...store.edited import commit_edits
from ...store.forge_settings import remote_address
from ...store.master import is_blind, master_of
from ...store.remote import find_remote
from ..syncing.access import Access
from ..syncing.run import Attempt, Outcome, Run
from .blind import plant_host_key
from .chats import offers, try_tokens, unstored_tokens
from .finding import Finding


@dataclass(frozen=True)
class _Setting:
    # The catalogue has `setup.<name>.ok` and `.missing`.
    name: str
    is_made: Callable[[], bool]
    make: Callable[[], None] | None
    args: dict[str, str] = field(default_factory=dict)


def check_settings(campaign: Campaign, access: Access) -> list[Finding]:
    return _closures(access) + [_finding(setting, fix=False) for setting in _settings(campaign, access, None)]


def set_up(
    checkout: Campaign,
    key: Key | None,
    environ: Mapping[str, str],
    clock: Callable[[], datetime],
    address: str = "",
    blind_master: PublicKeys | None = None,
) -> Outcome[list[Finding]]:
    """Pushes, since a forge knows only the workflows it holds, then makes each setting that it can.

    With an address, that repository becomes the remote, and is made if it is not there.
    There is no key in a blind campaign, or in one that is to become blind under `blind_master`.
    """
    if checkout.latest() is None:
        commit_edits(checkout)
    findings = _connect(checkout, key, address) if address else []
    access = Access.to(checkout.settings.forge, checkout.root)
    # Before anything is pushed, the token has to work.
    access.forge.now()

    def check_key(attempt: Attempt) -> None:
        if key:
            attempt.campaign.require_host(key)

    pushed = Run(checkout, check_key, clock, admits=False, has_key=False).go()
    if has_errors(pushed.problems):
        return Outcome(problems=pushed.problems)
    _let_git_pull(checkout, access.settings.branch)
    if key is None and not checkout.numbers():
        planted = master_of(checkout) if is_blind(checkout) else None
        is_stored = planted and access.forge.has_secret(workflows.KEY_ENVIRONMENT, workflows.KEY_SECRET)
        if not is_stored and (master := planted or blind_master):
            plant_host_key(checkout, master, clock)
    _wait_for_workflows(access)
    webhooks = [_secret(access, name, value, "webhook") for name in SECRETS if (value := environ.get(name))]
    findings += [_finding(setting, fix=True) for setting in _settings(checkout, access, key) + webhooks]
    if not isinstance(access.forge, GitHub):
        findings.append(Finding("note", text("setup.gitea")))
    elif all(finding.level == "ok" for finding in findings):
        # The push came before Pages was on, so its own deployment may have failed.
        publish = partial(access.forge.start_workflow, workflows.PUBLISH, access.settings.branch)
        findings.append(
            _finding(_Setting("site", lambda: False, publish, {"site": access.settings.site}), fix=True)
        )
    chats = [*try_tokens(checkout, environ), *unstored_tokens(checkout, access), *offers(checkout, environ)]
    return Outcome(findings + _closures(access) + chats, problems=pushed.problems)


def _closures(access: Access) -> list[Finding]:
    """What keeps players from opening pull requests. The organiser chose it, so it is never changed here."""
    forge = access.forge
    closed = forge.closures()
    findings = []
    try:
        if isinstance(forge, GitHub) and "private" not in closed and (limit := forge.interaction_limit()):
            closed.append("new_accounts" if limit == "existing_users" else "interactions")
    except ForgeError as failure:
        cause = failure.problems[0].text
        findings.append(Finding("note", text("setup.unchecked", what=text("setup.unlimited"), cause=cause)))
    # A closed group can play in a private repository, and the mildest limit is a fair answer to junk.
    return findings + [
        Finding("note" if name in ("private", "new_accounts") else "fault", text(f"setup.closed.{name}"))
        for name in closed
    ]


def _connect(checkout: Campaign, key: Key | None, address: str) -> list[Finding]:
    if key:
        checkout.require_host(key)
    address = remote_address(address)
    known = checkout.git.ask("config", "remote.origin.url")
    if known and remote_address(known).removesuffix(".git") != address.removesuffix(".git"):
        raise refusal("remote_exists")
    if not known:
        checkout.git.run("remote", "add", "--", "origin", address)
    try:
        access = Access.to(checkout.settings.forge, checkout.root)
        is_new = access.forge.create_if_missing()
    except Refused:
        # A mistyped address must not stand in the way of the right one.
        if not known:
            checkout.git.run("remote", "remove", "origin")
        raise
    return [Finding("ok", text("setup.created", url=access.settings.repository_link))] if is_new else []


def _let_git_pull(checkout: Campaign, branch: str) -> None:
    """Our pushes come from a scratch copy, so git has not learnt what the branch follows."""
    if (remote := find_remote(checkout.root)) and not checkout.git.ask("config", f"branch.{branch}.remote"):
        checkout.git.attempt("branch", f"--set-upstream-to={remote.name}/{branch}", branch)


def _wait_for_workflows(access: Access) -> None:
    """A forge takes a moment to notice a repository's first push."""
    for wait in (1, 2, 4, 8):
        with suppress(ForgeError):
            if access.forge.workflow_state(workflows.RESOLVE):
                return
        api.pause(wait)


def _settings(campaign: Campaign, access: Access, key: Key | None) -> list[_Setting]:
    forge, branch = access.forge, access.settings.branch
    details = forge.details
    settings = [
        _Setting("branch", lambda: details["default_branch"] == branch, None, {"branch": branch}),
        _Setting("not_fork", lambda: not details["fork"], None),
        _secret(
            access,
            workflows.KEY_SECRET,
            key.secret if key else "",
            "blind_key" if is_blind(campaign) else "key",
        ),
    ]
    if campaign.settings.notifications.announce:
        settings.append(_Setting("issues", lambda: details["has_issues"], forge.enable_issues))
    if isinstance(forge, GitHub):
        intake = (f"{workflows.FOLDER}/{workflows.INTAKE}", workflows.INTAKE_EVENTS)
        settings.append(_Setting("pages", forge.has_pages, forge.enable_pages))
        settings.append(
            _Setting("policy", partial(forge.allows_events, *intake), partial(forge.allow_events, *intake))
        )
    # Gitea has no Pages to publish to.
    for name in (
        workflows.INTAKE,
        workflows.RESOLVE,
        *([workflows.PUBLISH] if isinstance(forge, GitHub) else []),
    ):
        is_active = partial(lambda name: forge.workflow_state(name) == "active", name)
        settings.append(
            _Setting("workflow", is_active, partial(forge.enable_workflow, name), {"workflow": name})
        )
    return settings


def _secret(access: Access, name: str, value: str, what: str) -> _Setting:
    forge, place = access.forge, workflows.KEY_ENVIRONMENT
    # A secret cannot be read back, so a given one is always stored again: that is how it is replaced.
    return _Setting(
        what,
        lambda: not value and forge.has_secret(place, name),
        partial(forge.set_secret, place, access.settings.branch, name, value) if value else None,
        {"secret": name},
    )


def _finding(setting: _Setting, fix: bool) -> Finding:
    missing = text(f"setup.{setting.name}.missing", **setting.args)
    try:
        if not setting.is_made():
            if not fix or setting.make is None:
                return Finding("fault", missing)
            setting.make()
    except ForgeError as failure:
        cause = failure.problems[0].text
        if fix:
            return Finding("fault", text("setup.failed", missing=missing, cause=cause))
        return Finding(
            "note",
            text("setup.unchecked", what=text(f"setup.{setting.name}.ok", **setting.args), cause=cause),
        )
    return Finding("ok", text(f"setup.{setting.name}.ok", **setting.args))
