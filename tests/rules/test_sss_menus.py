"""What Slash, Sell, Sail offers a lord and what it tells him of prices: v1.2 Маневры, v2.1 §2.3 to §5."""

from functools import cache

import pytest
import yaml

from tests.rules.menu_shape import assert_sound
from tests.rules.seats import Player, assert_range, kind_of, rows

EDITIONS = ("1.2", "2.1")
REPUTATION = {
    "1.2": "{trade: 4, sea: 4, shadow: 2, merc: 5, assassin: 2}",
    "2.1": "{trade: 1, sea: 1, shadow: 1, merc: 1, assassin: 1, healer: 1}",
}
# Anna has something of everything: she besieges land 2, and is besieged in land 6.
RICH = """
routes: [[1, far]]
houses:
  anna: {lands: [1, 3, 6], gold: 99, skills: [slaver], sons: 1, daughters: 1, spies: {2: 1}, reputation: %s}
  boris: {lands: [2, 5], sons: 1, daughters: 1}
lands:
  1: {peat: 2, salted: 3,
    units: {infantry: 6, cavalry: 2, ship: 2, militia: 1, elite_infantry: 1, merc_cavalry: 1}}
  2: {siege: {by: anna, units: {infantry: 4}, tunnel: true}}
  6: {siege: {by: boris}}
"""
AFOOT = """
lot: {goods: {peat: 1}, currencies: [gold, food, raw]}
sales.1: {house: anna, land: "1", kind: infantry, units: [1], listed: 1,
  bids: [{house: boris, land: "5", count: 1, price: {gold: 1}}]}
sales.2: {house: boris, land: "5", kind: infantry, units: [], listed: 1}
betrothals.anna-4: {house: anna, land: "1"}
war.fires.1: {house: anna, round: 1}
intrigue.ties.anna.watches.2: [combat]
people.anna-1.healings: 1
"""
# Edition | the order at its shortest | its cost | marks.
# c: a combat order, 1: not twice alike, r: may be set to repeat.
ORDERS = rows("""
    | gather_food: 4 | apm@1: 4 | 1r
    | gather_raw | | 1r
    | tax | | 1r
    | census | gold: 2 | 1r
    | salt: 5 | | r
    | train: {cavalry: 1, ship: 1} | raw@1: 6, pine@1: 1, apm@1: 2, recruits@1: 2 | r
    | rush_training: {mounted_infantry: 2} | raw@1: 8, apm@1: 2, recruits@1: 2 | r
    | upgrade: {knight: 1} | iron@1: 1, elite_infantry@1: 1 |
    | hire: {merc_mounted_infantry: 1, pirate: 1} | gold: 3, hires: 2 |
    | trade: {house: boris, goods: {raw: 2}} | raw@1: 2 | r
    | sea_trade: 5 | ship@1: 1 | 1r
    | open_route: 9 | ship@1: 2 | 1
    | close_borders | | 1r
    | open_borders | | 1r
    | bid: {goods: {gold: 2}} | gold: 2 | 1
    | offer_units: {infantry: 2} | infantry@1: 2 |
    | sell_units: 1 | | 1
    | heal | gold: 10 | 1
    | rename: {person: anna-3, name: Ivo} | | 1
    | name_children: {sons: Ivo} | | 1
    | offer_daughter: {goods: {raw: 2}, troops: {infantry: 1}} | | 1
    | withdraw_offer | | 1
    | wedding: boris-4 | food@1: 3, raw@1: 1 | 1
    | raid: {target: 2, troops: {infantry: 2}, lord: true} | infantry@1: 2, lord: 1 | c1r
    | deep_raid: {target: 2, troops: {cavalry: 1}} | cavalry@1: 1 | c1r
    | slave_hunt: {target: 2, troops: {infantry: 1}} | infantry@1: 1 | c1r
    | attack: {target: 2, troops: {infantry: 2}} | infantry@1: 2 | c
1.2 | sea_raid: {target: 5, troops: {infantry: 1, ship: 1}} | infantry@1: 1, ship@1: 1 | c1r
2.1 | sea_raid: {target: 5, troops: {infantry: 1, ship: 1}} | infantry@1: 1, ship@fleet: 1 | c1r
1.2 | sea_attack: {target: 5, troops: {infantry: 1}, ferry: true} | infantry@1: 1, gold: 2 | c
2.1 | sea_attack: 5 | | c
1.2 | support: {target: 3, goods: {food: 2}} | food@1: 2 | cr
2.1 | support: {target: 3, goods: {food: 2}} | food@1: 2 | r
    | ambush | | c1r
    | call_militia: 2 | apm@1: 2, militia@1: -2 | c1
    | dismiss_militia: 1 | apm@1: -1, militia@1: 1 | c1
    | genocide: 2 | | c1r
    | start_arson: 1 | | c1
    | arson | | c1
    | breakout | | c1r
    | lift_siege | | c1r
1.2 | plant_spy: 4 | gold: 4 |
2.1 | plant_spy: 4 | gold: 2 |
    | scout_resources: 2 | | c1r
    | scout_troops: 2 | | c1r
    | scout_orders: 2 | | c1r
    | scout_terrain: 4 | | c1
    | spy_hunt: {militia: 1} | militia@1: 1, gold: 2 | cr
    | feint | | c1
    | alternative: {target: 2, seen: raid, instead: [tax]} | |
1.2 | poison: boris | gold: 3 | 1
2.1 | poison: boris | gold: 2 | 1
1.2 | kill_son: boris-3 | gold: 4 | 1
2.1 | kill_son: boris-3 | gold: 3 | 1
    | guard: {infantry: 2} | infantry@1: 2 |
1.2 | guild_trade: {gold: 2} | food@1: 6, gold: -2, guild@gold: 2 | r
2.1 | guild_trade: {food: 2} | raw@1: 6, food@1: -2 | r
    | far_trade: {food: 2, iron: 1} | gold: 5, food@1: -2, iron@1: -1 |
    | far_barter: {buy: {raw: 1}, give: {food: 2}} | raw@1: -1, food@1: 2 |
    | buy_people | gold: 3, people@1: -100 |
    | sell_people: 2 | gold: -2, people@1: 200 |
1.2 | buy_ship | gold: 5, hires: 1 |
2.1 | buy_ship | gold: 3, hires: 1 |
1.2 | poach_mercs: {house: boris, budget: 4} | gold: 4 | c1
2.1 | poach_mercs: {house: boris, budget: 4} | gold: 4, die@merc: 1 | c1
1.2 | merc_immunity: {merc_cavalry: 1} | gold: 1 |
1.2 | raise_reputation: merc | gold: 5 | 1
1.2 | pirate_raid: 5 | | c1
1.2 | ritual | food@3: 1, raw@3: 1, people@3: 50 | 1
2.1 | sail: amber | | c
2.1 | attack_fleet: {house: boris, target: north} | | c
2.1 | steer_fleet | gold: 1 |
2.1 | sea_sally | | c1r
2.1 | surrender | | c1r
2.1 | pitch | raw@6: 3 | c1r
2.1 | rations | | c1r
2.1 | collapse_tunnel | raw@6: 5 | c1r
2.1 | assault | | c1r
2.1 | sap | raw@1: 5 | c1r
2.1 | tunnel_assault | | c1r
2.1 | deploy | | c1r
2.1 | wait | | c1
2.1 | sell_ship | gold: -1, ship@1: 1 |
2.1 | buy_payoff | gold: 3, payoff: -1 | 1
2.1 | buy_antidote | gold: 1, antidote: -1 | 1
2.1 | buy_traitor: boris | gold: 5 |
2.1 | examine | gold: 2 |
2.1 | guild_gift | die@trade: 1 |
2.1 | shadow_watch: 5 | die@shadow: 1 |
2.1 | close_sea_routes | die@sea: 1 |
2.1 | slay_elite: boris | die@assassin: 1 |
2.1 | prolong_life | die@healer: 1 |
2.1 | build: lighthouse | raw@1: 3, food@1: 3, gold: 3, ship@1: 1, apm@1: 1 | 1
2.1 | forecast: 3 | gold: 3 | 1r
2.1 | send_to_monastery: anna-4 | | 1
""")


