"""Pacts between players: kept, ended or broken."""

from dataclasses import dataclass, field
from itertools import combinations

from sss_pages.api import Known, Line, Text, Thread, text

from .deeds import Deed, Watch, note

# For this many rounds after a pact, a blow is one against a recent friend.
_RECENT = 3
_TOLD_ANEW = (
    "treaty_sworn",
    "treaty_broken",
    "treaty_published",
    "treaty_expired",
    "exchanged",
    "tribute_sent",
)


@dataclass(eq=False, kw_only=True)
class Oath(Thread):
    kind = "oath"
    side: str
    foe: str
    # False for one of which nobody heard until it was broken.
    was_known: bool = True
    # Those in force between the two; "" is a pact of the game's own.
    treaties: set[str] = field(default_factory=set)
    end: Text | None = None

    def summary(self) -> list[Text]:
        began = text("thread.oath.began", side=self.side, foe=self.foe, round=self.began)
        return [*([began] if self.was_known else []), *([self.end] if self.end else [])]


class Oaths(Watch):
    def __init__(self) -> None:
        self.open: dict[frozenset[str], Oath] = {}
        self.last: dict[frozenset[str], Oath] = {}
        # Those who have not fought since their pact ended.
        self.parted: set[frozenset[str]] = set()

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "out":
            for pair in [pair for pair in self.open if deed.side in pair]:
                self._end(pair, line, text("thread.end.fallen", side=deed.side, round=line.round))
        elif not deed.is_between_players:
            return
        elif deed.act == "swear":
            line.home = oath = self._oath(deed, line, known)
            oath.treaties.add(deed.treaty)
        elif deed.act == "betray":
            self._betray(deed, line, known)
        elif deed.act == "part" and deed.pair in self.open:
            self._part(deed, line)
        elif deed.act in ("attack", "raid") and not line.routine and deed.pair in self.parted:
            self.parted.remove(deed.pair)
            round = self.last[deed.pair].ended or 0
            if 0 < line.round - round <= _RECENT and deed.pair not in self.open:
                line.asides.append(note("old_friends", side=deed.side, foe=deed.foe, round=round))

    def _betray(self, deed: Deed, line: Line, known: Known) -> None:
        """A game's own event and its treaty's may tell of one breach."""
        oath = self.last.get(deed.pair)
        if deed.pair in self.open or oath is None or oath.ended != line.round:
            oath = self._oath(deed, line, known)
            if oath.began < line.round and not deed.round:
                line.asides.append(note("oath_lasted", lasted=line.round - oath.began, round=oath.began))
            self._end(deed.pair, line, None)
        line.home = oath
        oath.add(line)
        facts = {"side": deed.side, "foe": deed.foe, "sworn": oath.was_known}
        oath.name = text("thread.oath.broken_name", **facts)
        oath.end = text("thread.oath.broken", **facts, round=deed.round or line.round)

    def _part(self, deed: Deed, line: Line) -> None:
        oath = self.open[deed.pair]
        oath.add(line)
        line.home = line.home or oath
        oath.treaties = oath.treaties - {deed.treaty} if deed.treaty else set()
        if not oath.treaties:
            if oath.began < line.round and not deed.treaty:
                line.asides.append(note("oath_lasted", lasted=line.round - oath.began, round=oath.began))
            self._end(deed.pair, line, text("thread.oath.ended", round=line.round))

    def _oath(self, deed: Deed, line: Line, known: Known) -> Oath:
        if deed.pair not in self.open:
            name, players = text("thread.oath.name", side=deed.side, foe=deed.foe), [deed.side, deed.foe]
            self.open[deed.pair] = known.open(
                Oath(name, players, line.round, side=deed.side, foe=deed.foe, was_known=deed.act == "swear")
            )
        self.open[deed.pair].add(line)
        return self.open[deed.pair]

    def _end(self, pair: frozenset[str], line: Line, how: Text | None) -> None:
        oath = self.last[pair] = self.open.pop(pair)
        oath.add(line)
        oath.ended, oath.end = line.round, how
        self.parted.add(pair)


def treaty_deeds(line: Line) -> list[Deed] | None:
    """For the events of the treaties that games share; None for any other."""
    kind, data = line.kind, line.event["data"]
    if kind not in _TOLD_ANEW:
        return None
    line.retold = True
    line.args.setdefault("fallen", [])
    if kind in ("exchanged", "tribute_sent"):
        line.routine, line.clause = True, text(f"sum.{kind}", who=[data["player"]])
        return []
    treaty, pairs = data["treaty"], list(combinations(data["parties"], 2))
    if kind == "treaty_sworn":
        peace = not {"peace", "alliance"}.isdisjoint(data["terms"])
        return [Deed("swear", *pair, treaty=treaty, peace=peace) for pair in pairs]
    breakers = [data["breaker"]] if kind == "treaty_broken" else data.get("breakers") or []
    broken = [
        Deed("betray", one, other, round=data.get("broken", 0))
        for one in breakers
        for other in data.get("wronged") or data["parties"]
        if one != other
    ]
    return [
        *broken,
        *(Deed("part", *pair, treaty=treaty) for pair in pairs if broken or kind == "treaty_expired"),
    ]
