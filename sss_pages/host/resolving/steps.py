"""Resolves whatever is due in a checkout. Fetching, admitting and pushing are `sync`'s business."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ...kernel.problems import Refused
from ...record.applying import apply, command_when_due
from ...record.commands import Review
from ...record.entries import Entry
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.sealed import SealedRecord
from ...store.status import Status
from ..recording import files_to_commit, occasion_now
from .stalls import record_stall


@dataclass(slots=True)
class Resolution:
    # How things stand afterwards.
    status: Status
    # The steps that were played; after a dry run, the one that would be.
    entries: list[Entry] = field(default_factory=list)
    # The engine failed. The record is unchanged, and the details are sealed to the host.
    failed: bool = False
    # The step has petitions, and waits for the master; after a dry run, it would.
    held: bool = False
    # How many of the master's commands were answered first.
    commands: int = 0


def resolve_due(
    campaign: Campaign,
    host_key: Key,
    now: datetime,
    force: bool = False,
    dry_run: bool = False,
    outage: bool = False,
    attachments: Mapping[str, bytes] | None = None,
) -> Resolution:
    """Plays the open step if it is due or forced, then any that follow and are already answered.

    With `outage`, orders could not be delivered, so nobody is charged with a miss.
    `attachments` go with the first entry.
    """
    with campaign.git.exclusive():
        campaign.require_host(host_key)
        result = Resolution(campaign.status(now))
        while result.status.due or (
            force and not result.entries and result.status.phase in ("open", "review", "stalled")
        ):
            record = SealedRecord(campaign, host_key)
            occasion = occasion_now(record, now)
            try:
                command = command_when_due(record.past, occasion, outage)
                applied = apply(record.past, command, occasion)
                files = files_to_commit(record, applied, None, None if result.entries else attachments)
            except (Refused, OSError):
                raise
            except Exception:
                # An exception's text may hold anyone's orders, so it must not reach a log.
                if not dry_run:
                    record_stall(record, occasion)
                return Resolution(campaign.status(now), result.entries, failed=True)
            entry = applied.entry
            if isinstance(command, Review):
                if not dry_run:
                    campaign.git.commit(
                        files, f"Hold round {entry['round']} for review (entry {entry['number']})"
                    )
                return Resolution(campaign.status(now), result.entries, held=True)
            result.entries.append(entry)
            if dry_run:
                break
            campaign.git.commit(files, f"Resolve round {entry['round']} (entry {entry['number']})")
            result.status = campaign.status(now)
        return result
