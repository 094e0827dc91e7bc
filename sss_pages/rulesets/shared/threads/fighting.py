"""Wars, feuds of raids, and troubles with those who are no player. Every battle belongs to one of them."""

from collections import Counter
from dataclasses import dataclass, field

from sss_pages.api import Cell, Known, Line, Text, Thread, text

from .deeds import Deed, Watch, is_worth_counting, note, players_of, remark

# A blow answers one that was suffered this many rounds ago, at most.
_GRUDGE = 5
_STREAK = 3
_ENOUGH_TO_COMPARE = 5


@dataclass(eq=False, kw_only=True)
class Fighting(Thread):
    # Whoever struck first, and whom; one may be "".
    side: str
    foe: str
    place: str
    strangers: str = ""
    latest: int = 0
    battles: int = 0
    raids: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    dead: Counter[str] = field(default_factory=Counter)
    # Place -> (who took it last, from whom it was first taken).
    taken: dict[str, tuple[str, str]] = field(default_factory=dict)
    # The key of the sentence that says how it ended, and its values.
    end: Text | None = None

    def count(self, deed: Deed, line: Line) -> None:
        self.add(line)
        line.home, self.latest = self, line.round
        self.battles += deed.fought
        self.raids += deed.act == "raid"
        self.dead.update(deed.dead)
        if deed.fought and deed.won is not None:
            self.wins[deed.side if deed.won else deed.foe] += 1
        if deed.act == "take":
            self.taken[deed.place] = deed.side, self.taken.get(deed.place, ("", deed.foe))[1]

    def gains(self, side: str) -> list[str]:
        return [place for place, (taker, first) in self.taken.items() if taker == side != first]

    def close(self, round: int, how: str, **args: object) -> None:
        self.ended, self.end = round, text(f"thread.end.{how}", round=round, **args)

    def summary(self) -> list[Text]:
        facts = {"side": self.side, "foe": self.foe, "place": self.place, "strangers": self.strangers}
        sentences = [
            text(f"thread.{self.kind}.began", **facts, round=self.began, raids=self.raids * (self.raids > 1))
        ]
        if self.battles:
            cost = {"battles": self.battles, "dead": self.dead.total(), "one": self.battles == 1}
            sentences.append(text("thread.cost", **cost))
        for side in (self.side, self.foe):
            if side and (places := self.gains(side)):
                sentences.append(text("thread.gains", side=side, places=places))
        return [*sentences, self.end] if self.end else sentences

    def toll(self) -> list[tuple[Text, Cell]]:
        rows: list[tuple[Text, Cell]] = [
            (text("toll.battles"), self.battles),
            (text("toll.raids"), self.raids),
        ]
        for key, counts in (("wins", self.wins), ("dead", self.dead)):
            for side, count in counts.items():
                who = text("toll.side", id=side) if side else text("toll.strangers", id=self.strangers)
                rows.append((text(f"toll.{key}", who=who), count))
        return [row for row in rows if row[1]]


@dataclass(eq=False, kw_only=True)
class War(Fighting):
    kind = "war"
    # Who won the last battles, and how many of them running.
    streak: tuple[str, int] = ("", 0)


@dataclass(eq=False, kw_only=True)
class Feud(Fighting):
    kind = "feud"


@dataclass(eq=False, kw_only=True)
class Frontier(Fighting):
    """Against those who are no player."""

    kind = "frontier"


