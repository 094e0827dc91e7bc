"""Judges what the routes bring, all by the same rules, and commits exactly the bytes that it checked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from ..kernel.problems import Problem, Refused
from ..kernel.text import text
from ..store.campaign import Campaign
from ..store.gaps import note_gap
from ..words.narrator import Narrator
from .cards import Registrar
from .contents import Contents
from .envelopes import Doorkeeper
from .kinds import Clerks
from .route import Gap, Message, Route, Unread, Verdict


class Judge:
    """Remembers what it has let in, so that a run's messages are judged against one another too."""

    def __init__(self, campaign: Campaign, now: datetime) -> None:
        self._doorkeeper, self._registrar = Doorkeeper(campaign), Registrar(campaign)
        self._clerks, self._now = Clerks(campaign), now

    def judge(self, message: Message) -> Verdict:
        contents = message.contents
        # A verdict outlives the run's reading, and a flood's files would not fit in memory.
        verdict = Verdict(replace(message, contents=Contents(faults=contents.faults)))
        verdict.lines += [*contents.faults, *contents.warnings]
        if contents.is_empty:
            verdict.lines.append(text("admit.no_parcel"))
        if contents.faults:
            return verdict
        self._registrar.judge(contents, verdict)
        # Newest first, so that a limit on revisions never keeps out the one that counts.
        for envelope, raw in sorted(contents.envelopes, key=lambda item: -item[0].serial):
            is_held, line = self._doorkeeper.judge(envelope, raw, message.sent, verdict.files)
            verdict.accepted |= is_held
            verdict.lines += [] if line in verdict.lines else [line]
        if contents.envelopes and verdict.files and message.sent:
            verdict.lines.append(text("admit.receipt"))
        for parcel in sorted(dict.fromkeys(contents.signed), key=lambda parcel: parcel.serial):
            self._clerks.judge(parcel, verdict, self._now)
        return verdict


@dataclass
class Admission:
    """One attempt's reading of the routes."""

    campaign: Campaign
    now: datetime
    # Why the open step must wait: orders that were on time may not have been read.
    unread: list[Problem] = field(default_factory=list)
    # Why routes were down.
    problems: list[Problem] = field(default_factory=list)
    _verdicts: dict[Route, list[Verdict]] = field(default_factory=dict)

    @property
    def verdicts(self) -> list[Verdict]:
        every = [verdict for own in self._verdicts.values() for verdict in own if not verdict.is_postponed]
        return sorted(every, key=lambda verdict: verdict.message.number)

    def admit(self, routes: Sequence[Route]) -> None:
        """Commits. Nothing is said to anyone yet."""
        self._judge = Judge(self.campaign, self.now)
        for route in routes:
            verdicts = self._verdicts[route] = []
            for item in self._collected(route):
                if isinstance(item, Gap):
                    note_gap(self.campaign, route.name, item.start, item.end, self.now)
                elif isinstance(item, Unread):
                    if item.sent <= (self.campaign.status(self.now).deadline or self.now):
                        self.unread.append(item.problem)
                elif verdict := self._take(route, item):
                    verdicts.append(verdict)
                else:
                    break

    def answer(self, narrator: Callable[[], Narrator]) -> list[Problem]:
        """Only after the push."""
        return [problem for route, own in self._verdicts.items() for problem in route.answer(own, narrator())]

    def answer_last(self, narrator: Callable[[], Narrator]) -> list[Problem]:
        return [problem for route in self._verdicts for problem in route.answer_last(narrator())]

    def _collected(self, route: Route) -> Iterator[Message | Unread | Gap]:
        try:
            yield from route.collect(self.campaign, self.now)
        except Refused as failure:
            self._note_outage(route, failure)

    def _take(self, route: Route, message: Message) -> Verdict | None:
        """None if the route has gone down."""
        verdict = self._judge.judge(message)
        if not verdict.files:
            return verdict
        try:
            checked = route.recheck(message)
        except Refused as failure:
            self._judge = Judge(self.campaign, self.now)
            self._note_outage(route, failure)
            return None
        if checked != message:
            # The judge must forget what it has just let in.
            self._judge = Judge(self.campaign, self.now)
            verdict = self._judge.judge(checked)
        if verdict.files:
            self.campaign.git.commit(verdict.files, _commit_message(route, verdict))
        return verdict

    def _note_outage(self, route: Route, failure: Refused) -> None:
        self.problems += [problem for problem in failure.problems if problem not in self.problems]
        self.unread.append(Problem("route_down", {"route": text(f"route.{route.name}")}))


def _commit_message(route: Route, verdict: Verdict) -> str:
    message = verdict.message
    sent = f"Sent: {message.sent.isoformat()}" if message.sent else ""
    evidence = "\n".join(filter(None, [f"Route: {route.name}", sent, message.evidence]))
    return "\n\n".join([f"Admit {message.label}", "\n".join(verdict.files), evidence])
