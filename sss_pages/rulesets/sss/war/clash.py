"""Brings two forces to battle, applies the losses and tells the story."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from sss_pages.api import Block, Text, text

from ..core.rules import strays, tally
from ..core.turn import Turn
from ..intrigue.api import spend_traitor, terrain_scouted
from ..model.state import Land, Unit
from ..model.war_state import Sighting
from .battle import Battle, Ranks, Side
from .chance import Term
from .closing import with_closing_line
from .encounters import BREACHED, RISEN, encounters_of
from .fight import Result, fallen, fight
from .force import Dispatches, Force, troops_of
from .glory import defeat, victory
from .tactics import Plan

NEUTRALS, BARBARIANS, PIRATES = "neutrals", "barbarians", "pirates"
_ATTACKERS_WIN = (*BREACHED, "evaded")
Setup = Callable[[Side, Side], Battle]


def neutral_force(turn: Turn, land: Land) -> Force:
    return Force("", strays(turn.tables.war.neutral.garrison[turn.geo.lands[land.id].size]), band=NEUTRALS)


def band_of(turn: Turn, force: Force, place: str, at_sea: bool = False) -> Text:
    """A plural noun phrase, fit only to be a sentence's subject."""
    band = force.band or ("crews" if at_sea else "house")
    # The narrator picks a wording by the arguments, so the round and the place are there to vary it.
    return text(f"band.{band}", house=force.owner, round=turn.round, target=place)


def losses_text(*sides: tuple[Force, dict[str, int]]) -> Text:
    """Names the sides, since in a sally or an ambush a reader cannot tell which one attacked."""
    (side, lost), (foe, foe_lost) = (
        (text(f"loser.{force.band or 'house'}", house=force.owner), dead)
        for force, dead in sorted(sides, key=lambda side: not side[1])
    )
    if not lost:
        return text("losses.none")
    return text(f"losses.{'both' if foe_lost else 'one'}", side=side, lost=lost, foe=foe, foe_lost=foe_lost)


def origin_of(turn: Turn, force: Force, otherwise: str) -> str:
    """Where the force's arrow starts."""
    mission = force.mission
    if mission is None:
        siege = turn.state.war.sieges.get(otherwise)
        return siege.mission.origin if siege and siege.mission.owner == force.owner else otherwise
    return (
        mission.sea
        if mission.sea and mission.sea not in turn.geo.coasts.get(mission.origin, ())
        else mission.origin
    )


def pay_ground_toll(turn: Turn, force: Force, land: Land) -> bool:
    """True if any troops are left."""
    troops = troops_of(turn, force.units)
    known = force.owner and (force.owner == land.owner or terrain_scouted(turn, force.owner, land.id))
    toll = 0 if known else encounters_of(turn.rules).ground_toll(land.terrain, len(troops))
    if toll:
        lost = remove(turn, force, turn.casualties(force.owner, troops)[:toll], "why.swamp")
        who = band_of(turn, force, land.id)
        turn.log.public("ground_toll", who=who, house=force.owner, target=land.id, lost=lost)
        if toll >= len(troops):
            defeat(turn, force)
    return toll < len(troops)


def remove(turn: Turn, force: Force, units: list[Unit], why: str) -> dict[str, int]:
    gone = set(units)
    force.units = [unit for unit in force.units if unit not in gone]
    return turn.kill(units, why)