class Quarrels(Watch):
    """`patience` is the quiet rounds after which a war is over. A feud may sleep twice as long."""

    def __init__(self, patience: int, besieged: dict[str, frozenset[str]] | None = None) -> None:
        self.patience = patience
        # Place -> the two sides of its siege, which keep their war alive.
        self.besieged = {} if besieged is None else besieged
        self.open: dict[frozenset[str] | tuple[str, str], Fighting] = {}
        self.last: dict[frozenset[str], Fighting] = {}
        self.out: set[str] = set()
        self.wars: Counter[frozenset[str] | str] = Counter()
        # (who suffered, from whom) -> (round, place, act) of the last blow that is not yet answered.
        self.grudges: dict[tuple[str, str], tuple[int, str, str]] = {}
        # Of earlier rounds; and (dead, line) for each battle of this one.
        self.battles = self.most_dead = 0
        self.fought: list[tuple[int, Line]] = []

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "out":
            self.out.add(deed.side)
            for key, thread in list(self.open.items()):
                if deed.side in (thread.side, thread.foe):
                    self._close(key, line, "fallen", side=deed.side)
        elif deed.act == "swear":
            if deed.peace and deed.pair in self.open:
                if isinstance(self.open[deed.pair], War):
                    line.asides.append(note("peace", story=self.open[deed.pair].id))
                self._close(deed.pair, line, "peace")
        elif deed.act not in ("part", "betray", "follow"):
            if deed.is_between_players:
                self._between_players(deed, line, known)
            elif deed.strangers and not (deed.side and deed.foe):
                self._with_strangers(deed, line, known)
            if deed.fought:
                self._break_other_streaks(deed, line)
                self.fought.append((sum(deed.dead.values()), line))

    def _close(self, key: frozenset[str] | tuple[str, str], line: Line, how: str, **args: object) -> None:
        thread = self.open.pop(key)
        thread.close(line.round, how, **args)
        if not isinstance(thread, Frontier):
            thread.add(line)
            if isinstance(thread, War) and (line.home is None or thread.latest >= line.round):
                line.home = line.home if how == "peace" and line.home else thread

    def _between_players(self, deed: Deed, line: Line, known: Known) -> None:
        thread, is_raid = self.open.get(deed.pair), deed.act in ("raid", "foray")
        if deed.pair & self.out:  # What the fallen leave behind starts no war.
            if deed.pair in self.last and self.last[deed.pair].ended == line.round:
                self.last[deed.pair].count(deed, line)
            return
        if thread is None or (isinstance(thread, Feud) and not is_raid):
            thread = self._begin(deed, line, known, thread, is_raid)
            self.open[deed.pair] = self.last[deed.pair] = thread
        thread.count(deed, line)
        if isinstance(thread, Feud) and thread.raids > 1:
            thread.name = text("thread.feud.name", side=thread.side, foe=thread.foe)
        if deed.act in ("attack", "raid", "take") and not line.routine:
            self._answer(deed, line, known)
        if isinstance(thread, War) and deed.fought and deed.won is not None and not is_raid:
            self._follow_fortune(thread, deed, line)

    def _begin(self, deed: Deed, line: Line, known: Known, feud: Fighting | None, is_raid: bool) -> Fighting:
        sides = {"side": deed.side, "foe": deed.foe, "place": deed.place}
        players = players_of([deed.side, deed.foe], known)
        if is_raid:
            name = text("thread.feud.first", side=deed.side, foe=deed.foe, place=deed.place)
            return known.open(Feud(name, players, line.round, side=deed.side, foe=deed.foe, place=deed.place))
        self.wars.update([deed.pair, deed.place])
        nth, nth_here = self.wars[deed.pair], self.wars[deed.place]
        name = text(
            "thread.war.name" if deed.place else "thread.war.at_sea",
            **sides,
            nth=nth * (nth > 1),
            nth_here=nth_here * (nth_here > 1),
        )
        war = known.open(War(name, players, line.round, side=deed.side, foe=deed.foe, place=deed.place))
        if feud:
            for earlier in feud.lines:  # What led to it this very round is told with it.
                if earlier.round == line.round:
                    earlier.home = war
            feud.add(line)
            feud.close(line.round, "war")
            line.asides.append(note("feud_to_war", side=deed.side, foe=deed.foe))
        elif nth > 1:
            line.asides.append(note("war_again", side=deed.side, foe=deed.foe, n=nth))
        return war

    def _with_strangers(self, deed: Deed, line: Line, known: Known) -> None:
        """Those who come unbidden have one story; those who are sought out have one with each seeker."""
        key = deed.side, deed.strangers
        if key not in self.open:
            name = text(
                f"thread.frontier.{'sought' if deed.side else 'came'}.{deed.strangers}", side=deed.side
            )
            self.open[key] = known.open(
                Frontier(
                    name, [], line.round, side=deed.side, foe="", place=deed.place, strangers=deed.strangers
                )
            )
        thread = self.open[key]
        thread.count(deed, line)
        thread.players += [
            one for one in players_of([deed.side, deed.foe], known) if one not in thread.players
        ]

    def _answer(self, deed: Deed, line: Line, known: Known) -> None:
        is_defence = known.owners.get(deed.place) == deed.side
        round, place, act = self.grudges.get((deed.side, deed.foe), (line.round, "", ""))
        if 0 < line.round - round <= _GRUDGE and place != deed.place and not is_defence:
            del self.grudges[deed.side, deed.foe]
            facts = {"side": deed.side, "foe": deed.foe, "place": place, "round": round}
            line.asides.append(note("revenge", **facts, raid=act == "raid"))
        elif deed.act == "take" and place == deed.place:
            self.grudges.pop((deed.side, deed.foe), None)
        if deed.place and (deed.act == "take" or (deed.act == "raid" and deed.won)):
            self.grudges[deed.foe, deed.side] = line.round, deed.place, deed.act

    def _follow_fortune(self, war: War, deed: Deed, line: Line) -> None:
        winner, loser = (deed.side, deed.foe) if deed.won else (deed.foe, deed.side)
        last, run = war.streak
        war.streak = winner, run + 1 if last == winner else 1
        if last == winner and run + 1 >= _STREAK and is_worth_counting(run + 1):
            line.asides.append(note("streak", side=winner, foe=loser, n=run + 1))
        elif last != winner and run > 1:
            line.asides.append(note("turned", side=winner, foe=loser, n=run))

    def _break_other_streaks(self, deed: Deed, line: Line) -> None:
        """A battle of three armies or more belongs to one war, but interrupts the others between them."""
        armies = {item for domain, item in line.about if domain == "player"}
        for key, war in self.open.items() if len(armies) > 2 else ():
            if isinstance(war, War) and key != deed.pair and {war.side, war.foe} <= armies:
                war.streak = "", 0

    def _mark_the_bloodiest(self) -> None:
        dead, line = max(self.fought, key=lambda battle: battle[0], default=(0, None))
        is_alone = [battle[0] for battle in self.fought].count(dead) == 1
        if line and is_alone and self.battles >= _ENOUGH_TO_COMPARE and dead > self.most_dead:
            line.asides.append(note("bloodiest", dead=dead))
        self.battles += len(self.fought)
        self.most_dead, self.fought = max(self.most_dead, dead), []

    def close_round(self, known: Known) -> list[Line]:
        self._mark_the_bloodiest()
        lines = []
        for key, thread in list(self.open.items()):
            patience = self.patience * (1 if isinstance(thread, War) else 2)
            if key in self.besieged.values():
                thread.latest = known.round
            if known.round - thread.latest >= patience and not isinstance(thread, Frontier):
                del self.open[key]
                thread.close(thread.latest, "faded" if thread.latest > thread.began else "once")
                if isinstance(thread, War) and thread.latest > thread.began:
                    line = remark("war_faded", 15, thread.players, known, story=thread.id, n=patience)
                    line.routine, line.clause = True, text("sum.war_faded", stories=[thread.id])
                    thread.add(line)
                    lines.append(line)
        return lines