def by_edition(table):
    return [(edition, *row) for only, *row in table for edition in EDITIONS if only in ("", edition)]


def rich(edition):
    return Player(f"sss-{edition}", RICH % REPUTATION[edition], AFOOT)


@cache
def unhindered(edition):
    """No one position opens every order. Which are closed is tested apart."""
    anna = rich(edition)
    for kind in anna.menu.orders:
        kind.closed = None
    return anna


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_order_has_its_price_and_its_limits(edition):
    anna = unhindered(edition)
    table = [row for of, *row in by_edition(ORDERS) if of == edition]
    assert {kind_of(order) for order, _, _ in table} == {
        kind.id for kind in anna.menu.orders if kind.section != "treaties"
    }
    wrong = []
    for order, cost, marks in table:
        found = (
            anna.cost(order),
            anna.game.ruleset.rules.orders[kind_of(order)].combat,
            bool(anna.errors(order, order)),
            anna.menu.kind(kind_of(order)).repeatable,
        )
        if found != (yaml.safe_load(f"{{{cost}}}"), "c" in marks, "1" in marks, "r" in marks):
            wrong.append((order, found))
    assert not wrong


# Edition | one order | another | whether they go together.
PAIRS = rows("""
    | tax | census | no
    | tax | gather_food | no
    | tax | gather_raw | no
    | tax | wedding: boris-4 | no
    | gather_food | wedding: boris-4 | no
    | gather_food | gather_raw | yes
    | gather_food | census | yes
    | tax | tax: 3 | yes
    | tax | census: 3 | yes
    | tax | gather_food: {land: 3} | yes
    | open_borders | close_borders | no
    | open_borders | close_borders: 3 | yes
    | offer_daughter | withdraw_offer | no
    | call_militia: 1 | dismiss_militia: 1 | no
    | call_militia: 1 | call_militia: {count: 1, land: 3} | yes
    | ambush | ambush: {land: 3} | yes
    | scout_troops: 2 | scout_resources: 2 | no
    | scout_orders: 2 | scout_terrain: 2 | no
    | scout_orders: 2 | scout_terrain: 5 | yes
    | raid: {target: 2, troops: {infantry: 1}} | deep_raid: {target: 2, troops: {infantry: 1}} | no
    | raid: {target: 2, troops: {infantry: 1}} | sea_raid: {target: 5, troops: {infantry: 1}} | yes
    | train: {infantry: 3} | rush_training: {infantry: 2} | yes
    | train: {infantry: 3} | rush_training: {infantry: 3} | no
    | sea_trade: 5 | sea_trade: 2 | yes
    | open_route: 5 | open_route: 7 | yes
    | breakout | lift_siege | yes
    | genocide: 2 | genocide: 5 | yes
    | kill_son: boris-3 | kill_son: anna-3 | yes
1.2 | raise_reputation: merc | raise_reputation: assassin | yes
1.2 | pirate_raid: 5 | pirate_raid: 7 | yes
2.1 | pitch | rations | no
2.1 | assault | sap | no
2.1 | assault | deploy | yes
2.1 | build: fair | build: monastery | no
2.1 | build: fair | build: {building: fair, land: 3} | no
2.1 | build: fair | build: {building: monastery, land: 3} | yes
""")
# Edition | an order with a gap | the least and the most that may fill it.
RANGES = rows("""
    | gather_food: _ | 1 | 10000
    | salt: _ | 1 | 10000
    | train: {infantry: _} | 1 | 5
    | hire: {merc_infantry: _} | 1 | 5
    | upgrade: {knight: _} | 1 | 500
    | buy_ship: _ | 1 | 5
    | buy_people: _ | 1 | 100
    | far_trade: {food: _} | 1 | 10000
    | guild_trade: {gold: _} | 1 | 10000
    | guard: {infantry: _} | 1 | 500
    | call_militia: _ | 1 | 500
    | bid: {goods: {gold: _}} | 1 | 10000
    | poach_mercs: {house: boris, budget: _} | 0 | 10000
    | ambush: {infantry: _} | 0 | 500
    | support: {target: 3, troops: {infantry: _}} | 0 | 500
    | trade: {house: boris, goods: {raw: _}} | 0 | 10000
1.2 | trade: {house: boris, expect: {raw: _}} | 0 | 10000
2.1 | sell_ship: _ | 1 | 100
2.1 | examine: _ | 1 | 5
2.1 | forecast: _ | 1 | 20
2.1 | collapse_tunnel: _ | 1 | 6
2.1 | assault: {infantry: _} | 0 | 500
2.1 | hire: {pirate: _} | 1 | 1
""")


