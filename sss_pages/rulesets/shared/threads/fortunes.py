"""Rises, falls and the race for victory."""

from collections import Counter
from dataclasses import dataclass, field

from sss_pages.api import Known, Line, Text, Thread, text

from .deeds import Deed, Watch, is_worth_counting, leading_sides, members, note, remark


@dataclass(eq=False, kw_only=True)
class Run(Thread):
    """Places gained with none lost, or lost with none gained."""

    side: str
    places: list[str] = field(default_factory=list)
    out: bool = False

    def summary(self) -> list[Text]:
        facts: dict[str, object] = {
            "side": self.side,
            "places": list(dict.fromkeys(self.places)),
            "round": self.began,
        }
        facts["one"] = len(self.places) == 1
        sentences = [text(f"thread.{self.kind}.began", **facts)] if self.places else []
        if self.ended is not None:
            key = "thread.fall.out" if self.out else f"thread.{self.kind}.ended"
            sentences.append(
                text(
                    key,
                    side=self.side,
                    round=self.ended,
                    sudden=bool(self.places) and self.ended == self.began,
                )
            )
        return sentences


class Rise(Run):
    kind = "rise"


class Fall(Run):
    kind = "fall"


@dataclass(slots=True)
class _Streak:
    kind: type[Run]
    deeds: list[tuple[str, Line]] = field(default_factory=list)
    thread: Run | None = None


class Fortunes(Watch):
    """`length` is how many places running make a rise or a fall."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.counts: Counter[tuple[str, type[Run]]] = Counter()
        self.streaks: dict[str, _Streak] = {}

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "take" and (deed.foe or deed.strangers):
            for side, kind in ((deed.side, Rise), (deed.foe, Fall)):
                if side and not (self.streaks.get(side) and (old := self.streaks[side].thread) and old.out):
                    streak = self._streak(side, kind, line)
                    streak.deeds.append((deed.place, line))
                    if len(streak.deeds) >= self.length:
                        self._thread(side, streak, line, known)
            count = len(self.streaks[deed.side].deeds) if deed.side in self.streaks else 0
            if count > 2 and deed.foe and is_worth_counting(count):
                line.asides.append(note("rising", side=deed.side, n=count))
        elif deed.act == "out":
            fall = self._thread(deed.side, self._streak(deed.side, Fall, line), line, known)
            fall.add(line)
            fall.ended, fall.out = line.round, True
            fall.name = text("thread.fall.name", side=deed.side, out=True)
            if line.home is None or not any(other.round == line.round for other in line.home.lines[:-1]):
                line.home = fall

    def _streak(self, side: str, kind: type[Run], line: Line) -> _Streak:
        streak = self.streaks.get(side)
        if streak is None or streak.kind is not kind:
            if streak and streak.thread:
                streak.thread.add(line)
                streak.thread.ended = line.round
            streak = self.streaks[side] = _Streak(kind)
        return streak

    def _thread(self, side: str, streak: _Streak, line: Line, known: Known) -> Run:
        if streak.thread is None:
            self.counts[side, streak.kind] += 1
            nth = self.counts[side, streak.kind]
            name = text(f"thread.{streak.kind.kind}.name", side=side, out=False, nth=nth * (nth > 1))
            began = streak.deeds[0][1].round if streak.deeds else line.round
            streak.thread = known.open(streak.kind(name, members(side, known), began, side=side))
        for place, earlier in streak.deeds[len(streak.thread.places) :]:
            streak.thread.places.append(place)
            streak.thread.add(earlier)
        return streak.thread


@dataclass(eq=False, kw_only=True)
class Race(Thread):
    kind = "race"
    # (round, side), each time that another side came to lead alone.
    leads: list[tuple[int, str]] = field(default_factory=list)
    verdict: Text | None = None

    def summary(self) -> list[Text]:
        sentences = [text("thread.race.first", round=round, side=side) for round, side in self.leads[:1]]
        if changes := self.leads[1:]:
            round, side = changes[-1]
            sentences.append(
                text("thread.race.changes", n=len(changes), one=not changes[1:], round=round, side=side)
            )
        return [*sentences, self.verdict] if self.verdict else sentences


class Racing(Watch):
    def __init__(self) -> None:
        self.race: Race | None = None
        self.ending: Line | None = None
        # Player -> how far from victory the last round left them.
        self.gaps: dict[str, int] = {}
        self.were_near: set[str] = set()

    def finish(self, line: Line, known: Known) -> None:
        race, self.ending = self._race(known), line
        race.add(line)
        race.ended, race.verdict = line.round, line.args["how"]

    def _race(self, known: Known) -> Race:
        players = [row["player"] for row in known.standings]
        self.race = self.race or known.open(Race(text("thread.race.name"), players, known.round))
        return self.race

    def close_round(self, known: Known) -> list[Line]:
        is_over = self.ending is not None
        if self.ending:
            standing = (row for row in known.standings if not row.get("out"))
            sides = (
                row.get("team", row["player"])
                for row in standing
                if row["player"] in self.ending.args["winners"]
            )
            self.ending.args["sides"] = list(dict.fromkeys(sides))
        lines = [*self._lead(known, is_over), *([] if is_over else self._nearness(known))]
        for line in lines:
            line.home = self._race(known)
            line.home.add(line)
        return lines

    def _lead(self, known: Known, is_over: bool) -> list[Line]:
        sides = leading_sides(known)
        if len(sides) != 1 or not known.round:
            return []
        leads = self._race(known).leads
        if leads and leads[-1][1] == sides[0]:
            return []
        facts = {
            "side": sides[0],
            "former": leads[-1][1] if leads else "",
            "back": any(side == sides[0] for _, side in leads),
        }
        leads.append((known.round, sides[0]))
        return (
            []
            if is_over or known.round == known.first_round
            else [remark("lead_taken", 28, members(sides[0], known), known, **facts)]
        )

    def _nearness(self, known: Known) -> list[Line]:
        lines = []
        for row in known.standings:
            player, (reached, needed) = row["player"], row.get("progress", (0, 0))
            if needed - reached == 1 < self.gaps.get(player, 0) and reached > 1:
                lines.append(
                    remark(
                        "victory_near",
                        45 if player in self.were_near else 80,
                        [player],
                        known,
                        side=player,
                        gap=1,
                    )
                )
                self.were_near.add(player)
            elif self.gaps.get(player) == 1 < needed - reached and needed > 2 and not row.get("out"):
                lines.append(remark("victory_slipped", 40, [player], known, side=player, n=needed - reached))
            self.gaps[player] = needed - reached
        return lines
