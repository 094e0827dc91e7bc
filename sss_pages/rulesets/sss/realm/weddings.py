"""Offering daughters, weddings and dowries."""

from sss_pages.api import Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core.council import Council
from ..core.hooks import Cargo
from ..core.ledger import assets
from ..core.oaths import oaths_of
from ..core.offers import Army, Home, Ids, choice, cost, shared
from ..core.part import OrderRule, Part
from ..core.rules import tally
from ..core.turn import Turn
from ..model.state import Betrothal, Land, Person
from .carriage import carry, find_way, shut_end
from .economy import LABOUR
from .kin import add_person, fresh_name, join_house, marry
from .omens import grow

LONGEST_PROMISE = 300


def bachelors(council: Council) -> list[str]:
    """The lord first, then the sons by age."""
    family = council.view.family
    men = (man for man in council.kin("lord", "son") if not family[man].married)
    return sorted(men, key=lambda man: man != council.view.lord)


def _daughter_field(options: Ids) -> Field:
    return choice("daughter", "person", options, default=next(iter(options), None))


@shared
def _offer_betrothal(home: Home, army: Army, rivals: Ids, daughters: Ids) -> OrderKind:
    # The dowry is paid only at the wedding, so it draws on no budget now.
    goods = home.goods([*home.rules.wares, "apm"], optional=True, label="dowry_goods", paid=False)
    fields = [
        _daughter_field(daughters),
        goods,
        army.troops(home.rules.movable, optional=True, paid=False),
        Field(
            "suitors",
            "list",
            "player",
            plain_choices(*rivals),
            most=len(rivals),
            optional=True,
        ),
        Field("promise", "text", most=LONGEST_PROMISE, optional=True),
        home.land(),
    ]
    closed = unless(daughters, "no_maiden")
    return OrderKind("offer_daughter", fields, "family", closed=closed, claims={"hand@{daughter}": ""})


def _betroth(turn: Turn, order: Order) -> None:
    daughter = turn.state.people[order["daughter"]]
    if daughter not in turn.daughters(order.player):
        return turn.log.lapsed(order, "bride_gone", person=daughter.id)
    goods, troops = dict(order.get("goods", {})), dict(order.get("troops", {}))
    suitors, promise = list(order.get("suitors", ())), order.get("promise", "")
    turn.state.betrothals[daughter.id] = Betrothal(
        order.player, order["land"], goods, troops, suitors, promise
    )
    dowry = assets(dict(goods), dict(troops)) if goods or troops else ""
    event = turn.log.public(
        "daughter_offered", house=order.player, person=daughter.id, dowry=dowry, promise=promise
    )
    if suitors:
        event["to"] = sorted({order.player, *suitors})
    return None


def _offer_withdrawal(council: Council) -> OrderKind:
    offered = [person for person, offer in council.view.betrothals.items() if offer.house == council.player]
    return _withdrawal(tuple(offered))


@shared
def _withdrawal(offered: Ids) -> OrderKind:
    closed = unless(offered, "no_offer")
    fields = [_daughter_field(offered)]
    return OrderKind("withdraw_offer", fields, "family", closed=closed, claims={"hand@{daughter}": ""})


def _withdraw(turn: Turn, order: Order) -> None:
    if turn.state.betrothals.pop(order["daughter"], None) is None:
        turn.log.lapsed(order, "bride_gone", person=order["daughter"])


def _offer_wedding(council: Council) -> OrderKind:
    # Any rival's daughter, since she may be offered in this very round.
    brides = [daughter for rival in council.rivals for daughter in council.view.houses[rival].daughters]
    return _wedding(council.home, tuple(brides), tuple(bachelors(council)))


@shared
def _wedding(home: Home, brides: Ids, grooms: Ids) -> OrderKind:
    fields = [
        choice("bride", "person", brides),
        choice("groom", "person", grooms, optional=True),
        home.land(),
    ]
    closed = unless(grooms, "no_bachelor") or unless(brides, "no_bride")
    price = cost(home.tables.family.wedding)
    return OrderKind(
        "wedding", fields, "family", price, closed, once_per=["bride"], claims={LABOUR: "wedding"}
    )


