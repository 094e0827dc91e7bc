"""Closes enrolment, commits to a seed, and opens the first step."""

import secrets
from collections.abc import Mapping
from datetime import datetime

from ... import __version__
from ...kernel.problems import refusal
from ...record.commands import Start
from ...record.entries import Entry
from ...record.released import is_later
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.edited import card_input, rules_inputs, seat_of, written_rules
from ...store.engine import own_version
from ...store.enrolment import card_files
from ...store.map_picture import checked_picture
from ...store.master import first_master
from ...store.sealed import SealedRecord
from ...store.writing import public_keys
from ..recording import apply_now, files_to_commit
from .moving_in import Luggage, unpack


def start(
    campaign: Campaign,
    key: Key,
    now: datetime,
    seed: bytes | None = None,
    *,
    attachments: Mapping[str, bytes] | None = None,
    luggage: Luggage | None = None,
) -> Entry:
    """`seed` is for demonstrations and tests; a real campaign's is random."""
    with campaign.git.exclusive():
        record = SealedRecord(campaign, key)
        if record.timeline.length:
            raise refusal("already_started")
        if (own := own_version(campaign.root)) and own != __version__:
            code = "newer_record" if is_later(own, __version__) else "needs_upgrade"
            raise refusal(code, engine=own, ours=__version__)
        ruleset, cards, written = campaign.edited_ruleset(), campaign.cards(), written_rules(campaign)
        checked_picture(campaign)
        inputs = rules_inputs(written)
        unpacked = unpack(campaign, luggage) if luggage else None
        files: dict[str, bytes | None] = dict(unpacked.files) if unpacked else {}
        for card in cards.values():
            inputs |= card_input(card)
            files |= card_files(card, None)
        command = Start(
            campaign=campaign.settings.id,
            ruleset=ruleset.id,
            seats={player: seat_of(card) for player, card in cards.items()},
            host=public_keys(key),
            master=first_master(campaign),
            written=written,
            inputs=inputs,
            seed=(seed or secrets.token_bytes(32)).hex(),
            position=unpacked.position.given if unpacked else None,
        )
        applied = apply_now(record, command, now)
        campaign.git.commit(files | files_to_commit(record, applied, None, attachments), "Start the campaign")
        return applied.entry
