"""What the events of Slash, Sell, Sail amount to, and which are routine."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from sss_pages.api import Event, Known, Line, Text, Thread, text
from sss_pages.rulesets.shared.threads.deeds import Act, Deed, note
from sss_pages.rulesets.shared.threads.fighting import Feud, Frontier, Quarrels, War
from sss_pages.rulesets.shared.threads.fortunes import Fall, Fortunes, Race, Rise
from sss_pages.rulesets.shared.threads.oaths import Oath, Oaths
from sss_pages.rulesets.shared.threads.places import Grounds, Raids, Siege, Sieges
from sss_pages.rulesets.shared.threads.teller import WORDS, DeedTeller

from ..events.news import BATTLES
from .dynasty import Crises, Crisis, Match, Matches, Reign, Reigns


def _each(act: Act, kinds: str) -> dict[str, Act]:
    return dict.fromkeys(kinds.split(), act)


# A battle that is not listed is an attack.
_ACTS: Mapping[str, Act] = {
    **_each("raid", "raid sea_raid deep_raid slave_hunt pirate_raid wild_raid"),
    **_each("raid", "ambush_held barbarians_held raid_met_at_sea"),
    **_each("foray", "ambush_broken barbarians_broken ships_gave_way"),
    **_each("attack", "unopposed arson_started"),
    **_each("ordeal", "forest_burnt siege_reinforced walls_burnt revolt surrender surrender_refused"),
    **_each("ordeal", "tunnel_collapsed siege_hunger short_rations"),
    **_each("besiege", "siege_began"),
    **_each("unbesiege", "siege_lifted siege_melted siege_bogged relief_won breakout_won"),
    **_each("take", "conquest annexation land_yielded"),
    **_each("out", "line_ended house_landless"),
    **_each("follow", "genocide land_masterless"),
}
_INVASIONS = ("battle_won", "battle_fled", "battle_lost", "battle_drawn", "landing_repelled")
# After these it is plain who the victors are.
_DECISIVE = (
    "battle_won",
    "battle_fled",
    "battle_lost",
    "breakout_won",
    "relief_won",
    "walls_stormed",
    "walls_held",
)
_WILD = ("wild_raid", "barbarians_broken", "barbarians_held")
# Kind -> the clause that sums it up, and the field that the clause lists.
_ROUTINE = {
    "born": ("born", "house"),
    "daughter_offered": ("suitors", "house"),
    "traded": ("traded", "house"),
    "guild_deal": ("", ""),
    "far_deal": ("far", "house"),
    "ships_bought": ("far", "house"),
    "ships_sold": ("far", "house"),
    "borders_closed": ("closed", "land"),
    "auction_won": ("auction", "house"),
    "units_listed": ("listed", "house"),
    "fleet_sailed": ("fleets", "house"),
    "pirates_sailed": ("", ""),
    "auction_unsold": ("", ""),
    "sale_besieged": ("", ""),
    "ships_gave_way": ("", ""),
}
# The hidden events that a thread gains when the campaign is revealed.
_REVEALED = (
    "loot", "assassin_sent", "poisoned", "poison_cured", "spy_planted", "orders_seen", "troops_seen",
    "poached", "people_starved", "starved", "lord_dying", "lord_healed", "lifespan", "traitor_spent",
    "ambush_dodged", "terror",
)  # fmt: skip
# A wording may list an army's units only if it has at most this many kinds.
_LISTED_KINDS = 2


class Chronicler(DeedTeller):
    word_folders = (WORDS, Path(__file__).parent / "words")
    kinds = (Race, War, Siege, Feud, Oath, Match, Rise, Fall, Crisis, Reign, Frontier)

    def __init__(self, ships: Collection[str]) -> None:
        self.ships = ships
        self.reigns, self.sieges = Reigns(), Sieges()
        self.crises, self.matches = Crises(self.reigns), Matches(self.reigns)
        super().__init__(
            self.sieges,
            Raids(),
            self.matches,
            Quarrels(3, self.sieges.sides),
            Oaths(),
            Grounds(battles=False),
            Fortunes(2),
            self.crises,
            self.reigns,
        )

    def hear(self, lines: Sequence[Line], known: Known) -> None:
        self.reigns.seat_the_first(known, {line.args["house"] for line in lines if line.kind == "founded"})
        super().hear(lines, known)
        _gather_the_masterless(lines)
        for index, line in enumerate(lines):
            # Whoever else takes a hand in a siege, it is told with the war that it began in.
            if siege := next(
                (one for one in line.threads if isinstance(one, Siege) and one.place == line.place), None
            ):
                line.home = siege.lines[0].home or line.home
            if line.kind == "house_landless":
                taken = [
                    one
                    for one in lines[:index]
                    if one.kind == "conquest" and one.args["against"] == line.args["house"]
                ]
                line.home, line.place = (taken[-1].home, taken[-1].place) if taken else (line.home, "")
            if line.kind in ("wild_raid", "barbarians_held"):
                nth = line.args["own"]
                who = text("sum.raider", house=line.args["house"], n=nth * (nth > 1))
                line.clause = text(f"sum.{line.kind}", who=[who])
            elif line.kind == "ground_toll":  # It is paid on the way to whatever follows there.
                line.home = next(
                    (one.home for one in lines[index:] if one.place == line.place and one.home), None
                )
                if line.home:
                    line.home.add(line)

    def deeds(self, line: Line, lines: Sequence[Line], known: Known) -> list[Deed]:
        kind, args = line.kind, line.args
        args["lord"] = self.reigns.lord(args.get("house", ""))
        self.reigns.note_family(line, known)
        self.crises.note_family(line)
        self.matches.note_family(line, known)
        self._describe_armies(line)
        if kind in _ROUTINE or (kind == "ground_toll" and not args.get("house")):
            clause, field = _ROUTINE.get(kind, ("", ""))
            line.routine = True
            line.clause = text(f"sum.{clause}", who=[args[field]]) if clause else None
        if kind == "kin_died":
            args["kinship"] = self._kinship(args["person"], args["lord"], known)
        if kind not in _ACTS and kind not in BATTLES:
            return []
        deed = self._deed(line, known)
        args["foe_lord"] = self.reigns.lord(deed.foe)
        line.about |= {("player", side) for side in (deed.side, deed.foe) if side}
        earlier = [one for one in lines[: lines.index(line)] if one.place == line.place and not one.routine]
        # Whether the last thing told of this place was the same army's doing.
        args["sequel"] = bool(earlier) and earlier[-1].args.get("house") == args.get("house")
        args["landed"] = args["sequel"] and earlier[-1].kind == "landing_forced"
        if kind == "revolt":
            later = lines[lines.index(line) :]
            args["taken"] = any(one.kind == "conquest" and one.place == line.place for one in later)
        elif kind == "siege_began" and list(known.owners.values()).count(deed.foe) == 1:
            line.asides.append(note("last_land", side=deed.foe, place=deed.place))
        elif kind == "siege_hunger":
            args |= {"spent": args["approval"] == 0, "brink": args["approval"] == 1}
        return [deed]

    def _deed(self, line: Line, known: Known) -> Deed:
        kind, args = line.kind, line.args
        place = args.get("target") or args.get("land", "")
        side, foe = args.get("house") or "", args.get("against") or ""
        act = _ACTS.get(kind, "attack")
        if act == "out":
            return Deed("out", side)
        if act == "follow":
            return Deed("follow", place=place if kind == "genocide" else "")
        if "against" not in args and kind != "annexation":
            foe = known.owners.get(place, "")
        if not side and kind in ("siege_hunger", "short_rations") and place in self.sieges.open:
            side = args["besieger"] = self.sieges.open[place].side
        strangers = "barbarians" if kind in _WILD else "neutrals" if side else "pirates"
        if kind in ("siege_hunger", "short_rations"):
            strangers = ""
        deed = Deed(act, side, foe, "" if kind.startswith("sea_battle") else place, strangers)
        if kind in _WILD:
            line.routine = True
        if kind in BATTLES and kind != "ships_gave_way":
            deed.fought, deed.won = True, {"won": True, "lost": False}.get(BATTLES[kind])
            deed.dead = {side: self._men(args["lost"]), foe: self._men(args["foe_lost"])}
            args |= {"invasion": kind in _INVASIONS, "free": not foe and bool(side)}
            self._note_losses(line)
        elif act == "raid":
            deed.won = True
        return deed

    def epilogue(self, known: Known) -> list[list[Text]]:
        paragraphs = super().epilogue(known)
        for house in self.racing.ending.args["winners"] if self.racing.ending else ():
            if house in self.reigns.open:
                paragraphs[-1] += self.reigns.open[house].summary()[1:]
        return paragraphs

    def _kinship(self, person: str, lord: str | None, known: Known) -> Text | None:
        who = known.people.get(person)
        if who and lord and lord in (who.get("father"), who.get("mother")):
            return text("kin.child", person=person, lord=lord)
        return (
            text("kin.spouse", person=person, lord=lord) if who and lord in who.get("spouses", ()) else None
        )

    def _men(self, units: Mapping[str, int]) -> int:
        return sum(count for kind, count in units.items() if kind not in self.ships)

    def _describe_armies(self, line: Line) -> None:
        """By their numbers: a long list of units belongs with the dice."""
        args = line.args
        for units, count in (("troops", "men"), ("foe_troops", "foe_men")):
            if units in args:
                args[count] = self._men(args[units]) or None
                if len(args[units]) > _LISTED_KINDS:
                    args[units] = None
        men, foe_men = args.get("men"), args.get("foe_men")
        if men and foe_men:
            args |= {"outnumbered": 3 * men <= 2 * foe_men, "stronger": men >= 2 * foe_men}

    def _note_losses(self, line: Line) -> None:
        told = line.args["losses"]["args"]
        line.args["losses"] = " "  # The event's own wordings end with them; here a note tells them.
        if told:
            counts = {key: self._fallen(told[key]) for key in ("lost", "foe_lost")}
            even = counts["lost"] == counts["foe_lost"]
            if line.kind in _DECISIVE:
                fallen = [self._fallen(line.args[key]) for key in ("lost", "foe_lost")]
                counts["victors"], counts["beaten"] = fallen[:: 1 if BATTLES[line.kind] == "won" else -1]
            line.notes.append(note("losses", side=told["side"], foe=told["foe"], even=even, **counts))

    def _fallen(self, units: Mapping[str, int]) -> dict[str, int]:
        men = self._men(units)
        return {key: n for key, n in (("ship", sum(units.values()) - men), ("man", men)) if n}

    def reveal(self, secret: Event, known: Known) -> tuple[Text, list[Thread]] | None:
        kind, data = secret["kind"], secret["data"]
        if kind not in _REVEALED:
            return super().reveal(secret, known)
        place: str = data.get("target") or data.get("land", "")
        person: str = data.get("person", "")
        reader = next(iter(secret.get("to", ())), "")
        victim = known.people[person]["house"] if person in known.people else known.owners.get(place, "")
        parties = self.between(known, reader, victim, data.get("house", ""))

        def is_touched(thread: Thread) -> bool:
            if kind == "lifespan":
                return thread.person == person
            if isinstance(thread, Siege):
                return thread.place == place
            if isinstance(thread, Reign):
                has_ruled = person in known.people and "crowned" in known.people[person]
                return thread.person == person if has_ruled else bool(person) and thread.house == victim
            if isinstance(thread, Crisis):
                return bool(person) and thread.house == victim
            if isinstance(thread, Frontier):
                return kind == "loot" and thread.side == reader and thread.place == place and not victim
            return thread in parties

        return text(f"revealed.{kind}", **data, reader=reader), list(filter(is_touched, self.running(known)))


def _gather_the_masterless(lines: Sequence[Line]) -> None:
    """A fallen house's lands are told in one sentence."""
    first = None
    for line in lines:
        if line.kind == "line_ended":
            first = None
        elif line.kind == "land_masterless" and first:
            first.args["lands"].append(line.args["land"])
            first.args["land"], line.routine = None, True
        elif line.kind == "land_masterless":
            first, line.args["lands"] = line, [line.args["land"]]
