"""Runs an audit from end to end, and stops at the first thing that is wrong."""

from collections.abc import Callable
from functools import lru_cache

from ... import __version__
from ...kernel.problems import Refused
from ...kernel.registry import ruleset_class
from ...record.applying import is_by_this_engine
from ...record.entries import Entry, act_of, open_slots
from ...record.inputs import standing_in
from ...record.timeline import Timeline, plays_a_step
from ...sealing.keys import Key
from ...store.campaign import Campaign
from ...store.history import GitHistory
from ...store.layout import SIGNED_COMMAND
from ...store.sealed import SealedRecord
from . import commanded, keyed, public
from .findings import Audit, Mismatch
from .old_engines import replay_with
from .post import check_post

Progress = Callable[[int, int | None], None]
# What a record of the wrong shape makes the code that reads it raise.
_MALFORMED = (AssertionError, AttributeError, LookupError, OverflowError, TypeError, ValueError)


def verify(
    campaign: Campaign,
    key: Key | None,
    progress: Progress = lambda done, total: None,
    *,
    old_engines: bool = False,
) -> Audit:
    run = _Run(campaign, progress, 2 if key else 1)
    try:
        run.check_in_public()
        if key and run.timeline.length:
            record = SealedRecord(campaign, key)
            run.check_with_key(record)
            if old_engines:
                run.ask_old_engines(record)
    except Mismatch as mismatch:
        run.audit.fault = mismatch.at(run.entry)
    except Refused as failure:
        if failure.problems[0].code != "damaged_file":
            raise
        run.audit.fault = Mismatch("file_changed", path=failure.problems[0].file).at(run.entry)
    except _MALFORMED:
        run.audit.fault = Mismatch("malformed").at(run.entry)
    return run.audit


class _Run:
    def __init__(self, campaign: Campaign, progress: Progress, passes: int) -> None:
        self.campaign = campaign
        self.history = GitHistory(campaign)
        self.audit = Audit(has_history=self.history.is_whole)
        entry_at = lru_cache(8)(lambda number: campaign.unchecked_entry(number)[0])
        self.timeline = Timeline(entry_at, len(campaign.numbers()))
        # The one being checked.
        self.entry: Entry | None = None
        self._circumstances: list[public.Circumstances] = []
        self._older_slots: set[str] = set()
        self._last_upgrade = 0
        self._progress: Callable[[int], None] = lambda done: progress(done, self.timeline.length * passes)

    def check_in_public(self) -> None:
        for position, number in enumerate(self.campaign.numbers()):
            self.entry = None
            if number != position:
                raise Mismatch("entry_missing", number=position)
            entry = self.entry = self.timeline.entry(number)
            before = self.timeline.before(number)
            self._circumstances.append(public.check_entry(self.campaign, self.history, before, entry))
            self.audit.entries += 1
            self.audit.commanded += SIGNED_COMMAND in entry["files"]
            self.audit.rolls += len(entry["rolls"])
            self.audit.envelopes += len(entry["envelopes"])
            if not is_by_this_engine(entry):
                self._older_slots.update(
                    slot for player in entry["seats"] for slot in open_slots(entry, player)
                )
            if act_of(entry) == "upgrade":
                self._last_upgrade = number
            self._progress(number + 1)
        latest, self.entry = self.entry, None
        public.check_repository(self.campaign, self.history, latest)
        check_post(self.campaign, self.audit)

    def check_with_key(self, record: SealedRecord) -> None:
        secrets = self.campaign.secret_history()
        for number in range(self.timeline.length):
            entry = self.entry = self.timeline.entry(number)
            keyed.check_seed(record, entry)
            keyed.check_shares(record, entry)
            commanded.check_asked(record, entry)
            self._replay(record, entry)
            if secrets:
                keyed.check_secret_history(record, entry, secrets[number])
            self._progress(self.timeline.length + number + 1)
        self.entry = None
        self.audit.unchecked_receipts = keyed.check_receipts(record, self._older_slots)

    def ask_old_engines(self, record: SealedRecord) -> None:
        for version, numbers in list(self.audit.not_replayed.items()):
            asked = [
                {
                    "number": number,
                    "notes": known.notes,
                    "standing_in": standing_in(
                        self.timeline.entry(max(number - 1, 0)), known.occasion.bot_after_misses
                    ),
                }
                for number in numbers
                if (known := self._circumstances[number]).has_settings and version != __version__
            ]
            for number, where in replay_with(version, record, self.history, asked).items() if asked else ():
                self.entry = self.timeline.entry(number)
                if where:
                    raise Mismatch("replay", where=where)
                numbers.remove(number)
                self.audit.replayed += 1
            if not numbers:
                del self.audit.not_replayed[version]

    def _replay(self, record: SealedRecord, entry: Entry) -> None:
        number = entry["number"]
        if is_by_this_engine(entry):
            occasion = self._circumstances[number].occasion
            occasion = public.with_inbox(
                occasion, self.campaign, self.timeline.before(number), entry, record.keys
            )
            where = keyed.replay_difference(record, entry, occasion)
            if not where:
                self.audit.replayed += 1
                return
            # An upgrade may bring a game's new wording under the same version numbers.
            if number >= self._last_upgrade or not where.startswith(("reports", "shared_words")):
                raise Mismatch("replay", where=where)
        game = ruleset_class(entry["ruleset"])
        # A built-in game's rules come with the engine; a plug-in's may have moved on before an upgrade.
        is_tied = entry["engine"] == __version__ and game.__module__.startswith("sss_pages.")
        if entry["rules_version"] > game.version or (is_tied and number >= self._last_upgrade):
            raise Mismatch("unknown_rules", version=entry["rules_version"])
        self.audit.not_replayed.setdefault(entry["engine"], []).append(number)
        if plays_a_step(entry) and entry["rules_version"] == game.version:
            if where := keyed.results_difference(record, entry):
                raise Mismatch("replay", where=where)
            self.audit.results_replayed += 1
