"""The house rule by which open allies besiege together and support each other.

Troops who join an ally serve under his command, and he feeds them, until they go home.
"""

from dataclasses import replace

from ..core.rules import tally
from ..core.turn import Turn
from ..model.state import Land, Unit
from ..model.war_state import Mission
from .clash import origin_of, pay_ground_toll
from .force import Force, send_home, ships_of, troops_of
from .relief import relieve
from .siege import join_siege
from .treachery import came_first

# The mark is `lent <their own lord> <the round at whose end they may go home>`.
_LENT = "lent "


def fight_together(turn: Turn, one: str, other: str) -> bool:
    if not turn.tables.treaties.allies_together or not other or one == other:
        return False
    alliances = turn.state.diplomacy.in_force(one, other, terms=["alliance"])
    return any(not (treaty.secret or treaty.breaches) for treaty in alliances)


def meets_ally(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    """True if the army has found an ally there, and has been dealt with."""
    if mission.aim == "support":
        return fight_together(turn, force.owner, land.owner) and _support(turn, force, mission, land)
    if land.owner != force.owner and fight_together(turn, force.owner, land.besieger):
        if mission.aim != "attack":
            turn_back(turn, force, mission)
        elif pay_ground_toll(turn, force, land):
            _join_siege(turn, force, mission, land)
        else:
            send_home(turn, force, land.id, mission.sea)
        return True
    if (
        not land.besieger
        and fight_together(turn, force.owner, land.owner)
        and came_first(turn, land.owner, land)
    ):
        turn_back(turn, force, mission)
        return True
    return False


def turn_back(turn: Turn, force: Force, mission: Mission) -> None:
    turn.log.private(force.owner, "army_turned_back", target=mission.target)
    send_home(turn, force, mission.target, mission.sea)


def _join_siege(turn: Turn, force: Force, mission: Mission, land: Land) -> None:
    siege = turn.state.war.sieges[land.id].mission
    if base := turn.refuge(land.besieger, siege.origin):
        _tell(turn, "ally_joined_siege", force, land.besieger, land)
        troops = _lend(turn, force, mission, base, turn.round)
        join_siege(turn, Force(land.besieger, troops), siege, land)
    else:
        turn_back(turn, force, mission)


def _support(turn: Turn, force: Force, mission: Mission, land: Land) -> bool:
    if land.besieger not in ("", force.owner) and troops_of(turn, force.units):
        if turn.state.diplomacy.in_force(force.owner, land.besieger, terms=["peace", "alliance"]):
            return False
        relieve(turn, force, mission, land)
    if land.besieger:
        turn.log.private(force.owner, "support_turned_back", target=land.id)
        turn.deliver(force.owner, mission.cargo, "order.support", mission.origin)
        send_home(turn, force, land.id, mission.sea)
        return True
    _tell(turn, "ally_supported", force, land.owner, land)
    turn.gain(land, mission.cargo, "order.support")
    mission.cargo = {}
    _lend(turn, force, mission, land, turn.round + 1)
    return True


def _tell(turn: Turn, kind: str, force: Force, ally: str, land: Land) -> None:
    origin, troops = origin_of(turn, force, land.id), tally(troops_of(turn, force.units))
    turn.log.public(kind, house=force.owner, ally=ally, origin=origin, target=land.id, troops=troops)


def _lend(turn: Turn, force: Force, mission: Mission, base: Land, due: int) -> list[Unit]:
    """The lord and the ships go home."""
    troops = troops_of(turn, force.units)
    # Those who were only lent to him stay their first lord's.
    marks = [_loan(unit) or f"{_LENT}{force.owner} {due}" for unit in troops]
    for unit in troops:
        unit.sea = ""
    turn.hand_over(troops, base, "why.lent")
    for unit, mark in zip(troops, marks, strict=True):
        unit.marks = [] if mark.split()[1] == unit.owner else [mark]
    escort = Force(force.owner, ships_of(turn, force.units), force.lord, replace(mission, aim="support"))
    send_home(turn, escort, mission.target, mission.sea)
    return troops


def _loan(unit: Unit) -> str:
    return next((mark for mark in unit.marks if mark.startswith(_LENT)), "")


def return_troops(turn: Turn) -> None:
    """They stay with a siege for as long as the alliance lasts."""
    due: dict[tuple[str, str], list[Unit]] = {}
    for house in turn.houses.values():
        for unit in house.units:
            if unit.marks and (loan := _loan(unit)) and "listed" not in unit.marks:
                _, lender, round = loan.split()
                is_allied = fight_together(turn, house.id, lender)
                is_idle = not unit.post and (int(round) <= turn.round or not is_allied)
                if is_idle or (unit.post.startswith("siege:") and not is_allied):
                    due.setdefault((lender, house.id), []).append(unit)
    for (lender, ally), units in due.items():
        if (home := turn.refuge(lender)) and not home.besieger:
            turn.log.private(
                [lender, ally], "lent_troops_returned", house=lender, ally=ally, troops=tally(units)
            )
            turn.hand_over(units, home, "why.lent")
