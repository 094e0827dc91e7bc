"""What may be ordered at the muster and in each part of a round."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from sss_pages.api import Budget, Choice, Cost, Field, Menu, OrderKind, choices, text
from sss_pages.rulesets.shared.offers import one_of, unless
from sss_pages.rulesets.shared.tabletop.reports import STORY
from sss_pages.rulesets.shared.treaties import menus as deals

from .casualties import CANCELLABLE
from .diplomacy import BROTHERS_IN_ARMS
from .economy import income
from .ground import Ground
from .report_menu import report_menu
from .roster import officers, stock_roster
from .scenario import COLOURS, KINDS, SLOTS, STATS, Rules
from .state import Unit, View
from .treaties import CUSTOMS

AIMS = ("depot", "hangar", "rescue")
_POINTS = {"points": 1}
_NAME = Field("name", "text", least=1, most=60)
_SECRET = Field("secret", "flag", default=False)


def menu_for(rules: Rules, view: View, slot: str) -> Menu:
    if slot.startswith("muster"):
        menu = muster_menu(rules, view)
    else:
        part = slot.split("-")[2]
        menu = {"orders": orders_menu, "raids": raids_menu, "purchases": purchases_menu}.get(
            part, report_menu
        )(rules, view)
    injuries = choices(*map(str, CANCELLABLE))
    menu.policies = [
        Field("cancel_injuries", "list", "injury", injuries, default=view.command.cancel_injuries)
    ]
    return menu


def _budget(name: str, amount: int, /, *, hard: bool = False, **args: object) -> Budget:
    return Budget(text(f"warfront.budget.{name}", **args), amount, "hard" if hard else "soft")


def _closed_unless(is_open: object, why: str, kind: OrderKind) -> OrderKind:
    return replace(kind, closed=unless(is_open, why, prefix="warfront.closed"))


def _profile_fields(rules: Rules, cost: Cost) -> dict[str, Field]:
    stats = [Field(stat, "number", least=1, most=rules.tables.highest_stat, optional=True) for stat in STATS]
    return {
        "price": Field("price", "number", most=100_000, cost=cost, times="count"),
        "stats": Field("stats", "group", fields=stats, optional=True),
        "special": Field("special", "flag", default=False),
    }


def _hero_fields(rules: Rules, cost: Cost) -> list[Field]:
    price, *rest = _profile_fields(rules, cost).values()
    return [_NAME, price, Field("trait", "text", least=1, most=100), *rest]


def _line_fields(rules: Rules) -> list[Field]:
    common = _profile_fields(rules, _POINTS)
    return [
        _NAME,
        one_of("slot", "slot", SLOTS, label="army_slot"),
        common["price"],
        Field("count", "number", least=1, most=500, default=1),
        Field("minimum", "number", least=1, most=50, default=1),
        one_of("kind", "kind", KINDS, optional=True),
        common["stats"],
        Field("owned", "flag", default=False),
        common["special"],
    ]


def muster_menu(rules: Rules, view: View) -> Menu:
    factions = choices(*rules.map.factions)
    army = [_NAME, Field("faction", "choice", "faction", factions), replace(STORY, label="army_story")]
    ally = Field("ally", "choice", "faction", factions, optional=True)
    # Starters differ in faction, so that players who keep them do not all begin as allies.
    faction = factions[list(view.armies).index(view.player) % len(factions)].id
    return Menu(
        [
            OrderKind("army", army, "roster", limit=1),
            OrderKind("hero", _hero_fields(rules, _POINTS), "roster", limit=1),
            OrderKind("unit", [*_line_fields(rules), ally], "roster"),
        ],
        {"points": _budget("roster", rules.tables.roster_points)},
        starter=view.command.drafts or stock_roster(rules, view.army.player_name[:60], faction),
    )


def _units(field_id: str, units: Mapping[str, Unit]) -> Field:
    offered = [Choice(key, most=unit.count) for key, unit in units.items()]
    return Field(field_id, "counts", "unit", offered, least=1)


def _player(field_id: str, players: Iterable[str], label: str = "") -> Field:
    return one_of(field_id, "player", players, label=label)


def _province(offered: Sequence[Choice]) -> Field:
    return Field("province", "choice", "province", offered)


def orders_menu(rules: Rules, view: View) -> Menu:
    actions, budgets = _actions(rules, view)
    others, treaty = list(view.stances), {"treaty@{with}": ""}
    diplomacy = [
        OrderKind(kind, [_player("with", others), _SECRET], "diplomacy", claims=treaty)
        for kind in ("neutrality", "alliance", "enmity")
    ]
    upgrade = OrderKind("upgrade", [_player("with", view.upgradable)], "diplomacy", claims=treaty)
    roster = view.roster
    lendable = {key: unit for key, unit in roster.items() if unit.free and key != view.army.hero}
    # An alliance made in this same step will do.
    borrowers = [other for other in others if view.colours[other] in BROTHERS_IN_ARMS]
    lend = OrderKind("lend", [_player("to", borrowers), _units("units", lendable)], "army", once_per=["to"])
    squads = {key: unit.squad.source for key, unit in roster.items() if unit.squad}
    ends = choices(*dict.fromkeys([*squads, *squads.values()]))
    transfer = [
        Field("from", "choice", "unit", ends),
        Field("into", "choice", "unit", ends),
        Field("count", "number", least=1, most=500, default=1),
    ]
    captives = dict.fromkeys(
        unit.owner for unit in view.units.values() if unit.profile and unit.profile.captor == view.player
    )
    orders = [
        *actions,
        *diplomacy,
        _closed_unless(view.upgradable, "no_upgrade", upgrade),
        _closed_unless(borrowers and lendable, "no_ally", lend),
        _closed_unless(squads, "no_squads", OrderKind("transfer", transfer, "army")),
        _closed_unless(captives, "no_captives", OrderKind("release", [_player("player", captives)], "army")),
        deals.treaty_kind(
            CUSTOMS, view.player, others, Field("tribute", "counts", "coin", choices("points"))
        ),
        *deals.answer_kinds(rules.tables.treaties, view.diplomacy, view.player),
    ]
    return Menu(orders, budgets, starter=[{"fortify": {}}])


def _actions(rules: Rules, view: View) -> tuple[list[OrderKind], dict[str, Budget]]:
    """Every province is offered, since treaties and the first action may open it; a doubtful one warns."""
    ground = Ground(rules, view, view.player, view.stances)
    start = view.army.at
    # Where the hero may stand, and where the attack that brought him there began.
    stops = {(start, start)}

    def targets(at: str, began_at: str) -> set[str]:
        return {there for there in ground.fronts(at, began_at) if ground.is_hostile(there)}

    for _ in range(rules.tables.actions - 1):
        for at, began_at in list(stops):
            stops |= {(there, there) for there in ground.routes(at) if not ground.is_guarded(there)}
            stops |= {(there, at) for there in targets(at, began_at)}
    reach = {there for at, _ in stops for there in ground.routes(at) if not ground.is_guarded(there)}
    fronts = {there for stop in stops for there in targets(*stop)}

    def action(kind: str, likely: set[str]) -> OrderKind:
        offered = [Choice(key, {} if key in likely else {f"doubtful_{kind}": 1}) for key in view.provinces]
        return OrderKind(kind, [_province(offered)], "actions", {"actions": 1})

    # A round's orders may be sent before the summary has found the army a new hero.
    led = officers(view.roster) or view.phase != "orders"
    kinds = [
        _closed_unless(led, "demoralised", action("move", reach)),
        _closed_unless(led, "demoralised", action("attack", fronts)),
        OrderKind("fortify", section="actions", cost={"actions": 1}),
    ]
    budgets = {
        name: replace(_budget(name, 0), internal=True) for name in ("doubtful_move", "doubtful_attack")
    }
    return kinds, {"actions": _budget("actions", rules.tables.actions, hard=True), **budgets}


def raids_menu(rules: Rules, view: View) -> Menu:
    spare = rules.tables.actions - len(view.command.actions)
    fields = [
        _province(choices(*dict.fromkeys([*view.held_by(view.player), view.army.at]))),
        Field("plunder", "flag", default=True),
        Field("demolish", "flag", default=False),
    ]
    raze = OrderKind("raze", fields, "raids", {"actions": 1}, once_per=["province"])
    targets = [key for key, holding in view.provinces.items() if view.stances.get(holding.owner) == "enemy"]
    captive = any(unit.profile and unit.profile.captor for unit in view.roster.values())
    aim = Field("aim", "choice", "aim", choices(*(AIMS if captive else AIMS[:2])))
    sabotage = OrderKind("sabotage", [_province(choices(*targets)), aim], "raids", limit=1)
    return Menu(
        [_closed_unless(spare, "no_actions", raze), _closed_unless(targets, "no_enemy", sabotage)],
        {"actions": _budget("actions", spare, hard=True)},
    )


def purchases_menu(rules: Rules, view: View) -> Menu:
    roster, tables = view.roster, rules.tables
    treasury = view.command.treasury
    if view.phase != "purchases":
        treasury += income(rules, view, view.player, view.stances)
    ranks = {key: unit for key, unit in roster.items() if not unit.profile}
    stock = [Choice(key, {"points": unit.price}, 500) for key, unit in ranks.items() if not unit.squad]
    allies = [other for other, stance in view.stances.items() if stance in COLOURS]
    greens = [other for other in allies if view.stances[other] == "green"]
    give = [_player("to", allies), Field("points", "number", least=1, cost=_POINTS)]
    spare = {key: unit for key, unit in roster.items() if unit.free and key != view.army.hero}
    profiles = {key: unit.profile for key, unit in roster.items() if unit.profile and unit.free}
    character = one_of("character", "unit", profiles)
    stats = [
        Choice(
            stat, {"xp@{character}": profile.stats[stat] * tables.stat_xp_factor}, when={"character": [key]}
        )
        for key, profile in profiles.items()
        for stat in STATS
    ]
    skills = [Choice(key, {"xp@{character}": skill.xp}) for key, skill in rules.map.skills.items()]
    fought = [str(battle.number) for battle in view.battles if view.player in battle.reporters]
    tell = [one_of("battle", "battle", fought), replace(STORY, optional=False, least=1)]
    offers = [
        (
            stock,
            "nothing_to_buy",
            OrderKind("buy", [Field("units", "counts", "unit", stock, least=1)], "army"),
        ),
        (True, "", OrderKind("recruit", _line_fields(rules), "army", limit=20)),
        (
            profiles,
            "no_characters",
            OrderKind("train", [character, Field("stat", "choice", "stat", stats)], "heroes"),
        ),
        (
            profiles and skills,
            "no_skills",
            OrderKind("learn", [character, Field("skill", "choice", "skill", skills)], "heroes"),
        ),
        (
            view.army.succession == view.round,
            "no_succession",
            OrderKind("successor", _hero_fields(rules, {}), "heroes", limit=1),
        ),
        (allies, "no_ally", OrderKind("give", give, "diplomacy")),
        (
            greens and spare,
            "no_green_ally",
            OrderKind("hand_over", [_player("to", greens), _units("units", spare)], "diplomacy"),
        ),
        (fought, "no_battles", OrderKind("tell", tell, "battles", once_per=["battle"])),
    ]
    budgets = {f"xp@{key}": _budget("xp", profile.xp, unit=key) for key, profile in profiles.items()}
    return Menu(
        [_closed_unless(*offer) for offer in offers], {"points": _budget("treasury", treasury), **budgets}
    )