def _groom(turn: Turn, order: Order) -> Person | None:
    men = [turn.lord(order.player), *turn.sons(order.player)]
    free = (man for man in men if man.died is None and not man.spouse)
    return next((man for man in free if order.get("groom", man.id) == man.id), None)


def _dowry(turn: Turn, order: Order, offer: Betrothal, origin: Land) -> Cargo | None:
    """The dowry, ready to leave. If it cannot, the order has lapsed."""
    land = turn.lands[order["land"]]
    way = find_way(turn, origin, [land])
    units = turn.pick(turn.free(origin), offer.troops)
    if way is None:
        turn.log.lapsed(order, "no_trade_path")
    elif shut := shut_end(turn, origin, *way):
        turn.log.lapsed(order, "end_closed", land=shut)
    elif len(units) < sum(offer.troops.values()) or any(
        turn.held(origin, i) < n for i, n in offer.goods.items()
    ):
        turn.log.lapsed(order, "no_dowry")
    else:
        return Cargo(order, origin, land, dict(offer.goods), units, way[1])
    return None


def _kinsman(turn: Turn, daughter: Person, lady: Person) -> Person:
    """The book offers only daughters. So a lady weds a man of that house, and the daughter comes with him."""
    man = add_person(turn, daughter.house, "m", fresh_name(turn, daughter.house, "m"))
    daughter.part = "companion"
    join_house(turn, daughter, lady.court)
    return man


def _wed(turn: Turn, order: Order) -> None:
    land, bride, log = turn.lands[order["land"]], turn.state.people[order["bride"]], turn.log
    offer, groom = turn.state.betrothals.get(bride.id), _groom(turn, order)
    if bride.died is not None or not bride.is_maiden:
        return log.lapsed(order, "bride_gone", person=bride.id)
    if offer is None or (offer.suitors and order.player not in offer.suitors):
        return log.lapsed(order, "not_offered", person=bride.id)
    if order.player in (bride.house, bride.court):
        return log.lapsed(order, "own_kin", person=bride.id)
    if groom is None:
        return log.lapsed(order, "no_groom")
    origin = (
        turn.lands[offer.land] if turn.lands[offer.land].owner == offer.house else turn.delivery(offer.house)
    )
    if origin is None:
        return log.lapsed(order, "no_addressee", house=offer.house)
    dowry = _dowry(turn, order, offer, origin)
    if dowry is None or not turn.charge(order, land, turn.tables.family.wedding):
        return None
    is_lady = groom.part == "lady"
    spouse = _kinsman(turn, bride, groom) if is_lady else bride
    marry(turn, groom, spouse)
    grow(turn, land, turn.tables.family.wedding_growth_percent, "order.wedding")
    event = log.public(
        "wedding",
        house=order.player,
        groom=groom.id,
        bride=spouse.id,
        kin=offer.house,
        land=land.id,
        lady=is_lady,
    )
    if is_lady:
        event["data"]["companion"] = bride.id
    if offer.promise:
        oaths = oaths_of(turn)
        oaths.announce(oaths.witness(offer.house, order.player, words=offer.promise), dowry=True)
    stopped = carry(turn, dowry, "why.dowry") if dowry.goods or dowry.units else None
    if stopped:
        log.reduced(order, "dowry_stopped", land=stopped[1])
    elif dowry.goods or dowry.units:
        event["data"]["dowry"] = assets(dict(dowry.goods), tally(dowry.units))
    return None


WEDDINGS = Part(
    orders=[
        OrderRule(
            "offer_daughter",
            lambda c: _offer_betrothal(c.home, c.army, c.rivals, c.kin("daughter")),
            _betroth,
        ),
        OrderRule("withdraw_offer", _offer_withdrawal, _withdraw),
        OrderRule("wedding", _offer_wedding, _wed),
    ],
)
