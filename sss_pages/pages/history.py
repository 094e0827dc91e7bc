"""The public record, gathered by round."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import TypeVar, cast

from ..kernel.events import Event
from ..kernel.text import Names, plain_name
from ..kernel.threads import Storyteller
from ..kernel.treaties import Bond
from ..kernel.views import Board, Person, Sheet, Standing
from ..record.entries import Entry, SeatRecord
from ..record.private import Secrets
from ..record.timeline import Timeline, plays_a_step, replaced_by, voided_by
from ..story.weaving import RoundRecord

_BULK = ("view", "events", "rolls", "config", "command", "files")
_T = TypeVar("_T")


@dataclass(slots=True)
class Round:
    number: int
    # As the round left them.
    board: Board
    standings: list[Standing]
    time: str
    # Entry number -> its events in this round.
    parts: dict[int, list[Event]] = field(default_factory=dict)
    # The numbers of the entries whose orders were for this round.
    steps: list[int] = field(default_factory=list)
    # False while all that has happened is the round's announcement, or an amendment before it.
    played: bool = False
    replayed: bool = False
    # The open treaties that it left in force.
    bonds: list[Bond] = field(default_factory=list)
    # The events of each attempt at it that the master took back.
    void: list[list[Event]] = field(default_factory=list)
    # Those that appeared or changed in it, as it left them.
    people: dict[str, Person] = field(default_factory=dict)
    names: Names = field(default_factory=dict)

    @property
    def events(self) -> list[Event]:
        return [event for events in self.parts.values() for event in events]

    def record(self, whole: bool, secrets: Sequence[Event] = ()) -> RoundRecord:
        owners = {place["id"]: place.get("owner", "") for place in self.board["places"]}
        facts = self.number, self.events, self.standings, owners, self.board["domain"]
        return RoundRecord(*facts, whole, self.people, self.names, secrets)


@dataclass(slots=True)
class History:
    """Holds the last that was seen of every name, person and sheet, since a view may drop old ones."""

    latest: Entry | None = None
    # Every entry, without its bulk.
    headings: list[Entry] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    # In the order in which they were taken.
    seats: dict[str, SeatRecord] = field(default_factory=dict)
    names: Names = field(default_factory=dict)
    people: dict[str, Person] = field(default_factory=dict)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    # Place -> the last board that had it, since an amendment may change the map.
    places: dict[str, Board] = field(default_factory=dict)
    # The first entry and every amendment, which are all that change keys.
    amendments: list[Entry] = field(default_factory=list)

    @property
    def current(self) -> Entry:
        """The latest entry of a campaign that has started."""
        assert self.latest is not None
        return self.latest

    @property
    def last_played(self) -> Round:
        return next((played for played in reversed(self.rounds) if played.played), self.rounds[0])

    @property
    def timeline(self) -> Timeline:
        """Of the headings."""
        return Timeline(self.headings.__getitem__, len(self.headings))

    def round(self, number: int) -> Round:
        """A campaign that moved in does not begin at round 0."""
        return self.rounds[number - self.rounds[0].number]

    @property
    def has_treaties(self) -> bool:
        kinds = ("treaty_sworn", "treaty_published")
        return any(one.bonds or any(event["kind"] in kinds for event in one.events) for one in self.rounds)

    def fallen(self) -> dict[str, int]:
        """The houses that are out of the game, each with the round in which it went out."""
        since: dict[str, int] = {}
        for played in self.rounds:
            out = [standing["player"] for standing in played.standings if standing.get("out")]
            since = {player: since.get(player, played.number) for player in out}
        return since

    def is_only_extended_by(self, entries: Sequence[Entry]) -> bool:
        """Whether these next entries leave every round so far as it is."""
        step = self.latest["next"] if self.latest else None
        return all(
            step
            and entry["kind"] == "step"
            and min(step["round"], entry["round"], *(event["round"] for event in entry["events"]))
            > self.rounds[-1].number
            for entry in entries
        )

    def records(self, secrets: Mapping[int, Secrets], start: int = 0) -> Iterator[RoundRecord]:
        """The rounds as the chronicle hears them, but for the first `start`. `secrets` are by entry."""
        step = self.latest["next"] if self.latest else None
        for played in self.rounds[start:]:
            hidden = [
                event for number in played.parts if number in secrets for event in secrets[number]["events"]
            ]
            whole = step is None or step["round"] > played.number
            yield played.record(whole, [event for event in hidden if event["round"] == played.number])


def gather(
    entries: Iterable[Entry], teller: Storyteller | None = None, into: History | None = None
) -> History:
    """`into` is a history that the entries only extend."""
    history = into or History()
    rounds = {played.number: played for played in history.rounds}
    # Entry number -> the people and sheets that first appeared in it, which go if it is replaced.
    newcomers: dict[int, tuple[set[str], set[str]]] = {}
    for entry in entries:
        view = entry["view"]
        if history.latest:
            _share_unchanged(view["board"], history.latest["view"]["board"])
        if (replaced := replaced_by(entry)) is not None:
            _supersede(history, rounds, replaced, newcomers)
        if voided := voided_by(entry):
            _take_back(history, rounds, voided, entry, newcomers)
        people = {person["id"]: person for person in view["people"]}
        sheets = {sheet["id"]: sheet for sheet in view["sheets"]}
        newcomers[entry["number"]] = (people.keys() - history.people, sheets.keys() - history.sheets)
        _file_under_rounds(entry, rounds, teller)
        _note_changes(entry, history, rounds[entry["round"]])
        history.people.update(people)
        history.sheets.update(sheets)
        history.seats.update(sorted(entry["seats"].items()))
        for domain, names in view["names"].items():
            history.names.setdefault(domain, {}).update(names)
        history.places.update((place["id"], view["board"]) for place in view["board"]["places"])
        history.latest = entry
        history.amendments += [entry] if entry["kind"] != "step" else []
        history.headings.append(cast(Entry, {key: value for key, value in entry.items() if key not in _BULK}))
    history.rounds = _unbroken(rounds)
    return history


def _share_unchanged(board: Board, last: Board) -> None:
    """Every round's board is kept, and most of it is as it was the round before."""
    board["places"] = _shared(board["places"], last["places"], itemgetter("id"))
    board["links"] = _shared(board["links"], last["links"], itemgetter("a", "b", "kind"))
    board["marks"] = _shared(board["marks"], last["marks"], itemgetter("place", "icon"))


