"""Audits the record: what anyone can check, and then, with the host key, the whole game."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..kernel.problems import Problem, Refused
from ..sealing.keys import Key
from ..store.campaign import Campaign
from ..store.formats import Entry
from .verify_public import Mismatch, check_entry, check_repository
from .verify_secret import SecretAudit


@dataclass(slots=True)
class Audit:
    entries: int = 0
    rolls: int = 0
    envelopes: int = 0
    replayed: int = 0
    # Engine version -> entries that this engine plays otherwise, and that version can replay.
    other_rules: dict[str, list[int]] = field(default_factory=dict)
    # The first thing that is wrong.
    fault: Problem | None = None


def verify(
    campaign: Campaign,
    key: Key | None,
    progress: Callable[[int, int | None], None] = lambda done, total: None,
) -> Audit:
    audit = Audit()
    numbers = campaign.numbers()
    previous: Entry | None = None
    entry: Entry | None = None
    try:
        for position, number in enumerate(numbers):
            if number != position:
                raise Mismatch("entry_missing", number=position)
            entry = None
            entry = campaign.entry(number)
            check_entry(campaign, entry, number, previous)
            audit.entries += 1
            audit.rolls += len(entry["rolls"])
            audit.envelopes += len(entry["envelopes"])
            previous = entry
            progress(number + 1, len(numbers) * (2 if key else 1))
        entry = None
        check_repository(campaign, previous)
        secrets = SecretAudit(campaign, key) if key and previous else None
        for entry in campaign.entries() if secrets else ():
            assert secrets
            if secrets.check(entry):
                audit.replayed += 1
            else:
                audit.other_rules.setdefault(entry["engine"], []).append(entry["number"])
            progress(len(numbers) + entry["number"] + 1, len(numbers) * 2)
    except Mismatch as mismatch:
        audit.fault = mismatch.at(entry)
    except Refused as failure:
        if failure.problems[0].code != "damaged_file":
            raise
        audit.fault = Mismatch("file_changed", path=failure.problems[0].file).at(entry)
    except (KeyError, TypeError, ValueError, AttributeError):
        audit.fault = Mismatch("malformed").at(entry)
    return audit
