"""Training, elite rolls, upgrades, and the lord's retinue."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from sss_pages.api import Budget, Choice, Field, Order, OrderKind
from sss_pages.rulesets.shared.offers import plain_choices, unless

from ..core import hooks
from ..core.council import Council
from ..core.offers import MOST_UNITS, Home, budget, choice, cost, shared
from ..core.part import OrderRule, Part, Policy, no_troops
from ..core.rules import Rules, tally
from ..core.turn import Turn
from ..model.state import Land, Recruit, Unit


@dataclass(slots=True)
class _Drill:
    # Land -> units put into training; player -> second elite rolls used.
    trained: Counter[str] = field(default_factory=Counter)
    rerolls: Counter[str] = field(default_factory=Counter)


def training_price(rules: Rules, kind: str, rushed: bool = False) -> dict[str, int]:
    return {**{good: n * (2 if rushed else 1) for good, n in rules.units[kind].price.items()}, "apm": 1}


@shared
def _offer_training(rushed: bool, home: Home, at_once: bool) -> OrderKind:
    options = [
        Choice(kind, cost(training_price(home.rules, kind, rushed) | ({kind: -1} if at_once else {})))
        for kind in home.rules.of_rank("regular")
    ]
    most = home.tables.economy.train_limit
    troops = Field("troops", "counts", "unit", options, least=1, most=most, cost={"recruits@{land}": 1})
    return OrderKind(
        "rush_training" if rushed else "train",
        [troops, home.land()],
        "troops",
        closed=unless(not (rushed and at_once), "no_hurry"),
        repeatable=True,
    )


def _train(rushed: bool, turn: Turn, order: Order) -> None:
    land, trained = turn.lands[order["land"]], turn.notes(_Drill).trained
    prices = {
        kind: training_price(turn.rules, kind, rushed)
        for kind in order["troops"]
        if turn.geo.coasts[land.id] or kind not in turn.rules.ships
    }
    if not prices:
        return turn.log.lapsed(order, "landlocked")
    if not any(turn.affordable(land, price) for price in prices.values()):
        return turn.log.lapsed(order, "cannot_pay", lacking=turn.lacking(land, next(iter(prices.values()))))
    if not turn.workers_obey(order):
        return None
    begun: dict[str, int] = {}
    for kind, price in prices.items():
        room = turn.tables.economy.train_limit - trained[land.id]
        if count := turn.affordable(land, price, min(order["troops"][kind], room)):
            turn.spend(land, price, f"order.{order.kind}", count)
            trained[land.id] += count
            begun[kind] = count
    recruits = [kind for kind, count in begun.items() for _ in range(count)]
    if turn.round == 1:
        _graduate(turn, [(land, kind) for kind in recruits])
    else:
        for kind in recruits:
            land.recruits.append(
                Recruit(kind, turn.round + (0 if rushed else turn.rules.units[kind].rounds), rushed)
            )
    return turn.log.reduced(order, "only_troops", troops=begun) if begun != order["troops"] else None


def _due(turn: Turn, player: str, rushed: bool) -> list[tuple[Land, str]]:
    due, now = [], turn.round
    for land in turn.lands.values():
        if land.recruits and land.owner == player:
            due += [(land, new.kind) for new in land.recruits if new.ready <= now and new.rushed == rushed]
            land.recruits = [new for new in land.recruits if new.ready > now or new.rushed != rushed]
    return due


def muster_recruits(turn: Turn, player: str) -> None:
    _graduate(turn, _due(turn, player, rushed=False))


def muster_rushed(turn: Turn, player: str) -> None:
    if due := _due(turn, player, rushed=True):
        _announce(turn, [turn.muster(land, kind, 1, "why.ready")[0] for land, kind in due])


def _graduate(turn: Turn, recruits: Sequence[tuple[Land, str]]) -> None:
    """Brings one lord's recruits in, with their elite rolls."""
    if not recruits:
        return
    player, rerolls = recruits[0][0].owner, turn.notes(_Drill).rerolls
    units = [turn.muster(land, kind, 1, "why.ready")[0] for land, kind in recruits]
    specs = turn.rules.units
    regulars = [unit for unit in units if specs[unit.kind].rank == "regular" and specs[unit.kind].elite]
    favoured = turn.policy(player, "drill")
    spare = turn.bonus(player, "elite_rerolls") - rerolls[player]
    drilled = [unit for unit in regulars if unit.kind == favoured][: max(0, spare)]
    rerolls[player] += len(drilled)
    for unit in regulars:
        dice = turn.dice.closed.many(f"elite/{player}/{unit.kind}", 2 if unit in drilled else 1)
        if max(dice) >= turn.tables.economy.elite_from:
            turn.trained_as[unit.id] = unit.kind
            turn.convert(unit, turn.rules.units[unit.kind].elite, "why.elite")
            any(_upgrade_one(turn, unit, special) for special in turn.policy(player, "upgrades"))
    _announce(turn, units)


