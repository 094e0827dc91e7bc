"""A blind campaign's host key: made in memory and stored with the forge, at first and after a loss."""

from collections.abc import Callable
from datetime import datetime

from ...kernel.problems import Refused, has_errors, refusal
from ...record.applying import require_own_engine
from ...record.entries import PublicKeys
from ...sealing.keys import Key
from ...store import workflows
from ...store.campaign import Campaign
from ...store.master import master_file
from ...store.scaffold import host_file
from ...store.writing import public_keys
from ...words.narrator import Narrator
from ..amend import amend, replace_host_key
from ..syncing.access import Access
from ..syncing.run import Attempt, Run

Clock = Callable[[], datetime]


def plant_host_key(checkout: Campaign, master: PublicKeys, clock: Clock) -> None:
    """Before the start. The campaign is called blind only once the forge holds its key."""
    key = Key.generate()

    def name_it(attempt: Attempt) -> None:
        campaign = attempt.campaign
        if campaign.numbers():
            raise refusal("already_started")
        _store(checkout, key)
        host = host_file(public_keys(key), Narrator(campaign.language))
        campaign.git.commit(
            host | master_file({**master, "blind": True}), "Leave the host key with the forge"
        )

    _push(checkout, name_it, clock)


def key_from_shares(campaign: Campaign, typed: str) -> Key:
    """Raises `Refused`, saying what is lacking. No refusal repeats a word of the text."""
    from ...sealing.shares import gather

    dealings, damaged = gather(typed)
    for dealing in dealings:
        if dealing.key and dealing.key.age == campaign.host()["age"]:
            return dealing.key
    if not dealings:
        raise refusal("no_shares", damaged=damaged)
    if dealings[0].count >= dealings[0].needed:
        raise refusal("shares_outdated")
    fullest = dealings[0]
    raise refusal(
        "too_few_shares", count=fullest.count, needed=fullest.needed, damaged=damaged, mixed=len(dealings) > 1
    )


def recover(checkout: Campaign, old: Key, kept: Key | None, clock: Clock) -> None:
    """The shares have been shown, so their key is replaced at once: by `kept`, or one that nobody sees.

    The forge gets the new key before the record names it, so after any failure the same shares serve again.
    """
    new = kept or Key.generate()

    def replace(attempt: Attempt) -> None:
        campaign = attempt.campaign
        campaign.require_host(old)
        require_own_engine(campaign.started())
        if kept is None:
            _store(checkout, new)
        reason = Narrator(campaign.language)("master.recovered_reason", kept=kept is not None)
        amend(campaign, old, attempt.now, replace_host_key(new), reason, new_host=new)

    _push(checkout, replace, clock)


def _store(checkout: Campaign, key: Key) -> None:
    access = Access.to(checkout.settings.forge, checkout.root)
    access.forge.set_secret(
        workflows.KEY_ENVIRONMENT, access.settings.branch, workflows.KEY_SECRET, key.secret
    )


def _push(checkout: Campaign, job: Callable[[Attempt], None], clock: Clock) -> None:
    outcome = Run(checkout, job, clock, admits=False, has_key=False).go()
    if has_errors(outcome.problems):
        raise Refused(outcome.problems)
