"""Pacts between players: kept, ended or broken."""

from dataclasses import dataclass

from sss_pages.api import Known, Line, Text, Thread, text

from .deeds import Deed, Watch, note

# For this many rounds after a pact, a blow is one against a recent friend.
_RECENT = 3


@dataclass(eq=False, kw_only=True)
class Oath(Thread):
    kind = "oath"
    side: str
    foe: str
    # False for one of which nobody heard until it was broken.
    was_known: bool = True
    end: Text | None = None

    def summary(self) -> list[Text]:
        began = text("thread.oath.began", side=self.side, foe=self.foe, round=self.began)
        return [*([began] if self.was_known else []), *([self.end] if self.end else [])]


class Oaths(Watch):
    def __init__(self) -> None:
        self.open: dict[frozenset[str], Oath] = {}
        self.last: dict[frozenset[str], Oath] = {}
        self.ended: dict[frozenset[str], int] = {}

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "out":
            for pair in [pair for pair in self.open if deed.side in pair]:
                self._end(pair, line, text("thread.end.fallen", side=deed.side, round=line.round))
        elif not deed.is_between_players:
            return
        elif deed.act == "swear":
            line.home = self._oath(deed, line, known)
        elif deed.act == "betray" and self._is_just_broken(deed, line):
            line.home = self.last[deed.pair]
            line.home.add(line)
        elif deed.act == "betray":
            oath = self._oath(deed, line, known)
            oath.name = text("thread.oath.broken_name", side=deed.side, sworn=oath.was_known)
            line.home = oath
            if oath.began < line.round:
                line.asides.append(note("oath_lasted", lasted=line.round - oath.began, round=oath.began))
            self._end(
                deed.pair,
                line,
                text(
                    "thread.oath.broken", side=deed.side, foe=deed.foe, round=line.round, sworn=oath.was_known
                ),
            )
        elif deed.act == "part" and deed.pair in self.open:
            line.home = oath = self.open[deed.pair]
            if oath.began < line.round:
                line.asides.append(note("oath_lasted", lasted=line.round - oath.began, round=oath.began))
            self._end(deed.pair, line, text("thread.oath.ended", round=line.round))
        elif deed.act in ("attack", "raid") and not line.routine:
            round = self.ended.pop(deed.pair, None)
            if round is not None and 0 < line.round - round <= _RECENT and deed.pair not in self.open:
                line.asides.append(note("old_friends", side=deed.side, foe=deed.foe, round=round))

    def _is_just_broken(self, deed: Deed, line: Line) -> bool:
        """A game's own event and its treaty's may tell of one breach."""
        return (
            deed.pair not in self.open and deed.pair in self.last and self.last[deed.pair].ended == line.round
        )

    def _oath(self, deed: Deed, line: Line, known: Known) -> Oath:
        if deed.pair not in self.open:
            name, players = text("thread.oath.name", side=deed.side, foe=deed.foe), [deed.side, deed.foe]
            self.open[deed.pair] = known.open(
                Oath(name, players, line.round, side=deed.side, foe=deed.foe, was_known=deed.act == "swear")
            )
        self.open[deed.pair].add(line)
        return self.open[deed.pair]

    def _end(self, pair: frozenset[str], line: Line, how: Text) -> None:
        oath = self.last[pair] = self.open.pop(pair)
        oath.add(line)
        oath.ended, oath.end, self.ended[pair] = line.round, how, line.round


def treaty_deeds(line: Line) -> list[Deed] | None:
    """For the events of the treaties that games share; None for any other."""
    data = line.event["data"]
    parties = data.get("parties", ())
    pairs = [(one, other) for index, one in enumerate(parties) for other in parties[index + 1 :]]
    breakers = [data["breaker"]] if line.kind == "treaty_broken" else data.get("breakers") or ()
    if line.kind in ("treaty_broken", "treaty_published") and breakers:
        wronged = data.get("wronged") or parties
        broken = [Deed("betray", one, other) for one in breakers for other in wronged if one != other]
        return [*broken, *(Deed("part", *pair) for pair in pairs)]
    if line.kind == "treaty_sworn":
        return [Deed("swear", *pair) for pair in pairs]
    if line.kind == "treaty_expired":
        return [Deed("part", *pair) for pair in pairs]
    return None
