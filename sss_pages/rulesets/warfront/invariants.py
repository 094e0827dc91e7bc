"""What must be true after every step."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sss_pages.api import Event

from .diplomacy import stance
from .scenario import Rules
from .state import State

_PACTS = ("alliance", "alliance_upgraded")


def faults(rules: Rules, before: State, after: State, events: Sequence[Event]) -> Iterator[str]:
    yield from _map_faults(before, after)
    yield from _roster_faults(rules, after)
    yield from _reach_faults(rules, before, events)
    yield from _razing_faults(before, events)
    if before.phase not in ("muster", "purchases"):
        yield from _ledger_faults(before, after, events)
    for player, command in after.commands.items():
        if command.treasury < 0:
            yield f"{player} is in debt"
        if len(command.actions) > rules.tables.actions:
            yield f"{player} has too many actions"


def _map_faults(before: State, after: State) -> Iterator[str]:
    for player, army in after.armies.items():
        held = after.held_by(player)
        if held if army.out else army.base not in held:
            yield f"{player} is {'out but holds land' if army.out else 'in play without a base'}"
        if before.armies[player].out and not army.out:
            yield f"{player} came back"
        owner = after.provinces[army.at].owner
        if not army.out and owner and after.phase == "raids" and stance(after, player, owner) == "enemy":
            yield f"{player} stands on the land of an enemy after the battles"
    for key, holding in after.provinces.items():
        if not 0 <= holding.resource <= before.provinces[key].resource:
            yield f"the Resource of {key} is {holding.resource}"
        if holding.owner and holding.neutral_army:
            yield f"{key} has both an owner and a neutral army"


def _roster_faults(rules: Rules, state: State) -> Iterator[str]:
    for key, unit in state.units.items():
        if unit.count < 0 or (unit.profile and unit.count > 1):
            yield f"there are {unit.count} of {key}"
        if unit.squad and len(unit.squad.members) != unit.count:
            yield f"the names of {key} do not match its strength"
        if profile := unit.profile:
            if profile.xp < 0 or not all(
                1 <= value <= rules.tables.highest_stat for value in profile.stats.values()
            ):
                yield f"{key} has an impossible profile"
            if profile.captor and state.armies[profile.captor].out:
                yield f"{key} is held by an army that is out"


def _ledger_faults(before: State, after: State, events: Sequence[Event]) -> Iterator[str]:
    """Away from the purchases, miniatures only die, and points come only as income."""
    settled_before = {battle.number for battle in before.battles if battle.result}
    change: Counter[str] = Counter()
    for state, sign in ((after, 1), (before, -1)):
        for unit in state.units.values():
            change[unit.owner] += sign * unit.count
    for battle in after.battles:
        for dead in battle.dead.values() if battle.number not in settled_before else ():
            for key, count in dead.items():
                change[after.units[key].owner] += count
    for player, command in after.commands.items():
        if change[player]:
            yield f"{change[player]} miniatures of {player} are not accounted for"
        incomes = [
            event["data"] for event in events if event["kind"] == "income" and event.get("to") == [player]
        ]
        tribute = sum(
            ((paid["partner"] == player) - (paid["player"] == player)) * paid["lot"]["goods"]["points"]
            for paid in (event["data"] for event in events if event["kind"] == "tribute_sent")
        )
        if command.treasury - before.commands[player].treasury != tribute + sum(
            one["points"] - one["lost"] for one in incomes
        ):
            yield f"the treasury of {player} changed without cause"


def _reach_faults(rules: Rules, before: State, events: Sequence[Event]) -> Iterator[str]:
    """A hero who has marched attacks only from where he stopped, unless an ally's land gives him a way."""
    declared = {player: command.actions[: before.wave] for player, command in before.commands.items()}
    last = {player: actions[-1].kind for player, actions in declared.items() if actions}
    marched = {player for player, kind in last.items() if kind == "move" and before.phase == "battles"}
    allied = {
        event["data"][key] for event in events if event["kind"] in _PACTS for key in ("player", "other")
    }
    for key, relation in before.relations.items():
        if {relation.stance, relation.believed} & {"green", "red"}:
            allied.update(key.split("+"))
    for event in events:
        kind, data = event["kind"], event["data"]
        if kind == "marched":
            marched.add(data["player"])
        elif kind in ("battle_declared", "neutrals_attacked") and data["player"] not in allied:
            player, far = data["player"], rules.atlas.distance[data["origin"]][data["province"]]
            # A march may end among enemies, and the battle is then told from where it began.
            arrived = any(
                other["kind"] == "marched" and other["data"] == {key: data[key] for key in other["data"]}
                for other in events
            )
            if far > (1 if player in marched else 2) and not arrived:
                yield f"{player} attacks {data['province']} from {data['origin']}, {far} provinces away"


def _razing_faults(before: State, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if event["kind"] in ("plundered", "demolished"):
            player, province = event["data"]["player"], event["data"]["province"]
            if player != before.provinces[province].owner and before.armies[player].at != province:
                yield f"{player} razes {province} with no troops there"
    if before.phase == "purchases" and any(event["kind"] == "betrayal" for event in events):
        yield "a gift or a purchase unmasked a secret enemy"
