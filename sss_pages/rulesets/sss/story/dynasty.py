"""Reigns, crises of succession, and marriages between houses."""

from collections import Counter
from dataclasses import dataclass, field

from sss_pages.api import Cell, Known, Line, Text, Thread, text
from sss_pages.rulesets.shared.threads.deeds import Deed, Watch, note, remark

# Epithet -> the deeds that earn it, and how many. The first that is earned is given.
_EPITHETS = (
    ("bloody", "massacres", 1),
    ("conqueror", "taken", 3),
    ("steadfast", "withstood", 2),
    ("victorious", "won", 4),
    ("reaver", "raids", 4),
    ("builder", "built", 2),
    ("luckless", "beaten", 3),
    ("landless", "exile", 1),
    ("bold", "taken", 1),
    ("fruitful", "children", 5),
    ("open_handed", "traded", 6),
)
_DEEDS_BY_KIND = {"genocide": "massacres", "built": "built", "traded": "traded", "born": "children"}
_BRIEF, _LONG = 2, 15
# A lighter event is no part of a reign's story.
_NOTABLE = 30


@dataclass(eq=False, kw_only=True)
class Reign(Thread):
    kind = "reign"
    house: str
    predecessor: str = ""
    # Begun before the record was, so that its deeds are not all known.
    is_partial: bool = False
    deeds: Counter[str] = field(default_factory=Counter)
    taken: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    # How its lord died, if that ended it.
    cause: str = ""

    @property
    def lasted(self) -> int:
        """A founder rules from the start of a round, and an heir from the end of one."""
        return (self.ended or 0) - max(self.began, 1) + (not self.began)

    def byname(self) -> str:
        if self.ended is None:
            return ""
        earned = next((name for name, deed, least in _EPITHETS if self.deeds[deed] >= least), "")
        if earned or self.is_partial:
            return earned
        if self.lasted <= _BRIEF:
            return "brief"
        is_peaceful = not any(self.deeds[deed] for deed in ("battles", "raids", "taken"))
        return "peaceful" if is_peaceful else "old" if self.lasted >= _LONG else ""

    def epithet(self) -> Text | None:
        return text("epithet.whole", person=self.person, byname=self._byname()) if self.byname() else None

    def _byname(self) -> Text:
        return text(f"epithet.{self.byname()}", person=self.person)

    def obituary(self, *, named: bool) -> list[Text]:
        """`named` says that the sentence before it names the lord."""
        return [*self._ruled(named=named), *self._remembered()]

    def _ruled(self, *, named: bool) -> list[Text]:
        facts = {"lasted": self.lasted, "deeds": self._record(), "named": named, "partial": self.is_partial}
        return [note("ruled", person=self.person, house=self.house, **facts)] if self.lasted > 0 else []

    def _remembered(self) -> list[Text]:
        return [note("epithet", person=self.person, called=self.epithet())] if self.byname() else []

    def _record(self) -> list[Text]:
        if self.is_partial:
            return []
        facts: list[tuple[str, dict[str, object]]] = [
            ("won", {"n": self.deeds["won"]}),
            ("taken", {"places": [one for one in dict.fromkeys(self.taken) if one not in self.lost]}),
            ("both", {"places": [one for one in dict.fromkeys(self.taken) if one in self.lost]}),
            ("lost", {"places": [one for one in dict.fromkeys(self.lost) if one not in self.taken]}),
            ("withstood", {"n": self.deeds["withstood"]}),
            ("raids", {"n": self.deeds["raids"]}),
            ("children", {"n": self.deeds["children"] * (self.deeds["children"] > 1)}),
        ]
        return [text(f"feat.{key}", person=self.person, **args) for key, args in facts if all(args.values())][
            :3
        ]

    def summary(self) -> list[Text]:
        who = {"person": self.person, "house": self.house}
        sentences = [text("thread.reign.began", **who, dead=self.predecessor, round=max(self.began, 1))]
        if self.ended is None:
            record = self._record()
            return [*sentences, text("thread.reign.so_far", **who, deeds=record)] if record else sentences
        ended = text("thread.reign.ended", **who, round=self.ended, cause=self.cause)
        return [*sentences, *self._ruled(named=True), ended, *self._remembered()]

    def toll(self) -> list[tuple[Text, Cell]]:
        keys = ("won", "beaten", "taken", "withstood", "raids", "children")
        return [(text(f"toll.reign.{key}"), self.deeds[key]) for key in keys if self.deeds[key]]


