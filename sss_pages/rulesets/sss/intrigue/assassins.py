"""Poison, murder and guards."""

from sss_pages.api import Event, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import Army, Home, Ids, choice, shared
from ..core.part import Hook, OrderRule, Part
from ..core.turn import Turn
from ..core.world import World
from ..model.intrigue_tables import Ladder, on_ladder
from ..model.state import Person
from .api import keeper, level, order_die, own_level, purchase, seen_keeper, unless_burnt

# (player) -> True if his poisoned lord is saved.
CURED: Hook[[str], bool | None] = Hook()


def _fee(world: World | Council, ladder: Ladder, reputation: int, has_camp: bool) -> int | None:
    gold, buildings = on_ladder(ladder, reputation), world.tables.intrigue.buildings
    return max(0, gold - buildings.camp_discount) if gold and has_camp and buildings else gold


def _offer(
    council: Council, kind: str, ladder: Ladder, field_id: str, domain: str, victims: Ids
) -> OrderKind:
    has_camp = seen_keeper(council, "assassin_camp") == council.player
    gold = _fee(council, ladder, own_level(council, "assassin"), has_camp)
    return _contract(council.home, kind, field_id, domain, victims, gold)


@shared
def _contract(home: Home, kind: str, field_id: str, domain: str, victims: Ids, gold: int | None) -> OrderKind:
    options = unless_burnt(home, {victim: {"gold": gold or 0} for victim in victims})
    closed = unless(gold is not None, "level_too_low", faction="assassin") or unless(victims, "no_victims")
    victim = Field(field_id, "choice", domain, options)
    return OrderKind(kind, [victim], "intrigue", closed=closed, once_per=[field_id])


def _offer_poison(council: Council) -> OrderKind:
    return _offer(
        council, "poison", council.tables.intrigue.assassins.poison, "house", "player", council.rivals
    )


def _offer_murder(council: Council) -> OrderKind:
    camp = seen_keeper(council, "assassin_camp")
    children = [
        child
        for player in (*council.rivals, council.player)
        for face in [council.view.houses.get(player)]
        if face
        for child in (*face.sons, *(face.daughters if player == camp else ()))
    ]
    ladder = council.tables.intrigue.assassins.murder
    return _offer(council, "kill_son", ladder, "son", "person", tuple(children))


def _dice_name(turn: Turn, victim: Person) -> str:
    """The id that they would have if no kinsman had wed a lady, so that ladies change no roll."""
    born = [one for one in turn.state.people.values() if one.house == victim.house]
    number = int(victim.id.rpartition("-")[2])
    kinsmen = sum(
        one.part == "consort" and one.court != one.house and int(one.id.rpartition("-")[2]) < number
        for one in born
    )
    return f"{victim.house}-{number - kinsmen}"


def _attempt(turn: Turn, order: Order, ladder: Ladder, victim: Person) -> bool:
    """Pays and rolls. A failure reads the same whether guards, luck or the Guild's favour saved him."""
    player, tables = order.player, turn.tables.intrigue.assassins
    gold = _fee(turn, ladder, level(turn, player, "assassin"), keeper(turn, "assassin_camp") == player)
    if victim.died is not None:
        turn.log.lapsed(order, "already_dead", person=victim.id)
        return False
    if gold is None:
        turn.log.lapsed(order, "level_too_low", faction="assassin")
        return False
    if not purchase(turn, order, "assassin", {"gold": gold}):
        return False
    is_lord = turn.houses[victim.court].lord == victim.id
    difficulty = min(
        tables.highest_difficulty, tables.difficulty + is_lord * tables.lord_difficulty + victim.guards
    )
    difficulty += turn.bonus(victim.court, "assassin_difficulty")
    is_immune = tables.immune_from is not None and level(turn, victim.court, "assassin") >= tables.immune_from
    struck = (
        not is_immune and order_die(turn, order, f"assassin/{player}/{_dice_name(turn, victim)}") > difficulty
    )
    turn.log.hidden("assassin_sent", house=player, person=victim.id, struck=struck)
    if not struck:
        turn.log.lapsed(order, "assassin_failed", person=victim.id)
    return struck


class _Poisoned(dict[str, list[Event]]):
    """What each lord who was poisoned this round has been told of it."""


def _weaken(turn: Turn, player: str) -> None:
    """Away from home, a poisoned lord loses his skills."""
    for news in turn.notes(_Poisoned).get(player, ()):
        turn.disabled.add(player)
        news["data"]["absent"] = True


def _poison(turn: Turn, order: Order) -> None:
    house, lord, tables = (
        turn.houses[order["house"]],
        turn.lord(order["house"]),
        turn.tables.intrigue.assassins,
    )
    if not _attempt(turn, order, tables.poison, lord):
        return
    if turn.fire(CURED, house.id):
        turn.log.private(house.id, "poison_cured", person=lord.id)
    elif lord.dying:
        turn.die(lord, "poison")
    else:
        lord.life = max(1, lord.life - tables.rounds_lost)
        news = turn.log.private(house.id, "poisoned", person=lord.id, absent=False)
        turn.notes(_Poisoned).setdefault(house.id, []).append(news)
        if house.lord_post:
            _weaken(turn, house.id)
    turn.log.done(order, "poison_given", person=lord.id)


def _murder(turn: Turn, order: Order) -> None:
    child = turn.state.people[order["son"]]
    if _attempt(turn, order, turn.tables.intrigue.assassins.murder, child):
        turn.die(child, "murder")


@shared
def _offer_guard(home: Home, army: Army, men: Ids, lord: str) -> OrderKind:
    ward = choice("ward", "person", men, default=lord or None)
    return OrderKind("guard", [army.troops(), ward, home.land()], "intrigue")


def _guard(turn: Turn, order: Order) -> None:
    ward = turn.state.people[order["ward"]]
    units = turn.pick(turn.free(turn.lands[order["land"]]), order["troops"])
    if ward.died is not None:
        turn.log.lapsed(order, "already_dead", person=ward.id)
    elif not units:
        turn.log.lapsed(order, "no_troops")
    else:
        ward.guards += len(units)
        turn.kill(units, "order.guard")
        fate = turn.log.done if len(units) == sum(order["troops"].values()) else turn.log.reduced
        fate(order, "guarded", person=ward.id, guards=ward.guards)


ASSASSINS = Part(
    orders=[
        OrderRule("poison", _offer_poison, _poison),
        OrderRule("kill_son", _offer_murder, _murder),
        OrderRule("guard", lambda c: _offer_guard(c.home, c.army, c.kin("lord", "son"), c.view.lord), _guard),
    ],
    hooks=[hooks.LORD_LEAVES(_weaken)],
)
