"""One pass over the rounds, in no language: it finds the threads, and plans each round's telling."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..kernel.event_fields import ids_in
from ..kernel.events import Event, EventStyle
from ..kernel.ruleset import AnyRuleset
from ..kernel.text import Names, Text
from ..kernel.threads import Known, Line, Thing, Thread
from ..kernel.views import Person, Standing
from ..play.game import HOST_STYLES
from .outline import Outline, outline

UNSTYLED = EventStyle("")
# These are shown as they were written.
_QUOTED = ("speech", "master_post")


@dataclass(slots=True)
class RoundRecord:
    """What the public record says of one round."""

    number: int
    events: Sequence[Event]
    # As the round left them. Every place is listed, with "" for no owner.
    standings: Sequence[Standing]
    owners: Mapping[str, str]
    # The domain that names the places.
    domain: str
    # False while more may be added to it.
    whole: bool
    # Those that appeared or changed in it.
    people: Mapping[str, Person] = field(default_factory=dict)
    names: Names = field(default_factory=dict)
    # Its hidden events, once the campaign is revealed.
    secrets: Sequence[Event] = ()


class Weave:
    """Give it the rounds in order. What it makes of one never depends on a later one."""

    def __init__(self, ruleset: AnyRuleset, *, memory: bool = True) -> None:
        self.ruleset = ruleset
        self.teller = ruleset.storyteller() if memory else None
        # The end of the campaign opens its round; the host's other notes close one.
        self.styles = {"ended": HOST_STYLES["ended"], **ruleset.event_styles, **HOST_STYLES}
        self.known = Known()
        self.outlines: list[Outline] = []
        self._lives: dict[str, Thread] = {}
        # By thread: (round, what was really going on).
        self.revealed: dict[str, list[tuple[int, Text]]] = {}

    @property
    def threads(self) -> list[Thread]:
        return self.known.threads

    def catch_up(self, last_played: int) -> list[Text]:
        """The campaign so far, for a newcomer."""
        return self.teller.catch_up(replace(self.known, round=last_played)) if self.teller else []

    def life_of(self, person: str) -> Thread | None:
        return self._lives.get(person)

    def add(self, record: RoundRecord) -> Outline:
        known, teller = self.known, self.teller
        known.round, opened = record.number, len(known.threads)
        known.people.update(record.people)
        if not self.outlines:
            known.first_round = record.number
            known.standings, known.owners = record.standings, record.owners
        lines = [self.line_of(event, record) for event in record.events if event["kind"] not in _QUOTED]
        if teller:
            teller.hear(lines, known)
        known.standings, known.owners = record.standings, record.owners
        if teller and record.whole:
            lines += teller.close_round(known)
        plan = outline(record.number, lines, self.styles, woven=teller is not None)
        plan.names, plan.whole = record.names, record.whole
        if teller:
            plan.footnote = teller.footnote(lines, known)
            if any(line.kind == "ended" for line in lines):
                plan.epilogue = teller.epilogue(known)
            for secret in record.secrets:
                if found := teller.reveal(secret, known):
                    for thread in found[1]:
                        self.revealed.setdefault(thread.id, []).append((record.number, found[0]))
        for thread in known.threads[opened:]:
            self._lives.setdefault(thread.person, thread)
        self.outlines.append(plan)
        return plan

    def line_of(self, event: Event, record: RoundRecord) -> Line:
        style = self.styles.get(event["kind"], UNSTYLED)
        if style.fields is None:
            about = set(self._guessed(event["data"], record))
        else:
            about = set(ids_in(event, style.fields))
        return Line(
            event, dict(event["data"]), style.weight, about, place=_place(event, style, about, record)
        )

    def _guessed(self, data: Any, record: RoundRecord) -> Iterator[Thing]:
        """In a kind that declares no fields, whatever is the id of a player, a person or a place."""
        if isinstance(data, dict | list | tuple):
            for value in data.values() if isinstance(data, dict) else data:
                yield from self._guessed(value, record)
        elif isinstance(data, str):
            if any(row["player"] == data for row in record.standings):
                yield "player", data
            elif data in self.known.people:
                yield "person", data
            elif data in record.owners:
                yield record.domain, data


def _place(event: Event, style: EventStyle, about: set[Thing], record: RoundRecord) -> str:
    if style.arrow:
        kind, origin, target = style.arrow
        return str(event["data"].get(origin if kind == "retreat" else target) or "")
    return min((item for domain, item in about if domain == record.domain), default="")
