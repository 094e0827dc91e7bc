"""What a place has been through: its sieges, the raids on it, the battles for it and its changes of hands."""

from collections import Counter
from dataclasses import dataclass, field

from sss_pages.api import Cell, Known, Line, Text, Thread, text

from .deeds import Deed, Watch, is_worth_counting, note, players_of

# The battle for one place at which it becomes a story.
_CONTESTED = 3
# Rounds of a siege.
_LONG = 3


@dataclass(eq=False, kw_only=True)
class Siege(Thread):
    kind = "siege"
    side: str
    foe: str
    place: str
    battles: int = 0
    dead: int = 0
    fell: bool = False

    def summary(self) -> list[Text]:
        facts = {"side": self.side, "foe": self.foe, "place": self.place}
        sentences = [text("thread.siege.began", **facts, round=self.began)]
        if self.battles:
            sentences.append(text("thread.cost", battles=self.battles, dead=self.dead, one=self.battles == 1))
        if self.ended is not None:
            key = "thread.siege.fell" if self.fell else "thread.siege.held"
            sentences.append(text(key, **facts, lasted=self.ended - self.began))
        return sentences

    def toll(self) -> list[tuple[Text, Cell]]:
        rows = (("battles", self.battles), ("all_dead", self.dead))
        return [(text(f"toll.{key}"), count) for key, count in rows if count]


class Sieges(Watch):
    def __init__(self) -> None:
        self.open: dict[str, Siege] = {}
        self.sides: dict[str, frozenset[str]] = {}
        self.counts: Counter[tuple[str, str]] = Counter()

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "besiege":
            self._end(deed.place, line, line.round)
            self._begin(deed, line, known)
        elif deed.act == "out":
            for siege in list(self.open.values()):
                if siege.side == deed.side:
                    self._end(siege.place, line, line.round)
        elif siege_here := self.open.get(deed.place):
            siege_here.add(line)
            siege_here.battles += deed.fought
            siege_here.dead += sum(deed.dead.values())
            line.args["lasted"] = line.round - siege_here.began
            line.args["long"] = line.round - siege_here.began >= _LONG
            if deed.act in ("take", "unbesiege"):
                siege_here.fell = deed.act == "take" and deed.side == siege_here.side
                self._end(deed.place, line, line.round)

    def _begin(self, deed: Deed, line: Line, known: Known) -> None:
        self.counts.update([(deed.place, ""), (deed.place, deed.side)])
        nth, own = self.counts[deed.place, ""], self.counts[deed.place, deed.side]
        name = text("thread.siege.name", place=deed.place, nth=nth * (nth > 1))
        players = players_of([deed.side, deed.foe], known)
        siege = known.open(Siege(name, players, line.round, side=deed.side, foe=deed.foe, place=deed.place))
        siege.add(line)
        self.open[deed.place], self.sides[deed.place] = siege, deed.pair
        line.args |= {"again": nth > 1, "nth": nth}
        if nth > 1:
            line.notes.append(note("siege_again", place=deed.place, side=deed.side, n=nth, same=own == nth))

    def close_round(self, known: Known) -> list[Line]:
        """A siege also ends when its town is left with no lord, or is given to another."""
        for siege in list(self.open.values()):
            if known.owners.get(siege.place) != siege.foe:
                self._end(siege.place, None, known.round)
        return []

    def _end(self, place: str, line: Line | None, round: int) -> None:
        if siege := self.open.pop(place, None):
            if line:
                siege.add(line)
            siege.ended = round
            del self.sides[place]


