"""The bot's advisers on the family and on dealings with other houses."""

from ..realm.briefing import food_bill
from ..realm.name_lists import GIVEN_NAMES, listed
from ..realm.weddings import bachelors
from .plan import Plan
from .race import lands_lacking

_PLENTY = 12
# Rounds that nearly every lord outlives.
_YOUTH = 3


def _reaches(plan: Plan, origin: str, target: str) -> bool:
    return target in plan.linked_to(origin)


def tend_family(plan: Plan) -> None:
    view, seat = plan.view, plan.council.seat
    if seat is None:
        return
    sons = view.houses[view.player].sons
    if view.dying and not sons:
        plan.add("heal")
    elif not sons:
        # Physicians may be needed at a round's notice, and a lord who is away fathers no heir.
        plan.reserve("gold", max(0, min(plan.left("gold"), view.round - _YOUTH, _PLENTY)))
        plan.reserve("lord", view.family[view.lord].married)
    for daughter in view.houses[view.player].daughters:
        offer = view.betrothals.get(daughter)
        if offer is None:
            dowry = {"goods": {"raw": plan.rng.randint(1, 2)}} if plan.chance(40, dynast=80) else {}
            plan.add("offer_daughter", daughter=daughter, **dowry)
        elif offer.goods and plan.chance(10):
            plan.add("withdraw_offer", daughter=daughter)
    if sons and plan.chance(0, dynast=3):
        # The same draw whatever the list, so that names change no result.
        names, draw = listed(plan.rules.tables, "m"), plan.rng.randrange(len(GIVEN_NAMES["m"]))
        borne = names[draw][0] if names is GIVEN_NAMES["m"] else names[draw % len(names)][1]
        plan.add("rename", person=sons[-1], name=f"{borne} II")
    _court(plan, seat)


def _court(plan: Plan, seat: str) -> None:
    view, grooms = plan.view, bachelors(plan.council)
    sons = view.houses[view.player].sons
    urgent = view.lord in grooms and len(sons) < 2
    # A wedding costs the land a harvest.
    fed = plan.left("food", seat) >= food_bill(plan.council, view.lands[seat]) + 6
    keen = plan.chance(90) if sons[:1] == grooms[:1] else plan.chance(15, dynast=60)
    if not grooms or view.lands[seat].besieger or not (urgent or (fed and keen)):
        return
    offers = [(bride, offer) for bride, offer in view.betrothals.items() if offer.house != view.player]
    plan.rng.shuffle(offers)
    if urgent and offers and not any(_reaches(plan, seat, offer.land) for _, offer in offers):
        plan.add("train", troops={"ship": 1})
    for bride, offer in sorted(offers, key=lambda entry: not _reaches(plan, seat, entry[1].land)):
        if _reaches(plan, seat, offer.land) or plan.add("sea_trade", target=offer.land):
            plan.add("wedding", bride=bride)
            return


def place_bids(plan: Plan) -> None:
    view, seat = plan.view, plan.council.seat or ""
    if view.lot:
        currency = max(view.lot.currencies, key=lambda good: plan.left(good, "" if good == "gold" else seat))
        means = plan.left(currency, "" if currency == "gold" else seat)
        if means >= 2 and plan.ships_short > 0 and "pine" in view.lot.goods:
            plan.add("bid", goods={currency: min(2 * _PLENTY, means)})
        elif means >= 2:
            plan.add("bid", goods={currency: plan.rng.randint(1, min(8, means // 2 + 1))})
    for key, sale in view.sales.items():
        if sale.house == view.player and sale.bids and plan.chance(50):
            plan.add("sell_units", sale=key, buyers=[plan.rng.choice(sale.bids).house])
        elif key in plan.options("bid", "sale") and plan.left("food", seat) > _PLENTY and plan.chance(50):
            plan.add("bid", sale=key, goods={"gold": 1} if plan.left("gold") > 3 else {"food": 2})


def send_goods(plan: Plan) -> None:
    view = plan.view
    for land in view.lands.values():
        if land.besieger:
            continue
        if plan.chance(1, raider=5):
            plan.add("close_borders", land=land.id)
            continue
        if land.closed:
            plan.add("open_borders", land=land.id)
        if plan.left("food", land.id) < 2 and plan.troops(land.id) and plan.chance(5, trader=25):
            plan.add("offer_units", troops={next(iter(plan.troops(land.id))): 1}, land=land.id)
        is_arming = plan.wanted_ships or plan.ships_short > 0
        if not is_arming or (plan.temper == "trader" and lands_lacking(plan, view.player) > 1):
            _open_route(plan, land.id)
        if plan.chance(2, trader=15, dynast=8):
            _send_gift(plan, land.id)


def _open_route(plan: Plan, land: str) -> None:
    far = plan.rules.geo.far
    targets = [
        place
        for place in [*plan.council.rival_lands, *([far] * 2 if far else [])]
        if not _reaches(plan, land, place)
    ]
    if targets and plan.chance(15, trader=50, dynast=35):
        plan.add("open_route", target=plan.rng.choice(targets), land=land)


def _send_gift(plan: Plan, land: str) -> None:
    """Goodwill, out of what is to spare."""
    good = max(("food", "raw"), key=lambda good: plan.left(good, land))
    if plan.left(good, land) < _PLENTY // 2 or not plan.council.rival_lands:
        return
    near = [place for place in plan.council.rival_lands if _reaches(plan, land, place)]
    target = plan.rng.choice(near or plan.council.rival_lands)
    if near or plan.add("sea_trade", target=target, land=land):
        plan.add("trade", house=plan.view.world[target].owner, target=target, goods={good: 2}, land=land)