def _shared(items: list[_T], earlier: list[_T], key: Callable[[_T], Hashable]) -> list[_T]:
    if items == earlier:
        return earlier
    known = {key(item): item for item in earlier}
    return [twin if (twin := known.get(key(item))) is not None and twin == item else item for item in items]


def _note_changes(entry: Entry, history: History, played: Round) -> None:
    view = entry["view"]
    played.people.update((one["id"], one) for one in view["people"] if history.people.get(one["id"]) != one)
    for player, seat in entry["seats"].items():
        is_renamed = player not in history.seats or history.seats[player]["name"] != seat["name"]
        if is_renamed and player not in view["names"].get("player", ()):
            played.names.setdefault("player", {})[player] = plain_name(seat["name"])
    for who, name in view["names"].get("person", {}).items():
        if person := played.people.get(who) or history.people.get(who):
            name.setdefault("gender", person["gender"])
    for domain, names in view["names"].items():
        known = history.names.get(domain, {})
        played.names.setdefault(domain, {}).update(
            pair for pair in names.items() if known.get(pair[0]) != pair[1]
        )


def _unbroken(rounds: dict[int, Round]) -> list[Round]:
    """One step may play through several rounds, and say nothing of some."""
    last_played = max((number for number in rounds if rounds[number].played), default=0)
    unbroken: list[Round] = []
    for number in range(min(rounds, default=0), max(rounds, default=-1) + 1):
        if number not in rounds:
            rounds[number] = Round(number, unbroken[-1].board, unbroken[-1].standings, unbroken[-1].time)
            rounds[number].bonds = unbroken[-1].bonds
        rounds[number].played = number <= last_played
        unbroken.append(rounds[number])
    return unbroken


def _file_under_rounds(entry: Entry, rounds: dict[int, Round], teller: Storyteller | None) -> None:
    own = entry["round"]
    for number in sorted({own, *(event["round"] for event in entry["events"])}):
        later = [event for event in entry["events"] if event["round"] > number]
        view = teller.rewind(entry["view"], later) if teller and later else entry["view"]
        board, standings = view["board"], view["standings"]
        current = rounds.setdefault(number, Round(number, board, standings, entry["time"]))
        current.board, current.standings, current.time = board, standings, entry["time"]
        current.bonds = entry["view"].get("bonds", [])
        current.parts[entry["number"]] = [event for event in entry["events"] if event["round"] == number]
        if number == own and (entry["kind"] == "start" or plays_a_step(entry) or entry["ending"]):
            current.played = True
            current.steps.append(entry["number"])


def _supersede(
    history: History, rounds: dict[int, Round], number: int, newcomers: dict[int, tuple[set[str], set[str]]]
) -> None:
    people, sheets = newcomers.pop(number, ((), ()))
    for person in people:
        history.people.pop(person, None)
    for sheet in sheets:
        history.sheets.pop(sheet, None)
    for earlier in list(rounds.values()):
        if earlier.parts.pop(number, None) is not None:
            earlier.replayed = earlier.played
            earlier.steps = [step for step in earlier.steps if step != number]
            if not earlier.parts and not earlier.played:
                del rounds[earlier.number]


def _take_back(
    history: History,
    rounds: dict[int, Round],
    numbers: list[int],
    reopening: Entry,
    newcomers: dict[int, tuple[set[str], set[str]]],
) -> None:
    own, view = rounds[reopening["round"]], reopening["view"]
    own.void.append([event for n in numbers for each in rounds.values() for event in each.parts.get(n, ())])
    replayed = {each.number: each.replayed for each in rounds.values()}
    for number in numbers:
        _supersede(history, rounds, number, newcomers)
    rounds[own.number] = own
    for each in rounds.values():
        each.replayed = replayed[each.number]
        if each.number >= own.number:
            each.board, each.standings, each.played = view["board"], view["standings"], bool(each.steps)
