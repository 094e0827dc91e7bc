"""Deals with the Trade Guild."""

from collections import Counter

from sss_pages.api import Budget, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import unless

from ..core.council import Council
from ..core.offers import MOST_GOODS, Home, budget, choice, shared
from ..core.part import OrderRule, Part, choice_policy
from ..core.turn import Turn
from ..model.intrigue_tables import GuildOffer, on_ladder
from ..model.state import Land
from .api import Dealings, keeper, level, own_level, purchase, unless_burnt

STAPLES = ("food", "raw")
_INSTEAD_OF_PAY = {"{item}@{land}": 1, "{pay}@{land}": -1}


@shared
def _offer(home: Home, trade: int) -> OrderKind:
    wares = []
    for good, offer in home.tables.intrigue.guild.items():
        price = on_ladder(offer.price, trade) or 0
        paid_in = "{pay}" if len(offer.paid_in) > 1 else offer.paid_in[0]
        gain = good if good == "gold" else f"{good}@{{land}}"
        wares += unless_burnt(home, {good: {f"{paid_in}@{{land}}": price}}, {f"guild@{good}": 1, gain: -1})
    mix = unless_burnt(home, dict.fromkeys(STAPLES, _INSTEAD_OF_PAY))
    fields = [
        Field("buy", "counts", "good", wares, least=1, most=MOST_GOODS),
        choice("pay", "good", STAPLES, default=STAPLES[0]),
        Field("give", "counts", "good", mix, most=MOST_GOODS, optional=True),
        home.land(),
    ]
    is_served = any(
        on_ladder(offer.price, trade) is not None for offer in home.tables.intrigue.guild.values()
    )
    closed = unless(is_served, "level_too_low", faction="trade")
    return OrderKind("guild_trade", fields, "trade", closed=closed, repeatable=True)


def _budgets(council: Council) -> dict[str, Budget]:
    return {
        f"guild@{good}": budget(
            "budget.guild", on_ladder(offer.most, own_level(council, "trade")) or 0, good=good
        )
        for good, offer in council.tables.intrigue.guild.items()
        if offer.most and council.view.round
    }


def own_obstacle(land: Land) -> str:
    """The `fate.<reason>` why no faction's goods can reach a land, or ""."""
    return "besieged" if land.besieger else "own_borders_closed" if land.closed else ""


def _obstacle(turn: Turn, land: Land) -> str:
    fair = turn.state.intrigue.buildings.get("fair")
    return own_obstacle(land) or ("fair_closed" if fair and turn.lands[fair].closed else "")


def _allowance(turn: Turn, player: str, good: str, offer: GuildOffer) -> int:
    bought = turn.notes(Dealings).used[player, f"guild/{good}"]
    if offer.most:
        return (on_ladder(offer.most, level(turn, player, "trade")) or 0) - bought
    return 0 if bought else MOST_GOODS


def _sources(order: Order, offer: GuildOffer) -> list[tuple[str, int]]:
    """What a price is taken from, in order, and at most how much. A mix alone is all he will give."""
    mix = [(good, amount) for good, amount in order.get("give", {}).items() if good in offer.paid_in]
    if mix and "pay" not in order.written:
        return mix
    refused = "pay" in order.written and len(order["buy"]) == 1 and order["pay"] not in offer.paid_in
    rest = order["pay"] if order["pay"] in offer.paid_in else offer.paid_in[0]
    return mix if refused else [*mix, (rest, MOST_GOODS**2)]


def _draw(
    turn: Turn, land: Land, sources: list[tuple[str, int]], spent: Counter[str], due: int
) -> Counter[str]:
    drawn: Counter[str] = Counter()
    for good, most in sources:
        drawn[good] += max(
            0, min(due - drawn.total(), most, turn.have(land, good) - spent[good] - drawn[good])
        )
    return drawn


def _trade(turn: Turn, order: Order) -> None:
    player, land = order.player, turn.lands[order["land"]]
    if obstacle := _obstacle(turn, land):
        turn.log.lapsed(order, obstacle)
        return
    bought: dict[str, int] = {}
    bill: Counter[str] = Counter()
    reason = ""
    for good, wanted in order["buy"].items():
        offer = turn.tables.intrigue.guild[good]
        price = on_ladder(offer.price, level(turn, player, "trade"))
        if price is None:
            reason = "level_too_low"
            continue
        sources = _sources(order, offer)
        means = _draw(turn, land, sources, bill, wanted * price).total() // price if price else wanted
        limits = [
            (wanted, reason),
            (_allowance(turn, player, good, offer), "guild_limit"),
            (means, "short_of_goods"),
        ]
        count, reason = min(limits, key=lambda limit: limit[0])
        if count > 0:
            bought[good] = count
            bill += _draw(turn, land, sources, bill, count * price)
    if not bought:
        turn.log.lapsed(order, reason, faction="trade")
    elif purchase(turn, order, "trade", bill, land):
        turn.gain(land, bought, "order.guild_trade")
        turn.notes(Dealings).used.update({(player, f"guild/{good}"): count for good, count in bought.items()})
        turn.log.public("guild_deal", house=player, goods=bought)
        _pay_fair(turn, len(bought))
        if reason:
            turn.log.reduced(order, reason, faction="trade", goods=bought)


def _pay_fair(turn: Turn, deals: int) -> None:
    owner, buildings = keeper(turn, "fair"), turn.tables.intrigue.buildings
    if owner and buildings:
        turn.deliver(owner, {turn.policy(owner, "fair_good"): deals * buildings.fair_toll}, "building.fair")


GUILD = Part(
    orders=[OrderRule("guild_trade", lambda c: _offer(c.home, own_level(c, "trade")), _trade)],
    budgets=_budgets,
)
FAIR = Part(policies=[choice_policy("fair_good", "good", *STAPLES)])
