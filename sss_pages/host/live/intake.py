"""Takes posted parcels: junk is answered at once, and the rest is committed one by one, in order."""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime
from http import HTTPStatus
from itertools import islice

from ...kernel.problems import Problem
from ...kernel.text import text
from ...routes.contents import Contents, words_in
from ...routes.judging import Admission, Judge
from ...routes.kinds import Clerks
from ...routes.route import Message, Route, Verdict
from ...sealing.envelope import MAX_ENVELOPE_BYTES
from ...sealing.line import find_lines
from ...store.campaign import Campaign
from ...store.durable import flush
from ...store.inbox import envelope_fault
from ...store.layout import envelope_path
from ...words.narrator import Narrator
from ..resolving.job import commit_dropped_envelopes
from .allowances import CARDS, JUNK, LONG_BODIES, NEW_ORDERS, OLD_ORDERS, Allowances, Rate
from .answers import Answer
from .arrivals import Arrivals
from .log import Log, Troubles, problems_of
from .waiting_cards import keep_card

LARGEST_BODY = MAX_ENVELOPE_BYTES
# A card with the desk's largest portrait is shorter.
_LONG_BODY = 96 * 1024
# Proxies give up after a minute.
PATIENCE_SECONDS = 50.0
_LOCK_WAIT_SECONDS = 3600
# Of those that anyone can send. The server has twice as many threads.
_QUEUED_AT_MOST = 16


class Intake:
    def __init__(self, campaign: Campaign, arrivals: Arrivals, log: Log) -> None:
        # Kept only to read entries, whose signatures it remembers.
        self._campaign = campaign
        self._arrivals = arrivals
        self._log = log
        self._troubles = Troubles(log)
        self._allowances = Allowances()
        self._places = threading.Semaphore(_QUEUED_AT_MOST)
        self._committer = ThreadPoolExecutor(1)
        self._flushed = campaign.git.head()
        # Set once a parcel is committed, for whoever writes receipts.
        self.accepted = threading.Event()

    def take(self, body: bytes) -> Answer:
        try:
            with ExitStack() as held:
                arrived = self._arrivals.note()
                held.callback(self._arrivals.settle, arrived)
                answer = self._sort(body, arrived, held)
            return answer if isinstance(answer, Answer) else answer.result(PATIENCE_SECONDS)
        except TimeoutError:
            return Answer(HTTPStatus.SERVICE_UNAVAILABLE, [text("live.queued")], 10)
        except Exception as error:
            self._troubles.report("intake", problems_of(error))
            return Answer(HTTPStatus.SERVICE_UNAVAILABLE, [text("live.trouble")], 60)

    def close(self) -> None:
        self._committer.shutdown(cancel_futures=True)

    def _sort(self, body: bytes, arrived: datetime, held: ExitStack) -> Answer | Future[Answer]:
        if len(body) > _LONG_BODY and (wait := self._allowances.spend(LONG_BODIES)):
            return _too_many(wait)
        message = Message("a posted parcel", arrived, _read(body))
        rate, player = self._sender(message.contents)
        if wait := self._allowances.spend(rate, player):
            return _too_many(wait)
        if rate is JUNK:
            verdict = Judge(Campaign(self._campaign.root), arrived).judge(message)
            # It is no junk after all if the record has only just changed.
            if not verdict.accepted:
                return _refusal(message, verdict)
        if rate is not NEW_ORDERS:
            # It can change no step, so no deadline waits for it.
            held.close()
            if not self._places.acquire(blocking=False):
                return _too_many(5)
            held.callback(self._places.release)
        return self._committer.submit(self._commit, message, held.pop_all())

    def _sender(self, contents: Contents) -> tuple[Rate, str]:
        """The allowance that it counts against."""
        if contents.cards:
            return CARDS, ""
        for parcel in contents.signed:
            clerks = Clerks(self._campaign)
            if clerks.is_authentic(parcel):
                # Each kind has its own, so that letters never keep orders out.
                return NEW_ORDERS if clerks.is_new(parcel) else OLD_ORDERS, f"{parcel.kind} {parcel.sender}"
        if not contents.envelopes or (entry := self._campaign.latest()) is None:
            return JUNK, ""
        envelope, _ = contents.envelopes[0]
        fault = envelope_fault(entry, envelope)
        if fault not in ("", "slot_closed"):
            return JUNK, ""
        is_held = (
            self._campaign.root / envelope_path(envelope.slot, envelope.player, envelope.serial)
        ).exists()
        return OLD_ORDERS if fault or is_held else NEW_ORDERS, envelope.player

    def _commit(self, message: Message, held: ExitStack) -> Answer:
        campaign = Campaign(self._campaign.root)
        with held, campaign.git.exclusive(_LOCK_WAIT_SECONDS):
            assert message.sent
            admission = Admission(campaign, message.sent)
            admission.admit([_Posted(message)])
            [verdict] = admission.verdicts
            if verdict.accepted:
                if not verdict.files:
                    commit_dropped_envelopes(campaign, message.sent)
                flush(campaign.git, self._flushed)
                self._flushed = campaign.git.head()
                self.accepted.set()
                return Answer(HTTPStatus.OK, verdict.lines)
            if verdict.waits and keep_card(campaign, message.contents, self._log):
                elsewhere = text("admit.card_to_organiser")
                return Answer(HTTPStatus.ACCEPTED, [line for line in verdict.lines if line != elsewhere])
            return _refusal(message, verdict)


class _Posted(Route):
    name = "host"

    def __init__(self, message: Message) -> None:
        self._message = message

    def collect(self, campaign: Campaign, now: datetime) -> Iterator[Message]:
        yield self._message

    def answer(self, verdicts: Sequence[Verdict], say: Narrator) -> list[Problem]:
        """The response carries the verdict."""
        return []


def _read(body: bytes) -> Contents:
    """One line and no more, so that it counts against one sender."""
    words, contents = words_in(body), Contents()
    contents.warn_of_secrets(words, is_public=False)
    match list(islice(find_lines(words), 2)):
        case [found]:
            contents.add_line(found)
        case [_, _]:
            contents.faults.append(text("live.one_line"))
    return contents


def _refusal(message: Message, verdict: Verdict) -> Answer:
    is_parcel = message.contents.envelopes or message.contents.cards or message.contents.signed
    return Answer(HTTPStatus.UNPROCESSABLE_ENTITY if is_parcel else HTTPStatus.BAD_REQUEST, verdict.lines)


def _too_many(wait: int) -> Answer:
    return Answer(HTTPStatus.TOO_MANY_REQUESTS, [text("live.too_many", seconds=wait)], wait)
