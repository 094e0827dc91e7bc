"""The games that bots pretend to have played."""

import random
from collections.abc import Iterator
from typing import Any

from .forces import suggested_force
from .scenario import Rules
from .state import DRAW, Battle, View

_SQUADS = ("Last Watch", "Mud Larks", "Gate Breakers", "Lucky Few", "Grey Herons", "Night Shift", "Old Nails")
_SOLDIERS = ("Ash", "Brick", "Cinder", "Dusty", "Echo", "Flint", "Gull", "Hatch", "Ivo", "Jinx", "Kettle")


def invented_reports(rules: Rules, view: View, rng: random.Random) -> Iterator[dict[str, Any]]:
    for battle in view.to_report(view.player):
        report = _shared_account(rules, view, battle)
        slip = rng.random()
        if slip < 0.02:
            continue
        if slip < 0.04:
            report["winner"] = DRAW
        if view.player != battle.proxy:
            report |= _own_account(rules, view, battle, report, rng)
        yield {"report": report}


def _shared_account(rules: Rules, view: View, battle: Battle) -> dict[str, Any]:
    # Seeded by the battle alone, so that every bot tells of the same game.
    table = random.Random(
        f"{battle.number}/{battle.province}/{battle.sides}/{[army.faction for army in view.armies.values()]}"
    )
    defence = 1 + battle.obstacles / 10 + 2 * battle.at_base
    winners = table.choices(battle.sides, [1.2 if side.attacking else defence for side in battle.sides])[0]
    report: dict[str, Any] = {"battle": str(battle.number), "winner": winners.players[0]}
    report["vp"] = {side.players[0]: table.randint(0, 3) + 4 * (side is winners) for side in battle.sides}
    turn_of_events = table.choices(("", "conceded", "wipeout", "duel", "draw", "cap"), (75, 3, 6, 4, 7, 5))[0]
    if turn_of_events == "draw":
        report |= {"winner": DRAW, "vp": dict.fromkeys(report["vp"], 2)}
    elif turn_of_events == "cap":
        report["cap"] = rules.map.provinces[battle.province].capacity + 250
    elif turn_of_events:
        report[turn_of_events] = True
    if len(winners.players) > 1:
        report["owner"] = winners.players[0]
    report["prisoners"] = [
        player for player in battle.heroes if player not in winners.players and table.random() < 0.15
    ]
    own = battle.side_of(view.player)
    report["saw"] = [
        {"player": player, "fallen": 5, "feat": True}
        for player in battle.players
        if player not in own.players
    ]
    return report


def _own_account(
    rules: Rules, view: View, battle: Battle, shared: dict[str, Any], rng: random.Random
) -> dict[str, Any]:
    force = suggested_force(rules, view, battle)
    won = shared["winner"] in battle.side_of(view.player).players
    toll = 0 if shared.get("duel") else (0.15 if won else 0.35) * (0.3 if battle.aim else 1)
    losses = []
    for key, count in force.items():
        unit = view.units[key]
        taken = key == view.army.hero and view.player in shared["prisoners"]
        if fallen := 1 if taken else sum(rng.random() < toll for _ in range(count)):
            losses.append(
                {"unit": key, "fallen": fallen, "exploded": unit.kind == "vehicle" and rng.random() < 0.3}
            )
    account: dict[str, Any] = {"forces": force, "losses": losses}
    infantry = [key for key in force if view.units[key].kind == "infantry"]
    veterans = [key for key in infantry if view.units[key].squad]
    if won and infantry and rng.random() < 0.5:
        name, members = rng.choice(_SQUADS), ", ".join(rng.sample(_SOLDIERS, 5))
        account["feat"] = {"unit": rng.choice(veterans or infantry), "name": name, "members": members}
    return account