class Raids(Watch):
    """Tells every raid that is not the first of its kind as a repeat."""

    def __init__(self) -> None:
        self.by_raider: Counter[tuple[str, str]] = Counter()
        self.by_place: Counter[str] = Counter()

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act != "raid":
            return
        key = deed.side, deed.place
        self.by_raider[key] += 1
        self.by_place[deed.place] += 1
        own, nth = self.by_raider[key], self.by_place[deed.place]
        line.args |= {"again": nth > 1, "nth": nth, "own": own, "returned": own > 1}
        if line.routine:
            return
        if nth > 1:
            same = own == nth and bool(deed.side)
            line.notes.append(
                note("raid_again", place=deed.place, side=deed.side, n=nth, same=same, often=nth > 2)
            )


@dataclass(eq=False, kw_only=True)
class Ground(Thread):
    """A place that is fought over again and again."""

    kind = "ground"
    place: str
    battles: int = 0
    hands: int = 0
    holder: str = ""

    def summary(self) -> list[Text]:
        facts = {"place": self.place, "battles": self.battles, "round": self.began}
        sentences = [text("thread.ground.began", **facts), text("thread.ground.hands", n=self.hands)]
        return [*sentences, text("thread.ground.holder", side=self.holder)] if self.holder else sentences

    def toll(self) -> list[tuple[Text, Cell]]:
        return [(text("toll.battles"), self.battles)]


@dataclass(slots=True)
class _Past:
    lines: list[Line] = field(default_factory=list)
    first_battle: int = 0
    players: list[str] = field(default_factory=list)
    battles: int = 0
    hands: int = 0
    holder: str = ""
    # Side -> the round in which it lost the place; and in which its last attack on it failed.
    lost: dict[str, int] = field(default_factory=dict)
    failed: dict[str, int] = field(default_factory=dict)
    thread: Ground | None = None


class Grounds(Watch):
    """With `battles`, it counts those too: a game with sieges has them to tell instead."""

    def __init__(self, *, battles: bool) -> None:
        self.counts_battles = battles
        self.places: dict[str, _Past] = {}

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        is_battle = deed.act == "attack" and deed.fought
        if not deed.place or not (is_battle or (deed.act == "take" and deed.foe)):
            return
        past = self.places.setdefault(deed.place, _Past())
        past.lines.append(line)
        past.players += [one for one in players_of([deed.side, deed.foe], known) if one not in past.players]
        if is_battle:
            self._battle(deed, line, past)
        else:
            self._change_of_hands(deed, line, past)
        if self.counts_battles and past.battles >= _CONTESTED:
            name = text("thread.ground.name", place=deed.place)
            past.thread = past.thread or known.open(Ground(name, [], past.first_battle, place=deed.place))
            thread = past.thread
            thread.players, thread.battles = list(past.players), past.battles
            thread.hands, thread.holder = past.hands, past.holder
            for earlier in past.lines[len(thread.lines) :]:
                thread.add(earlier)

    def _battle(self, deed: Deed, line: Line, past: _Past) -> None:
        past.battles += 1
        past.first_battle = past.first_battle or line.round
        if self.counts_battles and past.battles > 1:
            line.args |= {"again": True, "nth": past.battles}
            if is_worth_counting(past.battles):
                line.asides.append(note("battle_again", place=deed.place, n=past.battles))
        elif line.args.get("invasion") and deed.side:
            if deed.won and (failed := past.failed.pop(deed.side, line.round)) < line.round:
                line.asides.append(note("second_try", side=deed.side, round=failed))
            elif deed.won is False:
                if deed.side in past.failed:
                    line.asides.append(note("failed_again", side=deed.side, round=past.failed[deed.side]))
                past.failed[deed.side] = line.round

    def _change_of_hands(self, deed: Deed, line: Line, past: _Past) -> None:
        past.hands, past.holder = past.hands + 1, deed.side
        line.args["retaken"] = deed.side in past.lost
        if past.lost.get(deed.side, line.round) < line.round:
            line.asides.append(note("retaken", side=deed.side, place=deed.place, round=past.lost[deed.side]))
        elif past.hands > 1:
            line.asides.append(note("hands", place=deed.place, n=past.hands))
        past.lost[deed.foe] = line.round