class Reigns(Watch):
    def __init__(self) -> None:
        self.open: dict[str, Reign] = {}
        self.last: dict[str, Reign] = {}

    def lord(self, house: str) -> str | None:
        return self.open[house].person if house in self.open else None

    def seat_the_first(self, known: Known, founding: set[str]) -> None:
        """A campaign may begin with its lords in place, and a latecomer may be given one."""
        for row in known.standings:
            house, lord = row["player"], row.get("leader", "")
            is_alive = lord in known.people and known.people[lord].get("died", known.round) >= known.round
            if is_alive and not row.get("out") and house not in founding and self.lord(house) != lord:
                self._crown(house, lord, known.people[lord].get("crowned", known.round), "", known)

    def _crown(self, house: str, lord: str, round: int, dead: str, known: Known) -> Reign:
        name = text("thread.reign.name", person=lord, house=house)
        reign = Reign(name, [house], round, person=lord, house=house, predecessor=dead)
        reign.is_partial = 0 < known.first_round >= round
        self.open[house] = self.last[house] = known.open(reign)
        return reign

    def note_family(self, line: Line, known: Known) -> None:
        data, kind = line.event["data"], line.kind
        house = data.get("house", "")
        if kind in ("founded", "succession"):
            line.home = self.last.get(house)
            self._crown(house, data["person"], line.round, data.get("dead", ""), known).add(line)
        elif ruling := self.open.get(house):
            ruling.deeds[_DEEDS_BY_KIND.get(kind, "")] += 1
            ruling.deeds["children"] += len(data.get("children", ())) + (kind == "heir_born")
            if kind in ("born", "heir_born", "twins", "kin_died", "wedding", "built", "genocide"):
                ruling.add(line)
            elif kind == "lord_died":
                ruling.cause, line.home = data["cause"], ruling
                self._end(house, line)

    def _end(self, house: str, line: Line) -> None:
        reign = self.open.pop(house)
        reign.add(line)
        reign.ended = line.round
        line.about.add(("person", reign.person))
        line.notes += reign.obituary(named=line.kind == "lord_died")

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if line.kind == "line_ended" and deed.side in self.last:
            line.home = self.last[deed.side]
            line.home.add(line)
        for house, is_own in ((deed.side, True), (deed.foe, False)):
            if (reign := self.open.get(house)) is None:
                continue
            if line.weight >= _NOTABLE and not line.routine:
                reign.add(line)
                line.about.add(("person", reign.person))
            reign.deeds["battles"] += deed.fought
            if deed.fought and deed.won is not None and deed.act in ("attack", "unbesiege"):
                reign.deeds["won" if deed.won == is_own else "beaten"] += 1
            reign.deeds["raids"] += deed.act == "raid" and is_own
            if deed.act == "take":
                (reign.taken if is_own else reign.lost).append(deed.place)
                reign.deeds["taken"] += is_own
            elif deed.act == "unbesiege" and known.owners.get(deed.place) == house:
                reign.deeds["withstood"] += 1
            elif deed.act == "out":
                reign.deeds["exile"] += 1
                self._end(house, line)


@dataclass(eq=False, kw_only=True)
class Crisis(Thread):
    """A house that had an heir has none."""

    kind = "crisis"
    house: str
    saved: bool = False

    def summary(self) -> list[Text]:
        sentences = [text("thread.crisis.began", house=self.house, round=self.began)]
        if self.ended is not None:
            sentences.append(
                text("thread.crisis.ended", house=self.house, round=self.ended, saved=self.saved)
            )
        return sentences


class Crises(Watch):
    def __init__(self, reigns: Reigns) -> None:
        self.reigns = reigns
        self.open: dict[str, Crisis] = {}
        self.heirs: dict[str, int] = {}
        # House -> this round's births, deaths and succession.
        self.news: dict[str, list[Line]] = {}

    def note_family(self, line: Line) -> None:
        if line.kind in ("born", "heir_born", "twins", "kin_died", "lord_died", "succession"):
            house = line.event["data"]["house"]
            self.news.setdefault(house, []).append(line)
            if house in self.open:
                self.open[house].add(line)

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "out" and (crisis := self.open.pop(deed.side, None)):
            crisis.add(line)
            crisis.ended = line.round
            if line.kind == "line_ended":
                line.asides.append(note("heirless_since", round=crisis.began))

    def close_round(self, known: Known) -> list[Line]:
        lines = []
        for row in known.standings:
            house = row["player"]
            counts = [value for label, value in row.get("facts", ()) if label["key"] == "fact.heirs"]
            if not counts or not isinstance(heirs := counts[0], int):
                continue
            if not heirs and self.heirs.get(house):
                name = text("thread.crisis.name", house=house)
                crisis = self.open[house] = known.open(Crisis(name, [house], known.round, house=house))
                line = remark("heirless", 34, [house], known, house=house, lord=self.reigns.lord(house))
                for cause in (*self.news.get(house, ()), line):
                    crisis.add(cause)
                    cause.home = crisis if not cause.routine else None
                lines.append(line)
            elif heirs and (saved := self.open.pop(house, None)):
                saved.ended, saved.saved = known.round, True
                for birth in self.news.get(house, ()):
                    if birth.kind in ("heir_born", "twins") and saved.began < known.round:
                        birth.home, birth.routine, birth.clause = saved, False, None
                        birth.asides.append(note("heir_at_last", house=house, round=saved.began))
            self.heirs[house] = heirs
        self.news = {}
        return lines