class Clash:
    """One battle at one place. On land, ships stand aside."""

    def __init__(
        self, turn: Turn, attackers: Force, defenders: Force, place: str, at_sea: bool = False
    ) -> None:
        self.turn = turn
        self.encounters = encounters_of(turn.rules)
        self.attackers, self.defenders = attackers, defenders
        self.place, self.at_sea = place, at_sea
        self.details: list[Block] = []
        self.totals: list[list[int]] = []
        self.troops = tally(self._engaged(attackers)), tally(self._engaged(defenders))
        self.lost: tuple[Counter[str], Counter[str]] = Counter(), Counter()

    def toll(self, count: int, note: Block) -> None:
        """Attackers who fall before the first exchange."""
        units = self._engaged(self.attackers)[:count]
        self.lost[0].update(remove(self.turn, self.attackers, units, "why.battle"))
        self.details.append(note)

    def fight(
        self,
        setup: Setup,
        *,
        opening: tuple[Term, ...] = (),
        attacker_stays: bool = False,
        defender_stays: bool = False,
    ) -> Result:
        turn, attackers, defenders = self.turn, self.attackers, self.defenders
        engaged = self._engaged(attackers), self._engaged(defenders)
        one = self._side(attackers, engaged[0], "attack_plan", attacker_stays)
        other = self._side(defenders, engaged[1], "defence_plan", defender_stays)
        one.opening = opening
        battle = setup(one, other)
        if battle.start().outcome is None:
            self._open(battle)
        result = fight(battle, turn.dice, f"{attackers.owner or attackers.band}/{self.place}")
        self.details += result.details
        for force, units, left, lost in zip(
            (attackers, defenders), engaged, (result.attackers, result.defenders), self.lost, strict=True
        ):
            lost.update(remove(turn, force, self._fallen(units, left), "why.battle"))
        self.totals = result.totals
        self._judge(result)
        return result

    def tell(self, kind: str, **more: Any) -> None:
        attackers, defenders = self.attackers, self.defenders
        lost, foe_lost = (dict(counts) for counts in self.lost)
        event = self.turn.log.public(
            kind,
            house=attackers.owner,
            against=defenders.owner,
            who=band_of(self.turn, attackers, self.place, self.at_sea),
            foe=band_of(self.turn, defenders, self.place, self.at_sea),
            origin=origin_of(self.turn, attackers, self.place),
            target=self.place,
            troops=self.troops[0],
            foe_troops=self.troops[1],
            lost=lost,
            foe_lost=foe_lost,
            losses=losses_text((attackers, lost), (defenders, foe_lost)),
            totals=self.totals,
            **more,
        )
        if self.details:
            event["details"] = self.details
            event.update(with_closing_line(event))
        self._note_survivors()

    def _engaged(self, force: Force) -> list[Unit]:
        """In the order of casualties."""
        units = self.turn.casualties(force.owner, force.units)
        if not self.at_sea:
            return troops_of(self.turn, units)
        if force.mission and force.mission.carried:
            return units
        ranks = self._ranks(units)
        left_ashore = self._fallen(units, self.encounters.embarked(ranks))
        return [unit for unit in units if unit not in left_ashore]

    def _ranks(self, units: list[Unit]) -> Ranks:
        risen = self.turn.notes(Dispatches).risen
        return tuple(RISEN if unit.id in risen else unit.kind for unit in units)

    def _fallen(self, units: list[Unit], left: Ranks) -> list[Unit]:
        if len(left) == len(units):
            return []
        ranks = self._ranks(units)
        due, dead = fallen(ranks, left), []
        for unit, rank in zip(units, ranks, strict=True):
            if due.get(rank):
                due[rank] -= 1
                dead.append(unit)
        return dead

    def _side(self, force: Force, units: list[Unit], policy: str, stays: bool) -> Side:
        turn, mission, tables = self.turn, force.mission, self.encounters.tables
        side = Side(self._ranks(units), may_withdraw=bool(force.owner) and not stays)
        if force.lord:
            side.bonuses = self.encounters.leadership(turn.skills(force.owner), self.at_sea)
        if force.owner and policy in turn.rules.policies:
            rule = tables.attack
            patience = (
                rule.attacker_withdraws_after if force is self.attackers else rule.defender_withdraws_after
            )
            written = mission.plan if mission else force.plan
            side.plan = Plan.read({**turn.policy(force.owner, policy), **written}, patience)
        if force.band == NEUTRALS and self.at_sea:
            side.plan, side.may_withdraw = self.encounters.neutral_sea_plan(), True
        if force.band == BARBARIANS and tables.wild:
            side.toughness = tables.wild.toughness
        if mission:
            side.carried = mission.carried
            side.handicap = tables.storm.castaway_dice * mission.castaways
        return side

    def _open(self, battle: Battle) -> None:
        """Uses up what lasts for one exchange: a fair wind, and traitors."""
        turn, mission = self.turn, self.attackers.mission
        if mission and mission.wind:
            battle.attacker.opening += (Term("fair_wind", battle.rules.fair_wind_dice),)
            mission.wind = False
        one, other = self.attackers.owner, self.defenders.owner
        if one and other and battle.tactics:
            battle.attacker.traitor = spend_traitor(turn, one, other)
            battle.defender.traitor = spend_traitor(turn, other, one)

    def _judge(self, result: Result) -> None:
        """If the sides part, the last exchange decides, should there have been one."""
        won = result.outcome in _ATTACKERS_WIN
        if result.outcome == "parted":
            if not result.totals:
                return
            won = result.totals[-1][0] > result.totals[-1][1]
        winner, loser = (self.attackers, self.defenders) if won else (self.defenders, self.attackers)
        if beaten := self.troops[won]:
            defeat(self.turn, loser)
            ranks = self.encounters.ranks(beaten)
            victory(self.turn, winner, self.encounters.printed_strength(ranks, self.at_sea))

    def _note_survivors(self) -> None:
        turn, war = self.turn, self.turn.state.war
        land = turn.lands.get(self.place)
        if land is None or self.at_sea:
            return
        for force in (self.attackers, self.defenders):
            if force.owner and force.owner in (land.owner, land.besieger):
                seen = Sighting(turn.round, tally(troops_of(turn, force.units)))
                (war.garrisons_seen if force.owner == land.owner else war.besiegers_seen)[land.id] = seen


def amend_sighting(
    turn: Turn, sightings: dict[str, Sighting], land: str, troops: dict[str, int], sign: int
) -> None:
    """Adds arrivals or takes off losses that everyone saw, without telling who else is there."""
    seen = Counter(sightings[land].troops if land in sightings else {})
    seen.update({kind: sign * count for kind, count in troops.items()})
    sightings[land] = Sighting(turn.round, dict(+seen))
