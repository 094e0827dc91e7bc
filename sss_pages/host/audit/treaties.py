"""Checks, with no key, the signatures of each treaty that an entry swears openly or publishes."""

from collections.abc import Mapping
from typing import Any

from ...kernel.treaties import Signature, TreatyText, treaty_message
from ...record.entries import Entry
from ...record.timeline import Timeline
from ...sealing.keys import is_signed
from .findings import Mismatch


def check_treaties(before: Timeline, entry: Entry) -> None:
    for event in entry["events"]:
        data = event["data"]
        if event["kind"] in ("treaty_sworn", "treaty_published") and "signatures" in data:
            text, signatures = data["text"], data["signatures"]
            if not _is_told_as_signed(data, text):
                raise Mismatch("treaty_text")
            # One with no term was made by a game's own orders, and the site says that nobody signed it.
            for party in text["parties"] if text["rounds"] or signatures else ():
                if party not in signatures or not _holds(before, party, text, signatures[party]):
                    raise Mismatch("treaty_signature", player=party)


def _is_told_as_signed(data: Mapping[str, Any], text: TreatyText) -> bool:
    terms = [*text["terms"], *["tribute"] * bool(text["payer"]), *["words"] * bool(text["words"])]
    until = text["rounds"] and data["sworn"] + text["rounds"] - 1
    told = data["parties"], data["terms"], data["words"], data["until"]
    return told == (text["parties"], terms, text["words"], until)


def _holds(before: Timeline, party: str, text: TreatyText, signature: Signature) -> bool:
    """By the key that held the seat then: a later key inherits the oath, and changes nothing."""
    if not 0 <= signature["entry"] < before.length:
        return False
    opened = before.entry(signature["entry"])
    seat = opened["seats"].get(party)
    if not (seat and opened["next"] and opened["next"]["awaiting"].get(party) == signature["slot"]):
        return False
    if signature["by"] == "host":
        # The host's own signature on this entry covers it.
        return bool(seat["bot"])
    message = treaty_message(opened["campaign"], signature["slot"], party, text)
    return is_signed(seat["keys"]["sign"], signature["signature"], message)
