"""The organiser's acts. Each is a new entry with a reason; nothing in the record is ever rewritten."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from ..kernel.problems import Refused, refusal
from ..kernel.source import clean
from ..record import commands
from ..record.applying import recorded_command
from ..record.commands import Amendment, with_seat_ids
from ..record.entries import Entry, entry_hash, handover_message, timestamp
from ..sealing.card import Card
from ..sealing.keys import SECRET_KEY, Key
from ..store.campaign import Campaign
from ..store.edited import commit_edits, rules_inputs, written_rules
from ..store.hall import require_shown
from ..store.sealed import SealedRecord
from ..store.writing import new_holder_files, public_keys
from .recording import apply_now, files_to_commit

MAX_REASON = 500


def amend(
    campaign: Campaign,
    key: Key,
    now: datetime,
    amendment: Amendment,
    reason: str,
    *,
    card: Card | None = None,
    new_host: Key | None = None,
    other_files: Mapping[str, bytes | None] | None = None,
    attachments: Mapping[str, bytes] | None = None,
) -> Entry | None:
    """The new entry; None if the latest entry is this very amendment, as after a run that was cut off.

    `card` and `new_host` are where the keys in the amendment came from.
    """
    reason = " ".join(clean(reason).split())
    if not 1 <= len(reason) <= MAX_REASON or SECRET_KEY.search(reason):
        raise refusal("bad_reason", limit=MAX_REASON)
    amendment = replace(amendment, reason=reason)
    with campaign.git.exclusive():
        record, latest = SealedRecord(campaign, key), campaign.started()
        if _was_just_made(record, amendment):
            return None
        if campaign.is_revealed():
            raise refusal("already_revealed")
        if card and card.campaign != latest["campaign"]:
            raise refusal("foreign_card")
        if (newcomer := card or new_host) and newcomer.age in [old.age for old in record.keys]:
            raise refusal("key_not_new")
        amendment = with_seat_ids(amendment, latest["seats"])
        if isinstance(amendment, commands.HideSpeech):
            require_shown(campaign, amendment.speech)
        if isinstance(amendment, commands.ReplaceHostKey):
            handover = key.signature(handover_message(entry_hash(latest), amendment.host))
            amendment = replace(amendment, handover=handover, old_key=key.secret)
        applied = apply_now(record, amendment, now)
        attachments = dict(attachments or {})
        if card and isinstance(amendment, commands.SeatAmendment):
            attachments |= new_holder_files(record, amendment.player, card)
        files = {**(other_files or {}), **files_to_commit(record, applied, new_host, attachments)}
        campaign.git.commit(files, f"Amend the campaign: {amendment.name}")
        return applied.entry


def _was_just_made(record: SealedRecord, amendment: Amendment) -> bool:
    timeline, latest = record.timeline, record.timeline.latest
    if latest["kind"] == "amendment" and not isinstance(amendment, commands.Upgrade):
        with suppress(Refused):
            asked = with_seat_ids(amendment, timeline.entry(latest["number"] - 1)["seats"])
            return asked == recorded_command(timeline, latest, record.past.hidden(latest["number"]))
    return False


def move_deadline(when: datetime | timedelta) -> Amendment:
    if isinstance(when, datetime):
        return commands.MoveDeadline(to=timestamp(when))
    return commands.MoveDeadline(by=int(when.total_seconds()))


def hand_to_player(player: str, card: Card) -> Amendment:
    return commands.HandToPlayer(player=player, newcomer=card.name, login=card.login, keys=public_keys(card))


def hand_to_bot(campaign: Campaign, player: str, temper: str = "") -> Amendment:
    temper = temper.lower() or campaign.ruleset().tempers[0]
    return commands.HandToBot(player=player, temper=temper, keys=public_keys(Key.generate()))


def replace_key(player: str, card: Card) -> Amendment:
    return commands.ReplaceKey(player=player, keys=public_keys(card))


def replace_host_key(new: Key) -> Amendment:
    """`amend` adds the old key's consent, which names the entry before."""
    return commands.ReplaceHostKey(host=public_keys(new), handover="", seed=secrets.token_hex(32))


def change_rules(campaign: Campaign) -> Amendment:
    """Adopts map.yaml and rules.yaml as they now are."""
    commit_edits(campaign)
    written = written_rules(campaign)
    return commands.ChangeRules(written=written, inputs=rules_inputs(written))
