"""Enmity, neutrality and the four kinds of alliance, open or secret."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations

from sss_pages.api import Order, Orders, Text, text
from sss_pages.rulesets.shared.treaties import offers as deals
from sss_pages.rulesets.shared.treaties.model import Lot, Treaty
from sss_pages.rulesets.shared.treaties.oaths import CANNOT_PAY

from .scenario import COLOURS, Rules, Stance
from .state import Battle, Relation, State, Turn, pair
from .treaties import oaths_of

# Allies who fight on one side and lend troops.
BROTHERS_IN_ARMS = ("orange", "yellow", "green")
# Alliances that green allies will not put up with.
LOOSE = ("red", "orange")


def open_relations(rules: Rules, state: State) -> None:
    granted = {pair(*opening.players): opening.stance for opening in rules.map.relations}
    for one, other in combinations(state.armies, 2):
        first, second = state.armies[one].faction, state.armies[other].faction
        colour = rules.colour(first, second)
        stance: Stance = "enemy"
        if first == second:
            stance = colour
        elif (
            rules.both_imperial(first, second)
            or _detached(state, one, second)
            or _detached(state, other, first)
        ):
            stance = "neutral"
        stance = granted.get(pair(one, other), stance)
        colour = next((known for known in COLOURS if known == stance), colour)
        state.relations[pair(one, other)] = Relation(stance, stance, colour)


def _detached(state: State, player: str, faction: str) -> bool:
    return any(unit.ally == faction for unit in state.roster(player).values())


def stance(state: State, one: str, other: str) -> Stance:
    """The true stance. A player is his own closest ally."""
    return "green" if one == other else state.relation(one, other).stance


def known_stances(state: State, player: str) -> dict[str, Stance]:
    relations = {
        other: state.relation(player, other) for other in state.living if other != player and state.relations
    }
    return {other: one.believed if one.traitor == other else one.stance for other, one in relations.items()}


def expose(turn: Turn, one: str, other: str) -> None:
    """Makes a secret stance public, since something that everyone sees depends on it."""
    if one == other:
        return
    relation = turn.state.relation(one, other)
    if traitor := relation.traitor:
        relation.traitor, relation.believed, relation.shown = "", "enemy", "enemy"
        victim = other if traitor == one else one
        turn.log.public("betrayal", player=traitor, other=victim)
        oaths_of(turn).offend(traitor, victim, text("oath.how.betrayal"))
        _part_ways(turn, one, other)
    elif relation.shown != relation.stance:
        relation.shown = relation.stance
        turn.log.public("pact_exposed", player=one, other=other, stance=relation.stance)
        if relation.stance == "enemy":
            _betray_each_other(turn, one, other)
        for treaty in oaths_of(turn).without_term(one, other):
            treaty.published = True


def _betray_each_other(turn: Turn, one: str, other: str) -> None:
    for traitor, victim in ((one, other), (other, one)):
        oaths_of(turn).offend(traitor, victim, text("oath.how.betrayal"))


def _mind_oaths(turn: Turn, one: str, other: str, event: str) -> None:
    """What the stance that `one` has brought about does to their treaties."""
    oaths = oaths_of(turn)
    # A handshake has no term, so whoever ends it openly, as the book allows, breaks no oath.
    if event in ("enmity", "alliance_broken", "alliance", "neutrality"):
        oaths.dissolve(oaths.without_term(one, other))
    if event == "alliance_broken":
        oaths.offend(one, other, text(f"oath.how.{event}"), ["alliance"])
    elif event in ("enmity", "red_border_crossed"):
        oaths.offend(one, other, text(f"oath.how.{event}"))


def _part_ways(turn: Turn, one: str, other: str) -> None:
    for province, holding in turn.state.provinces.items():
        if holding.owner in (one, other) and {one, other} <= {holding.owner, *holding.taken_with}:
            holding.owner, holding.taken_with, holding.fortified_by = "", [], ""
            turn.log.public("joint_province_lost", province=province, player=one, other=other)


def set_stance(turn: Turn, one: str, other: str, new: Stance, event: str, secret: bool) -> None:
    relation = turn.state.relation(one, other)
    was_allied = relation.stance in COLOURS or relation.believed in COLOURS
    relation.stance, relation.traitor, relation.believed = new, "", "enemy"
    relation.battles, relation.wins = {}, {}
    if secret:
        turn.log.private((one, other), event, player=one, other=other, stance=new, secret=True)
    else:
        relation.shown = new
        turn.log.public(event, player=one, other=other, stance=new)
    _mind_oaths(turn, one, other, event)
    if was_allied and new not in COLOURS:
        _part_ways(turn, one, other)


def negotiate(turn: Turn, orders: Mapping[str, Orders]) -> None:
    offers = {
        (player, order["with"]): order
        for player, given in orders.items()
        for order in given.of_kind("enmity", "neutrality", "alliance", "upgrade")
    }
    for (player, other), order in offers.items():
        if order.kind == "enmity":
            _declare_enmity(turn, player, other, order)
    # Looser alliances come last, so that they end a green one of the same step whatever the seating.
    for (player, other), order in sorted(offers.items(), key=lambda offer: _is_loose(turn.state, *offer[0])):
        if order.kind == "enmity" or order in turn.log.fates:
            continue
        answer = offers.get((other, player))
        if answer is None or answer.kind != order.kind:
            turn.log.lapsed(order, "no_handshake", player=other)
        else:
            _shake_hands(turn, player, other, order, answer)
    oaths = oaths_of(turn)
    written = [order for given in orders.values() for order in given.of_kind(*deals.ORDERS)]
    for treaty in deals.negotiate(oaths, written, turn.state.living).treaties:
        _take_stances(turn, treaty)
    oaths.collect_tribute(turn.state.living, partial(_pay_tribute, turn))


def _take_stances(turn: Turn, treaty: Treaty) -> None:
    """A peace is neutrality, and an alliance has the colour that the factions allow."""
    terms = treaty.text["terms"]
    for one, other in combinations(treaty.parties, 2) if terms else ():
        relation = turn.state.relation(one, other)
        apparent = relation.believed if relation.traitor else relation.stance
        is_alliance = "alliance" in terms or apparent in COLOURS
        new: Stance = relation.colour if is_alliance else "neutral"
        if new != relation.stance:
            set_stance(turn, one, other, new, "alliance" if is_alliance else "neutrality", treaty.secret)
            _settle_rivalries(turn, one, other)
        elif not treaty.secret:
            expose(turn, one, other)


def _settle_rivalries(turn: Turn, one: str, other: str) -> None:
    if turn.state.relation(one, other).stance in LOOSE:
        _end_green_alliances(turn, one)
        _end_green_alliances(turn, other)


def _pay_tribute(turn: Turn, payer: str, payee: str, lot: Lot) -> Text | None:
    commands, points = turn.state.commands, lot["goods"]["points"]
    if known_stances(turn.state, payer).get(payee) not in COLOURS:
        return text("oath.not_allies")
    if commands[payer].treasury < points:
        return CANNOT_PAY
    commands[payer].treasury -= points
    commands[payee].treasury += points
    return None


def _is_loose(state: State, one: str, other: str) -> bool:
    return state.relation(one, other).colour in LOOSE


def _declare_enmity(turn: Turn, player: str, other: str, order: Order) -> None:
    relation = turn.state.relation(player, other)
    if oaths_of(turn).forbids(player, other):
        turn.log.lapsed(order, "oath_binds")
        return
    turn.log.done(order)
    if relation.traitor == other or (relation.traitor and not order["secret"]):
        if order["secret"]:
            # Each has now betrayed the other, and only outsiders are deceived.
            relation.traitor, relation.believed = "", "enemy"
            if relation.shown == "enemy":
                _betray_each_other(turn, player, other)
        else:
            set_stance(turn, player, other, "enemy", "enmity", secret=False)
    elif not order["secret"]:
        if (relation.stance, relation.shown) != ("enemy", "enemy"):
            set_stance(turn, player, other, "enemy", "enmity", secret=False)
    elif relation.stance != "enemy":
        relation.traitor, relation.believed, relation.stance = player, relation.stance, "enemy"
        turn.log.private(player, "secret_enmity", player=player, other=other)


def _shake_hands(turn: Turn, one: str, other: str, order: Order, answer: Order) -> None:
    state, log = turn.state, turn.log
    relation = state.relation(one, other)
    before = relation.stance
    if order.kind == "upgrade":
        if relation.traitor or not may_upgrade(turn.rules, relation, one, other):
            log.lapsed(order, "no_handshake", player=other)
            log.lapsed(answer, "no_handshake", player=one)
            return
        secret = relation.shown != relation.stance
        relation.colour = COLOURS[COLOURS.index(relation.colour) + 1]
        set_stance(turn, one, other, relation.colour, "alliance_upgraded", secret)
    else:
        new: Stance = "neutral" if order.kind == "neutrality" else relation.colour
        secret = order["secret"] and answer["secret"]
        if new != relation.stance:
            set_stance(turn, one, other, new, order.kind, secret)
            _record_handshake(turn, one, other, secret)
        elif not secret:
            expose(turn, one, other)
    if relation.stance != before:
        _settle_rivalries(turn, one, other)
    log.done(order)
    log.done(answer)


def _record_handshake(turn: Turn, one: str, other: str, secret: bool) -> None:
    oaths, is_alliance = oaths_of(turn), turn.state.relation(one, other).stance in COLOURS
    if not is_alliance:
        # Both have agreed to be less than allies.
        alliances = turn.state.diplomacy.in_force(one, other, terms=["alliance"])
        oaths.dissolve(treaty for treaty in alliances if len(treaty.parties) == 2)
    oaths.witness(one, other, ["alliance" if is_alliance else "peace"], secret=secret)


def _end_green_alliances(turn: Turn, player: str) -> None:
    for other in turn.state.living:
        if other != player and (relation := turn.state.relation(player, other)).stance == "green":
            set_stance(turn, player, other, "neutral", "alliance_broken", secret=relation.shown != "green")


def may_upgrade(rules: Rules, relation: Relation, *players: str) -> bool:
    current = relation.believed if relation.traitor else relation.stance
    return current in COLOURS[:-1] and all(
        relation.battles.get(player, 0) >= rules.tables.upgrade_battles
        and relation.wins.get(player, 0) >= rules.tables.upgrade_wins
        for player in players
    )


def count_towards_upgrades(state: State, battle: Battle, winner: str) -> None:
    """Credits each hero's battle to the alliances that it served."""
    for player in battle.heroes:
        side = battle.side_of(player)
        foes = [foe for foe in battle.players if foe not in side.players]
        for ally in state.armies:
            if ally == player:
                continue
            relation = state.relation(player, ally)
            side_by_side = ally in side.players and ally in battle.heroes
            common_enemy = any(stance(state, ally, foe) == "enemy" for foe in foes)
            if common_enemy if relation.stance == "red" else side_by_side:
                relation.battles[player] = relation.battles.get(player, 0) + 1
                relation.wins[player] = relation.wins.get(player, 0) + (winner in side.players)
