"""A battle as a chain of exchanges. Nothing here rolls: `fight` samples the chain and `odds` sums it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from ..model.tactics import WITHDRAW, TacticTable
from ..model.war_tables import BattleTables, Fighter, MajorityRule
from .chance import Term
from .tactics import Plan

# Unit ids, the first to fall first.
Ranks = tuple[str, ...]
Outcome = Literal[
    "won",  # The attacker won the last exchange, and the defender still stands.
    "held",  # The defender did, and the attacker still stands.
    "defender_destroyed",
    "attacker_destroyed",
    "routed",  # The attacker failed too often, or withdrew.
    "cornered",  # The defender withdrew, but only behind his walls.
    "evaded",  # The defender withdrew clean away.
    "parted",  # Both withdrew, or nobody could win.
]


@dataclass(slots=True)
class Side:
    ranks: Ranks
    # Terms for every exchange, and for the first alone.
    bonuses: tuple[Term, ...] = ()
    opening: tuple[Term, ...] = ()
    plan: Plan = field(default_factory=Plan)
    may_withdraw: bool = True
    traitor: bool = False
    # Units fewer lost in each exchange.
    toughness: int = 0
    # Dice fewer thrown.
    handicap: int = 0
    # At sea without ships of its own, so it cannot drown.
    carried: bool = False
    # A lost exchange costs every ship and nothing else.
    stakes_fleet: bool = False


class Position(NamedTuple):
    """Where a battle stands between exchanges."""

    attackers: Ranks
    defenders: Ranks
    exchange: int = 0
    attacker_failed: int = 0
    defender_failed: int = 0
    outcome: Outcome | None = None


@dataclass(slots=True)
class Battle:
    rules: BattleTables
    fighters: Mapping[str, Fighter]
    attacker: Side
    defender: Side
    # Empty where the ground counts for nothing.
    terrain: str = ""
    at_sea: bool = False
    # The defender has the terrain's bonus or die.
    fortified: bool = False
    single: bool = False
    ends_when_won: bool = False
    # Failed exchanges that rout the attacker; 0 for no limit.
    rout_after: int = 0

    @property
    def tactics(self) -> TacticTable | None:
        return self.rules.sea_tactics if self.at_sea else self.rules.land_tactics

    def start(self) -> Position:
        attackers, defenders = self.attacker.ranks, self.defender.ranks
        outcome: Outcome | None = None
        if not attackers:
            outcome = "attacker_destroyed"
        elif not defenders:
            outcome = "defender_destroyed"
        return Position(attackers, defenders, outcome=outcome)

    def intentions(self, at: Position) -> tuple[dict[str, int], dict[str, int]]:
        """Each side's possible tactics with their weights; one blank tactic in an edition without any."""
        table = self.tactics
        if table is None:
            return {"": 1}, {"": 1}
        one, other = self.attacker, self.defender
        return (
            one.plan.weights(table, self.at_sea, at.exchange, at.attacker_failed, one.may_withdraw),
            other.plan.weights(table, self.at_sea, at.exchange, at.defender_failed, other.may_withdraw),
        )

    def played(self, at: Position, attack: str, defence: str) -> tuple[str, str]:
        """The declared tactics as traitors and knights change them."""
        table = self.tactics
        if table is None:
            return attack, defence
        if at.exchange == 0 and self.attacker.traitor != self.defender.traitor:
            attacking, defending = self._boarders(at.attackers), self._boarders(at.defenders)
            if self.attacker.traitor:
                attack = table.best_answer(defence, attacking, defending)
            else:
                defence = table.best_answer(attack, defending, attacking)
        return (
            table.swapped(attack, defence, headcount(at.attackers)),
            table.swapped(defence, attack, headcount(at.defenders)),
        )

    def escape(self, at: Position, attack: str, defence: str) -> Position | None:
        """The end of the battle, if these tactics let a side get away without a roll."""
        table = self.tactics
        if table is None or WITHDRAW not in (attack, defence):
            return None
        if attack == defence:
            return at._replace(outcome="parted")
        if attack == WITHDRAW:
            return None if table.holds(defence, headcount(at.defenders)) else at._replace(outcome="routed")
        if table.holds(attack, headcount(at.attackers)):
            return None
        return at._replace(outcome="cornered" if attack in table.cornering else "evaded")

    def terms(self, at: Position, attacking: bool, own: str, enemy: str) -> list[Term]:
        """All that one side adds up in an exchange."""
        side, ranks = (self.attacker, at.attackers) if attacking else (self.defender, at.defenders)
        fortified = self.fortified and not attacking
        terms = [self._strength(ranks, fortified)]
        if self.rules.base_dice > side.handicap:
            terms.append(Term("base", self.rules.base_dice - side.handicap))
        if not self.at_sea:
            terms += self._majority(ranks, attacking)
        if self._elite(ranks):
            terms.append(Term("elite", self.rules.elite.dice))
        if table := self.tactics:
            if dice := table.bonus(own, enemy):
                terms.append(Term("tactic", dice))
            if table.boards(own, enemy) and (boarders := self._boarders(ranks)):
                terms.append(Term("boarding", flat=boarders))
        if fortified and (scale := self.rules.terrain_die.get(self.terrain)):
            terms.append(Term("terrain", 1, scale=scale))
        return [*terms, *side.bonuses, *(side.opening if at.exchange == 0 else ())]

    def after(self, at: Position, margin: int) -> Position:
        """The position once the attacker's total has exceeded the defender's by `margin`."""
        won = margin > 0
        attackers, defenders = at.attackers, at.defenders
        if won:
            defenders, attackers = self._bleed(margin, self.defender, defenders, self.attacker, attackers)
        elif margin:
            attackers, defenders = self._bleed(-margin, self.attacker, attackers, self.defender, defenders)
        failed = at.attacker_failed + (not won)
        outcome: Outcome | None = None
        if not attackers:
            outcome = "attacker_destroyed"
        elif not defenders:
            outcome = "defender_destroyed"
        elif won and (self.single or self.ends_when_won):
            outcome = "won"
        elif self.single:
            outcome = "held"
        elif 0 < self.rout_after <= failed:
            outcome = "routed"
        return Position(attackers, defenders, at.exchange + 1, failed, at.defender_failed + won, outcome)

    def _bleed(
        self, margin: int, loser: Side, losing: Ranks, winner: Side, winning: Ranks
    ) -> tuple[Ranks, Ranks]:
        if loser.stakes_fleet:
            left = tuple(unit for unit in losing if not self.fighters[unit].ship)
            lost = len(losing) - len(left)
        else:
            due = max(1, margin // self.rules.margin_per_loss)
            left, lost = self._without(loser, losing, due)
        return left, self._without(winner, winning, lost // self.rules.winner_loss_divisor)[0]

    def _without(self, side: Side, ranks: Ranks, losses: int) -> tuple[Ranks, int]:
        """Who is left, and how many fell in the fight itself rather than drowned."""
        left = []
        fallen = 0
        for unit in ranks:
            if fallen < losses - side.toughness and self._can_fall(unit):
                fallen += 1
            else:
                left.append(unit)
        if self.at_sea and not side.carried:
            return afloat(tuple(left), self.fighters), fallen
        return tuple(left), fallen

    def _can_fall(self, unit: str) -> bool:
        return not self.at_sea or self.rules.troops_fight_at_sea or self.fighters[unit].ship

    def _strength(self, ranks: Ranks, fortified: bool) -> Term:
        cavalry_percent = self.rules.cavalry_percent.get(self.terrain, 100)
        hundredths = dice = 0
        for unit in ranks:
            fighter = self.fighters[unit]
            dice += fighter.strength_dice
            if self.at_sea:
                hundredths += 100 * fighter.sea_strength
            else:
                hundredths += fighter.strength * (cavalry_percent if self._mounted(fighter) else 100)
        defence = self.rules.defence_percent.get(self.terrain, 0) if fortified else 0
        flat = Fraction(hundredths, 100) if hundredths % 100 else hundredths // 100
        return Term("strength", dice, flat, percent=100 + defence)

    def _mounted(self, fighter: Fighter) -> bool:
        return fighter.cavalry or (fighter.rider and self.terrain not in self.rules.riders_dismount)

    def _majority(self, ranks: Ranks, attacking: bool) -> list[Term]:
        rule = self.rules.majority
        if rule is None:
            return []
        horse = sum(self._mounted(self.fighters[unit]) for unit in ranks)
        if 2 * horse < len(ranks):
            return [Term("infantry", rule.infantry_attacking if attacking else rule.infantry_defending)]
        return [cavalry_die(rule, self.terrain)] if 2 * horse > len(ranks) else []

    def _elite(self, ranks: Ranks) -> bool:
        rule = self.rules.elite
        elite = sum(self.fighters[unit].elite for unit in ranks)
        return elite >= rule.least and (elite == len(ranks) or not rule.whole_army)

    def _boarders(self, ranks: Ranks) -> int:
        return sum(self.fighters[unit].strength for unit in ranks if not self.fighters[unit].ship)


def headcount(ranks: Ranks) -> dict[str, int]:
    counts: dict[str, int] = {}
    for unit in ranks:
        counts[unit] = counts.get(unit, 0) + 1
    return counts


def afloat(ranks: Ranks, fighters: Mapping[str, Fighter]) -> Ranks:
    """The ships and as many troops as they carry; the first in line find no room."""
    excess = sum(-fighters[unit].capacity if fighters[unit].ship else 1 for unit in ranks)
    aboard = []
    for unit in ranks:
        if excess > 0 and not fighters[unit].ship:
            excess -= 1
        else:
            aboard.append(unit)
    return tuple(aboard)


def cavalry_die(rule: MajorityRule, terrain: str) -> Term:
    if terrain in rule.cavalry_best_of:
        return Term("cavalry", rule.cavalry_best_of[terrain], scale=rule.cavalry_scale, keep="best")
    dice = rule.cavalry_worst_of.get(terrain, 1)
    return Term("cavalry", dice, scale=rule.cavalry_scale, keep="worst" if dice > 1 else "all")
