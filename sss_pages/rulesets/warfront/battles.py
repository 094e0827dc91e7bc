"""Who must fight whom, and on what terms."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from .diplomacy import BROTHERS_IN_ARMS, expose, stance
from .ground import trespasses
from .outcomes import take_province
from .roster import free_hq, has_troops
from .state import NEUTRALS, Battle, Side, State, Turn


def declare_battles(turn: Turn, attacks: Mapping[str, str], origins: Mapping[str, str]) -> None:
    """One battle for each province that is attacked, or in which enemies have come together."""
    state = turn.state
    # A hero who attacks in a wave does not defend in it.
    posted = {
        player: state.armies[player].at
        for player in state.living
        if player not in attacks and state.has_hero(player)
    }
    for province in state.provinces:
        present = [player for player, at in posted.items() if at == province and not state.armies[player].out]
        attackers = [
            player for player, at in attacks.items() if at == province and not state.armies[player].out
        ]
        if attackers or present:
            attackers += _forced_attackers(turn, province, present, bool(attackers))
        if attackers:
            _declare(turn, province, attackers, [one for one in present if one not in attackers], origins)


def _forced_attackers(turn: Turn, province: str, present: Sequence[str], attacked: bool) -> list[str]:
    state = turn.state
    owner = state.provinces[province].owner
    intruders = [player for player in present if owner and stance(state, player, owner) == "enemy"]
    if intruders or attacked:
        return intruders
    foes = [one for one in present if any(stance(state, one, other) == "enemy" for other in present)]
    return [turn.dice.open.pick(f"attacker/{province}", foes)] if foes else []


def _declare(
    turn: Turn, province: str, attackers: list[str], present: list[str], origins: Mapping[str, str]
) -> None:
    state = turn.state
    holding = state.provinces[province]
    defenders = [one for one in present if any(stance(state, one, other) == "enemy" for other in attackers)]
    owner = holding.owner
    if owner and owner not in attackers and any(trespasses(turn, player, province) for player in attackers):
        defenders = [owner, *(player for player in defenders if player != owner)]
    for one, other in combinations([*attackers, *defenders], 2):
        expose(turn, one, other)
    for player in list(defenders):
        if not _can_defend(turn, player, with_hero=player in present):
            defenders.remove(player)
            turn.log.public("no_garrison", player=player, province=province)
    sides = [*_sides(state, attackers, True), *_sides(state, defenders, False)]
    if holding.neutral_army:
        sides.append(Side([NEUTRALS], False))
    heroes = {
        player: origins[player] for player in (*attackers, *defenders) if player in (*attackers, *present)
    }
    battle = Battle(0, province, sides, heroes)
    if len(sides) == 1:
        take_province(turn, battle, sides[0], named_owner="")
        return
    _open(turn, battle)
    opponents = [player for player in battle.players if player not in sides[0].players]
    kind = "battle_declared" if opponents else "neutrals_attacked"
    facts = {"player": attackers[0], "origin": origins[attackers[0]], "province": province}
    turn.log.public(kind, battle=battle.number, attackers=sides[0].players, defenders=opponents, **facts)


def _can_defend(turn: Turn, player: str, with_hero: bool) -> bool:
    roster = turn.state.roster(player)
    leaders = free_hq(roster)
    at_hand = [key for key in leaders if with_hero or key != turn.state.armies[player].hero]
    # A demoralised army has no HQ at all, and defends without one.
    return has_troops(turn.rules, roster) and bool(at_hand or not leaders)


def _sides(state: State, players: Sequence[str], attacking: bool) -> list[Side]:
    sides: list[Side] = []
    for player in players:
        for side in sides:
            if all(stance(state, player, other) in BROTHERS_IN_ARMS for other in side.players):
                side.players.append(player)
                break
        else:
            sides.append(Side([player], attacking))
    return sides


def declare_encounter(turn: Turn, player: str, origin: str) -> None:
    province = turn.state.armies[player].at
    heroes = {player: origin} if turn.state.has_hero(player) else {}
    battle = Battle(0, province, [Side([NEUTRALS], True), Side([player], False)], heroes)
    _open(turn, battle)
    turn.log.public("ambushed", battle=battle.number, player=player, province=province)


def declare_sabotage(turn: Turn, player: str, province: str, aim: str) -> None:
    target = turn.state.provinces[province].owner
    battle = Battle(0, province, [Side([player], True), Side([target], False)], aim=aim)
    _open(turn, battle)
    origin = turn.state.armies[player].at
    turn.log.public(
        "sabotage_declared", player=player, other=target, origin=origin, province=province, aim=aim
    )


def _open(turn: Turn, battle: Battle) -> None:
    state, tables = turn.state, turn.rules.tables
    state.battles_declared += 1
    battle.number = state.battles_declared
    defenders = [player for player in battle.players if not battle.side_of(player).attacking]
    if len(battle.players) < sum(len(side.players) for side in battle.sides):
        load = {
            player: len(state.to_report(player)) for player in state.living if player not in battle.players
        }
        idle = [player for player, battles in load.items() if battles == min(load.values())]
        battle.proxy = turn.dice.open.pick("proxy", idle) if idle else ""
    at_home = [player for player in defenders if state.armies[player].base == battle.province]
    battle.at_base = bool(at_home)
    battle.first_turn = (at_home or battle.sides[0].players)[0]
    fortifier = state.provinces[battle.province].fortified_by
    if any(player == fortifier or state.armies[player].dug_in == battle.province for player in defenders):
        roll = turn.dice.open.roll(f"obstacles/{battle.province}", tables.obstacles_die)
        battle.obstacles = roll + tables.obstacles_bonus
    state.battles.append(battle)
