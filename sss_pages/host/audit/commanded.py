"""Holds an entry that claims the master's command against that command."""

from dataclasses import fields, replace

from ...kernel.problems import Refused
from ...record.applying import recorded_command
from ...record.commands import Amendment, Command, Review, Start, with_seat_ids
from ...record.entries import Entry
from ...record.timeline import Timeline
from ...store.campaign import Campaign
from ...store.commands import command_of, is_stale
from ...store.sealed import SealedRecord
from ..founding.moving_in import is_position_asked
from ..resolving.commanding.reading import DRAWN, amendment_in
from .findings import Mismatch


def check_signed(campaign: Campaign, before: Timeline, entry: Entry, command: Command) -> None:
    """That the master of the time signed an act of this name, for the game as it then stood."""
    try:
        signed = command_of(campaign, entry)
    except Refused:
        raise Mismatch("command_forged") from None
    if signed is None:
        return
    master = (before.latest if before.length else entry).get("master")
    if master is None or not signed.is_from(entry["campaign"], master["sign"]):
        raise Mismatch("command_forged")
    # Asked to play a step that has petitions, the host holds it for review.
    if signed.act != ("play" if command.name == "review" else command.name) or signed.is_preview:
        raise Mismatch("command_differs")
    if is_stale(campaign, before, signed):
        raise Mismatch("command_stale")


def check_asked(record: SealedRecord, entry: Entry) -> None:
    """That the sealed part asks for what was done."""
    if (signed := command_of(record.campaign, entry)) is None:
        return
    before = record.timeline.before(entry["number"])
    done = recorded_command(before, entry, record.past.hidden(entry["number"]))
    try:
        request = signed.open(record.keys)
        if isinstance(done, Amendment) and not isinstance(done, Review):
            is_same = _is_same(with_seat_ids(amendment_in(request), before.latest["seats"]), done)
        else:
            is_same = not isinstance(done, Start) or {*request.command.get("players", done.seats)} == {
                *done.seats
            }
        if isinstance(done, Start) and is_same:
            is_same = is_position_asked(request.command, done, entry)
    except Refused:
        is_same = False
    if not is_same:
        raise Mismatch("command_differs")


def _is_same(asked: Amendment, done: Amendment) -> bool:
    drawn = {item.name: getattr(done, item.name) for item in fields(done) if item.name in DRAWN}
    return replace(asked, **drawn) == done
