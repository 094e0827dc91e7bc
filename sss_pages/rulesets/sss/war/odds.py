"""The questions of `sss odds`, answered from the same battles that the engine rolls."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from sss_pages.api import (
    Block,
    Cell,
    Field,
    Menu,
    Order,
    OrderKind,
    Text,
    choices,
    paragraph,
    section,
    table,
    text,
)

from ..core.rules import Rules
from ..model.tactics import WITHDRAW
from .battle import Battle, Ranks, Side, headcount
from .chance import distribution, margin_ways
from .encounters import BREACHED, PLUNDERING, encounters_of
from .exact import End, endings
from .fight import formula, source_of
from .plans import plan_fields
from .tactics import Plan

# Two armies of this size that never withdraw take some seconds.
LARGEST_ARMY = 50
# Longer fractions are shown only on request.
LONGEST_FRACTION = 21
ELIDED = "…"
SIDES = ("attacker", "defender")


class Odds:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.encounters = encounters_of(rules)

    def menu(self) -> Menu:
        tables = self.encounters.tables
        units = tuple(self.rules.units)
        troops = self.encounters.troops(units)
        sizes = choices(*tables.neutral.garrison)
        ground = [
            Field("terrain", "choice", "terrain", choices(*self.rules.tables.unique_goods), default="steppe"),
            Field("scouted", "flag", default=False),
        ]
        neutral = Field("neutral", "choice", "size", sizes, optional=True)
        surprise = Field("surprise", "flag", default=False)
        raid = [
            Field("size", "choice", "size", sizes, default="medium"),
            Field("deep", "flag", default=False),
            surprise,
        ]
        on_land = self._lords(at_sea=False)
        kinds = [
            OrderKind("battle_odds", [*self._armies(troops), *ground, surprise, neutral, *on_land]),
            OrderKind("raid_odds", [*self._armies(troops), *ground, *raid, *on_land]),
            OrderKind("sea_odds", [*self._armies(units), neutral, *self._lords(at_sea=True)]),
        ]
        return Menu(kinds)

    def _armies(self, units: Ranks) -> list[Field]:
        return [
            Field("attacker", "counts", "unit", choices(*units), least=1, most=LARGEST_ARMY),
            Field("defender", "counts", "unit", choices(*units), most=LARGEST_ARMY, optional=True),
        ]

    def _lords(self, at_sea: bool) -> list[Field]:
        tables = self.rules.tables
        skills = [skill for skill in tables.skills if self.encounters.leadership({skill: 1}, at_sea)]
        most = sum(tables.skills[skill].levels for skill in skills)
        fields = []
        for side in SIDES:
            fields += [
                Field(
                    f"{side}_skills",
                    "list",
                    "skill",
                    choices(*skills),
                    most=most,
                    optional=True,
                    repeats=True,
                ),
                *plan_fields(tables.war.battle, f"{side}_plan"),
            ]
        return [*fields, Field("fractions", "flag", default=False)]

    def answer(self, question: Order) -> list[Block]:
        at_sea = question.kind == "sea_odds"
        attacker, defender = (self._side(question, name, at_sea) for name in SIDES)
        if size := question.get("neutral"):
            defender = self.encounters.neutral(size, at_sea)
        if question.get("surprise") and not size:
            attacker.opening = (self.encounters.surprise(),)
        sheet = _Sheet(question["fractions"], attacker.ranks, defender.ranks)
        if at_sea:
            return self._landing(sheet, attacker, defender)
        terrain = question["terrain"]
        if not question["scouted"]:
            attacker.ranks = attacker.ranks[self.encounters.ground_toll(terrain, len(attacker.ranks)) :]
        if question.kind == "raid_odds":
            return self._raid(sheet, question, attacker, defender)
        make = self.encounters.to_the_end if size else self.encounters.attack
        battle = make(attacker, defender, terrain, not question["scouted"])
        ends = endings(battle)
        goal = text("odds.capture" if size else "odds.siege")
        return sheet.blocks(battle, ends, [(goal, _chance(ends, BREACHED))])

    def _side(self, question: Order, name: str, at_sea: bool) -> Side:
        units, rule = question.get(name, {}), self.encounters.tables.attack
        patience = rule.attacker_withdraws_after if name == "attacker" else rule.defender_withdraws_after
        ranks = self.encounters.ranks(units)
        named = Counter(question.get(f"{name}_skills", ()))
        skills = {skill: min(n, self.rules.tables.skills[skill].levels) for skill, n in named.items()}
        return Side(
            self.encounters.embarked(ranks) if at_sea else ranks,
            self.encounters.leadership(skills, at_sea),
            plan=Plan.read(question.get(f"{name}_plan", {}), patience),
        )

    def _landing(self, sheet: "_Sheet", attacker: Side, defender: Side) -> list[Block]:
        if not attacker.ranks:
            return [paragraph(text("odds.no_ships"))]
        battle = self.encounters.landing(attacker, defender)
        ends = endings(battle)
        return sheet.blocks(battle, ends, [(text("odds.sea_won"), _chance(ends, (*BREACHED, "evaded")))])

    def _raid(self, sheet: "_Sheet", question: Order, raiders: Side, ambushers: Side) -> list[Block]:
        encounters, terrain = self.encounters, question["terrain"]
        raiders.ranks = raiders.ranks[encounters.ambush_toll(len(raiders.ranks), len(ambushers.ranks)) :]
        battle = encounters.ambush(raiders, ambushers, terrain, question["deep"])
        ends = endings(battle)
        rule = encounters.tables.raid
        rows = rule.deep_loot if question["deep"] else rule.loot
        with_gold = Fraction(sum(row.gold for row in rows), len(rows))
        goods = gold = people = Fraction(0)
        for end, chance in ends.items():
            if end.outcome in PLUNDERING:
                left = len(end.attackers)
                # The question is what raiders can carry, so the land is taken to have plenty.
                plenty = left * (rule.goods_per_unit + 1)
                goods += chance * encounters.goods_carried(left, plenty, question["size"], terrain)
                gold += chance * with_gold * encounters.gold_carried(left)
                people += chance * rule.people.taken_by(left)
        means = [(text("odds.goods"), goods), (text("odds.gold"), gold), (text("odds.people"), people)]
        return sheet.blocks(battle, ends, [(text("odds.plunder"), _chance(ends, PLUNDERING))], means)


def _chance(ends: Mapping[End, Fraction], outcomes: Sequence[str]) -> Fraction:
    return sum((chance for end, chance in ends.items() if end.outcome in outcomes), Fraction(0))


def _percent(chance: Fraction) -> str:
    """Never shows a mere likelihood as a certainty."""
    shown = f"{float(chance):.2%}"
    if shown == "100.00%" and chance != 1:
        return ">99.99%"
    return "<0.01%" if shown == "0.00%" and chance else shown


@dataclass(frozen=True, slots=True)
class _Sheet:
    """The layout of an answer. The armies are those before any toll."""

    whole_fractions: bool
    attackers: Ranks
    defenders: Ranks

    def blocks(
        self,
        battle: Battle,
        ends: Mapping[End, Fraction],
        goals: Sequence[tuple[Text, Fraction]],
        means: Sequence[tuple[Text, Fraction]] = (),
    ) -> list[Block]:
        outcomes: dict[str, Fraction] = defaultdict(Fraction)
        attacker_loss = defender_loss = Fraction(0)
        for end, chance in ends.items():
            outcomes[end.outcome] += chance
            attacker_loss += chance * (len(self.attackers) - len(end.attackers))
            defender_loss += chance * (len(self.defenders) - len(end.defenders))
        likeliest = sorted(outcomes.items(), key=lambda item: -item[1])
        chances = [*goals, *((text(f"odds.outcome.{outcome}"), chance) for outcome, chance in likeliest)]
        means = [
            (text("odds.attacker_loss"), attacker_loss),
            (text("odds.defender_loss"), defender_loss),
            *means,
        ]
        forces = text(
            "exchange.forces", attackers=headcount(self.attackers), defenders=headcount(self.defenders)
        )
        blocks: list[Block] = [paragraph(forces)]
        if toll := len(self.attackers) - len(battle.attacker.ranks):
            blocks.append(paragraph(text("odds.toll", n=toll)))
        blocks += [
            table(
                [text("odds.result"), text("odds.chance"), text("odds.exactly")],
                ([label, _percent(chance), self._exactly(chance)] for label, chance in chances),
            ),
            table(
                [text("odds.on_average"), "", text("odds.exactly")],
                ([label, f"{float(mean):.2f}", self._exactly(mean)] for label, mean in means),
            ),
        ]
        if any(self._exactly(value) == ELIDED for _, value in (*chances, *means)):
            blocks.append(paragraph(text("odds.too_long")))
        if battle.start().outcome is None:
            blocks.append(section(text("odds.first_exchange"), _dice(battle), *_tactics(battle)))
        return blocks

    def _exactly(self, value: Fraction) -> str:
        # Decimal, because str() refuses an integer of thousands of digits.
        written = f"{Decimal(value.numerator)}/{Decimal(value.denominator)}".removesuffix("/1")
        return written if self.whole_fractions or len(written) <= LONGEST_FRACTION else ELIDED


def _dice(battle: Battle) -> Block:
    rows: list[list[Cell]] = []
    for name in SIDES:
        for term in battle.terms(battle.start(), name == "attacker", "", ""):
            mean = sum(value * chance for value, chance in distribution([term]).items())
            rows.append([text(f"combatant.{name}"), source_of(term), formula(term), f"{float(mean):.2f}"])
    return table(
        [text("exchange.side"), text("exchange.source"), text("exchange.rule"), text("odds.mean")], rows
    )


def _tactics(battle: Battle) -> list[Block]:
    """The attacker's chance to win the first exchange, for every pair of tactics."""
    if battle.tactics is None:
        return []
    at = battle.start()
    attacks, defences = (
        [*battle.tactics.fighting, *([WITHDRAW] if side.may_withdraw else [])]
        for side in (battle.attacker, battle.defender)
    )

    def cell(declared: str, answered: str) -> Cell:
        attack, defence = battle.played(at, declared, answered)
        if escaped := battle.escape(at, attack, defence):
            return text(f"odds.escape.{escaped.outcome}")
        margins = margin_ways(
            battle.terms(at, True, attack, defence), battle.terms(at, False, defence, attack)
        )
        return _percent(
            Fraction(sum(n for margin, n in margins.items() if margin > 0), sum(margins.values()))
        )

    head: list[Cell] = ["", *(text(f"tactic.{tactic}") for tactic in defences)]
    rows: list[list[Cell]] = [
        [text(f"tactic.{attack}"), *(cell(attack, defence) for defence in defences)] for attack in attacks
    ]
    return [paragraph(text("odds.tactics")), table(head, rows)]