def _announce(turn: Turn, units: Sequence[Unit]) -> None:
    by_home: dict[str, list[Unit]] = {}
    for unit in units:
        by_home.setdefault(unit.home, []).append(unit)
    for home, mustered in by_home.items():
        turn.log.private(units[0].owner, "mustered", land=home, troops=tally(mustered))


def _upgrade_one(turn: Turn, unit: Unit, special: str) -> bool:
    spec = turn.rules.units[special]
    if spec.elite != unit.kind or not turn.pay(turn.lands[unit.home], spec.price, "order.upgrade"):
        return False
    turn.convert(unit, special, "order.upgrade")
    return True


def _offer_upgrade(council: Council) -> OrderKind:
    return _upgrading(council.home, council.army.has_any(council.rules.of_rank("elite")))


@shared
def _upgrading(home: Home, has_elites: bool) -> OrderKind:
    specials = {kind: home.rules.units[kind] for kind in home.rules.of_rank("special")}
    options = [Choice(kind, cost({**spec.price, spec.elite: 1})) for kind, spec in specials.items()]
    troops = Field("troops", "counts", "unit", options, least=1, most=MOST_UNITS)
    return OrderKind("upgrade", [troops, home.land()], "troops", closed=unless(has_elites, "no_elites"))


def _elites_needed(turn: Turn, order: Order) -> Counter[str]:
    return Counter(turn.rules.units[special].elite for special in Counter(order["troops"]).elements())


def _upgrade(turn: Turn, order: Order) -> None:
    land = turn.lands[order["land"]]
    made: list[Unit] = []
    lacking: dict[str, int] = {}
    for special, count in order["troops"].items():
        spec = turn.rules.units[special]
        for unit in turn.pick(turn.free(land), {spec.elite: count}):
            if _upgrade_one(turn, unit, special):
                made.append(unit)
            else:
                lacking = turn.lacking(land, spec.price)
    turn.assign(made, "upgrade")
    if made and tally(made) != order["troops"]:
        turn.log.reduced(order, "only_troops", troops=tally(made))
    elif not made and lacking:
        turn.log.lapsed(order, "cannot_pay", lacking=lacking)
    elif not made:
        turn.log.lapsed(order, "no_elites")


def _recruit_budgets(council: Council) -> dict[str, Budget]:
    limit = council.tables.economy.train_limit
    return {
        f"recruits@{land}": budget("budget.recruits", limit, "hard", land=council.home.told_apart(land))
        for land in council.view.lands
    }


def _offer_upgrades(home: Home) -> Field:
    specials = home.rules.of_rank("special")
    return Field("upgrades", "list", "unit", plain_choices(*specials), most=len(specials))


def _retinue_lost(turn: Turn, unit: Unit, why: str) -> None:
    """Only the dead are replaced, and a guard is alive."""
    house = turn.houses[unit.owner]
    if "retinue" in unit.marks and not any("retinue" in other.marks for other in house.units):
        house.retinue = "none" if why == "order.guard" else "fallen"


def replace_retinue(turn: Turn, player: str) -> None:
    house, count = turn.houses[player], turn.bonus(player, "retinue_successors")
    if house.retinue == "fallen" and count:
        house.retinue = "none"
        kind = turn.tables.family.retinue_successor
        _announce(turn, turn.muster(turn.lands[house.seat], kind, count, "skill.retinue"))


TRAINING = Part(
    orders=[
        OrderRule(
            "train",
            lambda c: _offer_training(False, c.home, c.view.round == 1),
            partial(_train, False),
            needs=no_troops,
        ),
        OrderRule(
            "rush_training",
            lambda c: _offer_training(True, c.home, c.view.round == 1),
            partial(_train, True),
            needs=no_troops,
        ),
        OrderRule("upgrade", _offer_upgrade, _upgrade, needs=_elites_needed),
    ],
    policies=[
        Policy("upgrades", None, _offer_upgrades, lambda rules: rules.of_rank("special")),
        Policy(
            "drill",
            "cavalry",
            lambda home: choice("drill", "unit", home.rules.of_rank("regular")),
            lambda rules: rules.of_rank("regular"),
        ),
    ],
    hooks=[hooks.UNIT_LOST(_retinue_lost)],
    budgets=_recruit_budgets,
    quiet_dice={"elite": 1},
)