@pytest.mark.parametrize("edition", EDITIONS)
def test_which_orders_exclude_each_other(edition):
    pairs, anna = [row for of, *row in by_edition(PAIRS) if of == edition], unhindered(edition)
    assert [row for row in pairs if bool(anna.errors(*row[:2])) != (row[2] == "no")] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_how_much_may_be_ordered(edition):
    for of, order, least, most in by_edition(RANGES):
        if of == edition:
            assert_range(unhindered(edition), order, int(least), int(most))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_lord_who_has_everything(edition):
    anna = rich(edition)
    assert_sound(anna)
    assert (
        anna.closed()
        == {"heal": "not_dying"}
        | {
            "1.2": {"poach_mercs": "level_too_low"},
            "2.1": {"forecast": "no_lighthouse", "send_to_monastery": "no_monastery"},
        }[edition]
    )
    stocks = (
        "gold",
        "lord",
        "hires",
        "recruits@3",
        "food@1",
        "raw@1",
        "people@3",
        "infantry@1",
        "infantry@3",
    )
    assert anna.budgets(*stocks) == [99, 1, 5, 5, 11, 4, 1400, 6, 0]
    assert anna.budgets(*{"1.2": ["guild@gold"], "2.1": ["ship@fleet"]}[edition]) == [2]
    wild = {"1.2": set(), "2.1": {"wild"}}[edition]
    assert anna.offered("raid", "target") == {"2"} | wild
    assert anna.offered("attack", "target") == {"2", "6"}
    assert anna.offered("scout_troops", "target") == {"2"}
    assert anna.offered("sea_trade", "target") == {"2", "5"}
    assert anna.offered("start_arson", "target") == {"1"}
    assert anna.offered("guard", "ward") == {"anna-1", "anna-3"}
    assert anna.offered("wedding", "groom") == {"anna-3"}
    assert anna.offered("breakout", "land") == {"6"}
    assert anna.offered("train", "troops") == {"infantry", "cavalry", "mounted_infantry", "ship"}
    assert anna.offered("upgrade", "troops") == {
        "knight",
        "mounted_knight",
        "fire_archer",
        "brotherhood_ship",
    }
    assert not {"militia", "ship"} & anna.offered("attack", "troops")


