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
from ..record.preview import Preview, before_and_after
from ..sealing.card import MAX_NAME, Card, make_card
from ..sealing.keys import SECRET_KEY, Key
from ..store.applicants import applicant_path
from ..store.campaign import Campaign
from ..store.edited import commit_edits, rules_inputs, written_rules
from ..store.hall import require_shown
from ..store.layout import NEW_CARD
from ..store.pictures import require_picture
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
    amendment = _with_reason(amendment, reason)
    with campaign.git.exclusive():
        record = SealedRecord(campaign, key)
        campaign.started()
        if _was_just_made(record, amendment):
            return None
        amendment = _completed(record, amendment, card, new_host)
        applied = apply_now(record, amendment, now)
        attachments = dict(attachments or {})
        if card and isinstance(amendment, commands.HandToPlayer | commands.ReplaceKey):
            attachments |= new_holder_files(record, amendment.player, card)
        elif card and isinstance(amendment, commands.Join):
            attachments[NEW_CARD] = card.text().encode()
        waited = dict.fromkeys([applicant_path(card)] if card else [])
        files = {**(other_files or {}), **waited, **files_to_commit(record, applied, new_host, attachments)}
        campaign.git.commit(files, f"Amend the campaign: {amendment.name}")
        return applied.entry


def try_amendment(
    campaign: Campaign,
    key: Key,
    now: datetime,
    amendment: Amendment,
    reason: str,
    *,
    card: Card | None = None,
    new_host: Key | None = None,
    public_only: bool,
) -> Preview:
    """What `amend` would do. Nothing is written, and no reason is needed yet."""
    record = SealedRecord(campaign, key)
    amendment = _with_reason(amendment, reason) if reason else amendment
    applied = apply_now(record, _completed(record, amendment, card, new_host), now)
    local = campaign.settings.schedule.local
    return before_and_after(
        record.past, applied.entry, applied.hidden, local, public_only=public_only, dry_run=True
    )


def what_changed(campaign: Campaign, key: Key, entry: Entry, *, public_only: bool) -> Preview:
    record, number = SealedRecord(campaign, key), entry["number"]
    local = campaign.settings.schedule.local
    return before_and_after(
        record.before(number), entry, record.past.hidden(number), local, public_only=public_only
    )


def _with_reason(amendment: Amendment, reason: str) -> Amendment:
    reason = " ".join(clean(reason).split())
    if not int(amendment.needs_reason) <= len(reason) <= MAX_REASON or SECRET_KEY.search(reason):
        raise refusal("bad_reason", limit=MAX_REASON)
    return replace(amendment, reason=reason)


def _completed(
    record: SealedRecord, amendment: Amendment, card: Card | None, new_host: Key | None
) -> Amendment:
    """With ids for names, and whatever else comes from the cards and keys."""
    key, latest = record.keys[0], record.campaign.started()
    if record.campaign.is_revealed():
        raise refusal("already_revealed")
    if card and card.campaign != latest["campaign"]:
        raise refusal("foreign_card")
    if (newcomer := card or new_host) and newcomer.age in [old.age for old in record.keys]:
        raise refusal("key_not_new")
    match amendment := with_seat_ids(amendment, latest["seats"]):
        case commands.ReplaceHostKey():
            handover = key.signature(handover_message(entry_hash(latest), amendment.host))
            return replace(amendment, handover=handover, old_key=key.secret)
        case commands.Tell() | commands.TellSecret() if SECRET_KEY.search(clean(amendment.text)):
            raise refusal("key_in_telling")
        case commands.Join() if card:
            return replace(amendment, player=card.id, portrait=card.portrait)
        case commands.JoinBot():
            # The same names and ids are allowed as on a card.
            named = make_card(Key.generate(), latest["campaign"], amendment.newcomer)
            if named.name != amendment.newcomer:
                raise refusal("bad_name", limit=MAX_NAME)
            return replace(amendment, player=named.id)
        case commands.HideSpeech() if amendment.speech.startswith(commands.PICTURE_MARK):
            require_picture(record.campaign, amendment.speech)
        case commands.HideSpeech():
            require_shown(record.campaign, amendment.speech)
        case commands.Review():
            raise refusal("command_unknown", act=amendment.name)
    return amendment


def _was_just_made(record: SealedRecord, amendment: Amendment) -> bool:
    timeline, latest = record.timeline, record.timeline.latest
    if latest["kind"] == "amendment" and not isinstance(amendment, commands.Upgrade | commands.Roll):
        with suppress(Refused):
            asked = with_seat_ids(amendment, timeline.entry(latest["number"] - 1)["seats"])
            return asked == recorded_command(timeline, latest, record.past.hidden(latest["number"]))
    return False


def move_deadline(when: datetime | timedelta) -> Amendment:
    if isinstance(when, datetime):
        return commands.MoveDeadline(to=timestamp(when))
    return commands.MoveDeadline(by=int(when.total_seconds()))


def hand_to_player(player: str, card: Card, master_deputy: str = "") -> Amendment:
    return commands.HandToPlayer(
        player=player,
        newcomer=card.name,
        login=card.login,
        keys=public_keys(card),
        master_deputy=master_deputy,
    )


def join(card: Card, land: str = "", master_deputy: str = "") -> Amendment:
    return commands.Join(
        newcomer=card.name, login=card.login, keys=public_keys(card), land=land, master_deputy=master_deputy
    )


def join_bot(campaign: Campaign, name: str, temper: str = "", land: str = "") -> Amendment:
    temper, keys = temper.lower() or campaign.ruleset().tempers[0], public_keys(Key.generate())
    return commands.JoinBot(newcomer=" ".join(clean(name).split()), temper=temper, land=land, keys=keys)


def hand_to_bot(campaign: Campaign, player: str, temper: str = "") -> Amendment:
    temper = temper.lower() or campaign.ruleset().tempers[0]
    return commands.HandToBot(player=player, temper=temper, keys=public_keys(Key.generate()))


def replace_key(player: str, card: Card) -> Amendment:
    return commands.ReplaceKey(player=player, keys=public_keys(card))


def replace_host_key(new: Key) -> Amendment:
    """`amend` adds the old key's consent, which names the entry before."""
    return commands.ReplaceHostKey(host=public_keys(new), handover="", seed=secrets.token_hex(32))


def change_rules(campaign: Campaign, dry_run: bool = False) -> Amendment:
    """Adopts map.yaml and rules.yaml as they now are."""
    if dry_run:
        campaign.edited_ruleset()
    else:
        commit_edits(campaign)
    written = written_rules(campaign)
    return commands.ChangeRules(written=written, inputs=rules_inputs(written))
