"""What one player may know."""

from dataclasses import fields, replace

from .diplomacy import known_stances, may_upgrade
from .scenario import Rules
from .state import State, Theatre, View


def view_of(rules: Rules, state: State, player: str) -> View:
    command = state.commands[player]
    units = state.roster(player)
    for key, unit in state.units.items():
        if key in command.loans:
            # The size of the lender's stock stays the lender's secret.
            units[key] = replace(unit, count=min(unit.count, command.loans[key]))
        elif unit.profile and unit.profile.captor == player:
            units[key] = unit
    stances = known_stances(state, player)
    relations = {other: state.relation(player, other) for other in stances}
    return View(
        **{member.name: getattr(state, member.name) for member in fields(Theatre)},
        player=player,
        command=command,
        units=units,
        diplomacy=state.diplomacy.known_to(player),
        stances=stances,
        colours={other: relation.colour for other, relation in relations.items()},
        secret=[other for other, relation in relations.items() if relation.shown != stances[other]],
        upgradable=[
            other
            for other, relation in relations.items()
            if stances[other] != "enemy" and may_upgrade(rules, relation, player, other)
        ],
    )