def reasons(table):
    return {order: reason for reason, orders in yaml.safe_load(table).items() for order in orders.split()}


WITHOUT_MEANS = """
no_troops: raid deep_raid attack sea_raid sea_attack offer_units genocide
no_ships: sea_trade open_route
not_a_slaver: slave_hunt
no_elites: upgrade
no_militia: dismiss_militia
no_fuel: start_arson
no_fire: arson
not_besieged: breakout
no_siege: lift_siege
no_spies: scout_resources scout_troops scout_orders
no_watch: alternative
far_unreached: far_trade far_barter buy_people sell_people
no_bids: sell_units
no_auction: bid
not_dying: heal
no_maiden: offer_daughter
no_offer: withdraw_offer
no_bachelor: wedding
"""
WITHOUT_FRIENDS = {
    "1.2": """
level_too_low: hire poach_mercs merc_immunity guild_trade plant_spy poison kill_son buy_ship
pirates_unwilling: pirate_raid
far_from_wild: ritual
""",
    "2.1": """
no_die: poach_mercs guild_gift shadow_watch close_sea_routes slay_elite prolong_life
not_besieged: sea_sally surrender pitch rations collapse_tunnel
no_siege: assault sap tunnel_assault deploy
no_siege_at_all: wait
no_ships: sail attack_fleet
far_unreached: buy_ship sell_ship
no_victims: kill_son
no_lighthouse: forecast
no_monastery: send_to_monastery
""",
}
LOWEST = {"1.2": "{trade: 1, sea: 1, shadow: 1, merc: 1, assassin: 1}", "2.1": "{}"}


