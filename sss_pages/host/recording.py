"""Applies a command to a checkout: gathers what `apply` needs, and commits what it gives."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from ..record.applying import Applied, apply
from ..record.commands import Command
from ..record.inputs import Occasion
from ..sealing.keys import Key
from ..store.edited import files_as_they_are, occasion_under, settings_hash
from ..store.inbox import open_deliveries
from ..store.layout import SETTINGS
from ..store.sealed import SealedRecord, arrivals
from ..store.shares import share_files
from ..store.writing import Files, entry_files


def occasion_now(record: SealedRecord, now: datetime) -> Occasion:
    campaign, timeline = record.campaign, record.timeline
    waiting = open_deliveries(campaign.root, timeline.latest) if timeline.length else []
    occasion = occasion_under(campaign.settings, settings_hash(campaign), now)
    return replace(occasion, inbox=arrivals(waiting, record.keys))


def apply_now(record: SealedRecord, command: Command, now: datetime) -> Applied:
    """Nothing is written."""
    return apply(record.past, command, occasion_now(record, now))


def files_to_commit(
    record: SealedRecord,
    applied: Applied,
    signer: Key | None = None,
    attachments: Mapping[str, bytes] | None = None,
) -> Files:
    """`signer` is for the entry that brings in a new host key.

    An audit needs the settings and the envelopes that the entry was made with, so any that were changed or
    dropped into the folder by hand go into the same commit.
    """
    envelopes = [use["path"] for use in applied.entry["envelopes"] if use["status"] in ("used", "superseded")]
    used = files_as_they_are(record.campaign, SETTINGS, *envelopes)
    signer = signer or record.keys[0]
    shares = share_files(record.timeline, applied.entry, signer)
    return used | entry_files(applied, signer, {**(attachments or {}), **shares})