@dataclass(eq=False, kw_only=True)
class Match(Thread):
    """Two houses that a wedding has joined."""

    kind = "match"
    # (groom, bride, the groom's house, the bride's)
    couples: list[tuple[str, str, str, str]] = field(default_factory=list)
    end: Text | None = None

    def summary(self) -> list[Text]:
        groom, bride, house, kin = self.couples[0]
        sentences = [
            text("thread.match.began", groom=groom, bride=bride, house=house, kin=kin, round=self.began)
        ]
        if self.couples[1:]:
            sentences.append(text("thread.match.more", n=len(self.couples) - 1))
        return [*sentences, self.end] if self.end else sentences


class Matches(Watch):
    def __init__(self, reigns: Reigns) -> None:
        self.reigns = reigns
        self.open: dict[frozenset[str], Match] = {}
        self.dead: set[str] = set()

    def note_family(self, line: Line, known: Known) -> None:
        data = line.event["data"]
        if line.kind == "wedding" and data["house"] != data["kin"]:
            houses = [data["house"], data["kin"]]
            name = text("thread.match.name", house=data["house"], kin=data["kin"])
            match = self.open.get(frozenset(houses)) or known.open(Match(name, houses, line.round))
            line.home = self.open[frozenset(houses)] = match
            match.couples.append((data["groom"], data["bride"], data["house"], data["kin"]))
            match.add(line)
            if match.couples[1:]:
                line.asides.append(note("wedding_again", n=len(match.couples)))
        elif line.kind in ("lord_died", "kin_died"):
            self.dead.add(data["person"])
            for pair, match in list(self.open.items()):
                if any(data["person"] in couple[:2] for couple in match.couples) and not self._living(match):
                    self._end(
                        pair, line, text("thread.match.widowed", person=data["person"], round=line.round)
                    )
        elif line.kind == "traded" and (kin := self.open.get(frozenset((data["house"], data["partner"])))):
            kin.add(line)

    def _living(self, match: Match) -> list[tuple[str, str, str, str]]:
        return [couple for couple in match.couples if self.dead.isdisjoint(couple[:2])]

    def hear(self, deed: Deed, line: Line, known: Known) -> None:
        if deed.act == "out":
            for pair in [pair for pair in self.open if deed.side in pair]:
                self._end(pair, line, text("thread.end.fallen", side=deed.side, round=line.round))
        elif deed.act in ("attack", "raid") and deed.pair in self.open and not line.routine:
            line.notes.append(self._kinship(deed, self._living(self.open[deed.pair]), known))
            self._end(
                deed.pair, line, text("thread.match.broken", side=deed.side, foe=deed.foe, round=line.round)
            )

    def _kinship(self, deed: Deed, couples: list[tuple[str, str, str, str]], known: Known) -> Text:
        """The closest tie between the two who rule."""
        lord, foe = self.reigns.lord(deed.side), self.reigns.lord(deed.foe)
        for groom, bride, _, _ in couples:
            for one, spouse in ((groom, bride), (bride, groom)):
                parents = [
                    known.people[spouse].get(key) for key in ("father", "mother") if spouse in known.people
                ]
                if lord and foe and one == lord and foe in parents:
                    return note("against_in_law", lord=lord, foe=foe, spouse=spouse)
                if lord and foe and one == foe and lord in parents:
                    return note("against_child_in_law", lord=lord, foe=foe, child=spouse)
        return note("against_kin", groom=couples[0][0], bride=couples[0][1])

    def _end(self, pair: frozenset[str], line: Line, how: Text) -> None:
        match = self.open.pop(pair)
        match.add(line)
        match.ended, match.end = line.round, how