def lord(edition, facts="", world="", lands="[1]"):
    return Player(
        f"sss-{edition}", f"{{houses: {{anna: {{lands: {lands}, {facts}}}, boris: {{lands: [2]}}}}, {world}}}"
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_lord_who_has_nothing_is_told_why_each_order_is_closed(edition):
    anna = lord(edition, f"reputation: {LOWEST[edition]}")
    assert_sound(anna)
    assert anna.closed() == reasons(WITHOUT_MEANS) | reasons(WITHOUT_FRIENDS[edition])
    assert anna.budgets("guild@gold" if edition == "1.2" else "die@trade") == [0]


# Edition | lands | the house | the world | order | why it is closed.
CLOSURES = rows("""
    | [1] | | round: 1 | rush_training | no_hurry
    | [1] | | round: 1 | attack |
    | [1] | dying: true | | heal |
    | [1] | wife: false | | wedding | no_bride
    | [4] | | lands: {4: {units: {infantry: 1}}} | raid | no_neighbours
    | [4] | | lands: {4: {peat: 1}} | start_arson | no_forest
    | [1] | | lands: {1: {units: {fire_archer: 1}}} | start_arson |
    | [1] | | lands: {1: {recruits: {infantry: 1}}} | raid |
    | [1] | | lands: {1: {units: {infantry: 1}}} | sea_raid | no_ships
    | [1] | | event: storm, lands: {1: {units: {infantry: 1, ship: 1}}} | sea_attack | storm_at_sea
1.2 | [1] | reputation: {sea: 4} | lands: {1: {units: {infantry: 1}}} | sea_raid |
1.2 | [1] | reputation: {merc: 6} | | merc_immunity | immune_already
1.2 | [1] | reputation: {merc: 6} | | poach_mercs |
1.2 | [1] | reputation: {trade: 2, sea: 4, shadow: 2, merc: 6, assassin: 5} | | raise_reputation | no_favour
2.1 | [1] | | lands: {1: {building: fair}} | build | no_site
2.1 | [1] | | lands: {1: {building: lighthouse}} | forecast |
2.1 | [1] | | lands: {2: {building: monastery}} | send_to_monastery | no_novice
2.1 | [1] | | lands: {2: {siege: {by: anna}}} | tunnel_assault | no_tunnel
2.1 | [1] | spare_dice: 1 | | guild_gift |
2.1 | [1] | fleets: {amber: {ship: 1, infantry: 1}} | | sea_raid |
""")


@pytest.mark.parametrize(("edition", "lands", "facts", "world", "order", "reason"), by_edition(CLOSURES))
def test_what_opens_and_closes_an_order(edition, lands, facts, world, order, reason):
    anna = lord(edition, facts, world, lands)
    assert anna.closed().get(order, "") == reason
    assert_sound(anna)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_first_rounds_recruits_can_be_given_orders_at_once(edition):
    anna = lord(edition, world="round: 1")
    assert anna.cost("train: {infantry: 2}") == {"raw@1": 2, "apm@1": 2, "recruits@1": 2, "infantry@1": -2}
    assert anna.cost("hire: {merc_infantry: 2}") == {"gold": 2, "hires": 2, "merc_infantry@1": -2}


def test_prices_that_depend_on_the_lord():
    assert lord("1.2", "reputation: {sea: 5}", "round: 1").cost("buy_ship") == {
        "gold": 2,
        "hires": 1,
        "ship@1": -1,
    }
    economist = lord("1.2", "skills: [economist]", lands="[1, 3]")
    assert economist.budgets("apm@1", "apm@3") == [15, 14]
    assert_sound(economist)
    assert lord("2.1", "daughters: 2").budgets("apm@1") == [10]
    assert lord("2.1", world="lands: {1: {building: assassin_camp}}").cost("poison: boris") == {"gold": 1}
    assert lord("2.1", "skills: [slaver], spare_dice: 1").budgets("die@trade", "die@sea") == [0, 1]
    assert unhindered("1.2").cost("ritual: infantry") == {"food@3": 1, "raw@3": 1, "infantry@3": 1}
    assert unhindered("1.2").cost("trade: {house: boris, guarantee: true}") == {"gold": 3}


@pytest.mark.parametrize("edition", EDITIONS)
def test_standing_orders_begin_as_the_rulings_say(edition):
    policies = lord(edition).policies()
    on = "rise_against_arson pay_shadow hide_poaching"
    off = "keep_cargo accept_people fight_on leave_last_fight"
    if edition == "2.1":
        on += " accept_surrender spend_traitor spend_antidote spend_payoff"
        off += " admit_garrisons accept_daughters"
    assert all(policies[flag] is True for flag in on.split())
    assert all(policies[flag] is False for flag in off.split())
    assert (policies["healing"], policies["retinue"], policies["losses"]) == ("no_heir", "knight", [])


@pytest.mark.parametrize("edition", EDITIONS)
def test_creation_offers_one_house_and_one_lineage(edition):
    anna = Player(f"sss-{edition}", "round: 0")
    assert_sound(anna)
    assert {kind.id for kind in anna.menu.orders} - anna.closed().keys() == {"found_house", "lineage"}
    assert set(anna.closed().values()) == {"not_founded"}
    assert not anna.errors("found_house") and anna.errors("found_house", "found_house")
    assert anna.errors("found_house: {skill: champion}")
    assert not anna.errors(f"found_house: {{name: {'a' * 40}}}") and anna.errors(
        f"found_house: {{name: {'a' * 41}}}"
    )
    lineage = {
        "1.2": "lineage: {origin: sea, trade: 6, sea: 3, shadow: 4, merc: 2, assassin: 2}",
        "2.1": "lineage: {origin: rootless, pools: {trade: 2, sea: 2, healer: 1}}",
    }[edition]
    assert not anna.errors(lineage) and anna.errors(lineage, lineage)
