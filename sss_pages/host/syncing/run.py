"""The loop around every job that changes a campaign: fetch, admit, work, push without force, or start over.

No run is special, and nobody is told anything until the push has succeeded.
"""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Generic, TypeVar

from ...forge import api
from ...kernel.problems import Problem, Refused, refusal
from ...routes.judging import Admission
from ...routes.route import Route, Verdict
from ...store.campaign import Campaign
from ...store.forge_settings import ForgeSettings
from ...store.layout import ORDERS, RECORD
from ...store.remote import Remote, Scratch, find_remote
from ..voice import narrator_of
from .access import Access
from .announce import announce
from .chats import chat_routes
from .hall import relay_speeches
from .routes import forge_routes
from .workflows import start_what_follows

T = TypeVar("T")
ATTEMPTS = 8


@dataclass(frozen=True)
class Attempt:
    """What a job is given. It may be called again, with a newer campaign, so it changes nothing else."""

    campaign: Campaign
    # No later than the reading of the routes: all that was sent by then has been seen.
    now: datetime
    on_forge: bool = False
    # Why no step may be resolved yet: a route may hold orders that were on time.
    unread: list[Problem] = field(default_factory=list)


@dataclass
class Outcome(Generic[T]):
    # None if the job was refused.
    result: T | None = None
    verdicts: list[Verdict] = field(default_factory=list)
    # Errors and warnings. Orders may have been admitted in spite of an error.
    problems: list[Problem] = field(default_factory=list)

    def warn(self, code: str, **args: object) -> None:
        self.problems.append(Problem(code, args, severity="warning"))


@dataclass
class Run(Generic[T]):
    checkout: Campaign
    job: Callable[[Attempt], T]
    clock: Callable[[], datetime]
    # Whether to read the campaign's routes first. Then its forge has to answer.
    admits: bool = True
    approved: Collection[int] = ()
    # A run with no key leaves announcing to the resolver, and starts it.
    has_key: bool = True
    dry_run: bool = False
    # Routes that the caller brings, read whether or not it `admits`. The same ones serve every attempt.
    brought: Sequence[Route] = ()

    def go(self) -> Outcome[T]:
        with self.checkout.git.exclusive():
            if (remote := find_remote(self.checkout.root)) is None:
                return self._in_place()
            with scratch_for(self.checkout, remote) as scratch:
                try:
                    outcome = self._through(scratch)
                except Refused as failure:
                    outcome = Outcome(problems=failure.problems)
        for problem in outcome.problems:
            # The scratch copy is gone, so name the same file in the checkout.
            problem.file = problem.file.replace(str(scratch.root), str(self.checkout.root))
        return outcome

    def _in_place(self) -> Outcome[T]:
        access = Access.to(self.checkout.settings.forge, self.checkout.root)
        if self.admits and access.settings.present:
            raise refusal("forge_no_remote", url=f"{access.settings.repository_link}.git")
        outcome, admission = self._attempt(self.checkout, None, access)
        self._report(self.checkout, None, access, outcome, admission)
        return outcome

    def _through(self, scratch: Scratch) -> Outcome[T]:
        for attempt in range(ATTEMPTS):
            scratch.start_over()
            campaign = Campaign(scratch.root)
            access = Access.to(campaign.settings.forge, self.checkout.root)
            outcome, admission = self._attempt(campaign, scratch, access)
            if self.dry_run:
                return outcome
            try:
                if scratch.push():
                    self._report(Campaign(scratch.root), scratch, access, outcome, admission)
                    return outcome
            except Refused as failure:
                outcome = Outcome(problems=failure.problems)
                scratch.rewind()
                self._announce(Campaign(scratch.root), access, outcome, scratch)
                return outcome
            api.pause(random.uniform(0, attempt))
        raise refusal("remote_busy", attempts=ATTEMPTS)

    def _attempt(
        self, campaign: Campaign, scratch: Scratch | None, access: Access
    ) -> tuple[Outcome[T], Admission]:
        if scratch and access.in_ci and scratch.changed_since_checkout("engine"):
            raise refusal("engine_changed")
        now, routes = self.clock(), list(self.brought)
        if self.admits and scratch and access.settings.present:
            # Deadlines are kept by the forge's clock, which may be behind ours.
            now = min(now, access.forge.now() or now)
            routes += forge_routes(campaign, access, scratch, self.approved)
        elif self.admits and scratch:
            access.refuse_unknown_forge(scratch)
        if self.admits and self.has_key:
            routes += chat_routes(campaign, access, scratch, self.dry_run)
        admission = Admission(campaign, now)
        # With no scratch copy, what a dry run admitted would stay.
        if scratch or not self.dry_run:
            admission.admit(routes)
        outcome: Outcome[T] = Outcome(verdicts=admission.verdicts, problems=list(admission.problems))
        self._work(
            Attempt(campaign, now, bool(scratch) and access.settings.present, admission.unread), outcome
        )
        return outcome, admission

    def _work(self, attempt: Attempt, outcome: Outcome[T]) -> None:
        try:
            outcome.result = self.job(attempt)
        except Refused as failure:
            # What was admitted, and a stall's sealed details, must still be pushed.
            outcome.problems += failure.problems

    def _report(
        self,
        campaign: Campaign,
        scratch: Scratch | None,
        access: Access,
        outcome: Outcome[T],
        admission: Admission,
    ) -> None:
        narrator = cache(lambda: narrator_of(campaign, campaign.language))
        outcome.problems += admission.answer(narrator)
        self._announce(campaign, access, outcome, scratch)
        if scratch and access.in_ci and access.settings.present:
            outcome.problems += start_what_follows(campaign, access, scratch.tip, resolver=not self.has_key)
        outcome.problems += admission.answer_last(narrator)
        outcome.verdicts = admission.verdicts
        if scratch is None:
            return
        if not scratch.update_checkout():
            outcome.warn("checkout_behind")
        elif edited := self.checkout.git.ask("ls-files", "-mo", "--exclude-standard", "campaign", ORDERS):
            outcome.warn("checkout_uncommitted", files=edited.splitlines()[:5])

    def _announce(
        self, campaign: Campaign, access: Access, outcome: Outcome[T], scratch: Scratch | None = None
    ) -> None:
        # An organiser's push starts the resolver, which unlike their terminal has the webhooks' secrets.
        is_left_to_resolver = not self.admits and access.settings.present and not access.in_ci
        if self.has_key and not self.dry_run and not is_left_to_resolver:
            # At a terminal the organiser sees the error; in CI nobody would.
            failed = access.in_ci and outcome.result is None and self.admits
            outcome.problems += announce(campaign, access, self.checkout.git, scratch, self.clock(), failed)
            outcome.problems += relay_speeches(campaign, access, scratch, self.clock())


def refresh(checkout: Campaign) -> Campaign:
    """The checkout, brought up to date with its remote if it has one. Nothing is pushed."""
    if remote := find_remote(checkout.root):
        with scratch_for(checkout, remote) as scratch:
            scratch.start_over()
            if not scratch.update_checkout():
                raise refusal("checkout_behind")
    return Campaign(checkout.root)


@contextmanager
def scratch_for(checkout: Campaign, remote: Remote) -> Iterator[Scratch]:
    with checkout.git.scratch_folder() as folder:
        try:
            settings = checkout.settings.forge
        except Refused:
            # The remote may hold the correction, and a machine that only runs cron has no other way to it.
            settings = ForgeSettings()
        access = Access.to(settings, checkout.root)
        branch = access.settings.branch or "main"
        yield Scratch(folder.resolve(), checkout.git, remote, branch, access.git_config, RECORD)
