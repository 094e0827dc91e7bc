"""The menu field in which a battle plan is written."""

from functools import lru_cache

from sss_pages.api import Field
from sss_pages.rulesets.shared.offers import plain_choices

from ..core.part import Part, Policy
from ..model.tactics import WITHDRAW
from ..model.war_tables import BattleTables
from .tactics import RANDOM

LONGEST_PLAN = 6
HEAVIEST_MIX = 100
MOST_FAILURES = 9


def plan_fields(rules: BattleTables, field_id: str) -> list[Field]:
    """The field, or nothing in an edition without tactics."""
    land, sea = rules.land_tactics, rules.sea_tactics
    if not land and not sea:
        return []
    return [_plan(field_id, tuple(land.fighting) if land else None, tuple(sea.fighting) if sea else None)]


@lru_cache(maxsize=64)
def _plan(field_id: str, land: tuple[str, ...] | None, sea: tuple[str, ...] | None) -> Field:
    tables = {"land_tactics": land, "sea_tactics": sea}
    members = [
        Field(
            name,
            "list",
            "tactic",
            plain_choices(*table, WITHDRAW, RANDOM),
            most=LONGEST_PLAN,
            optional=True,
            repeats=True,
        )
        for name, table in tables.items()
        if table is not None
    ]
    fighting = [tactic for table in tables.values() for tactic in table or ()]
    members += [
        Field(
            "mix", "counts", "tactic", plain_choices(*fighting, WITHDRAW), most=HEAVIEST_MIX, optional=True
        ),
        Field("withdraw_after", "number", most=MOST_FAILURES, optional=True),
    ]
    return Field(field_id, "group", fields=members, optional=True)


def _plan_policy(policy_id: str) -> Policy:
    return Policy(policy_id, {}, lambda home: plan_fields(home.tables.war.battle, policy_id)[0])


STANDING_PLANS = Part(policies=[_plan_policy("attack_plan"), _plan_policy("defence_plan")])
