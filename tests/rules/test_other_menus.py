"""What By Word and Sword, Warfront and Borders offer a player, and what they tell of prices."""

import pytest
import yaml

from sss_pages.kernel.dice import step_dice
from tests.rules.menu_shape import assert_sound
from tests.rules.seats import Player, assert_range, kind_of, rows


def assert_orders(player, table):
    """Rows of: the order at its shortest | its cost | 1: not twice alike, r: may be set to repeat."""
    assert {kind_of(order) for order, _, _ in rows(table)} == {
        kind.id for kind in player.menu.orders if kind.section != "treaties"
    }
    for kind in player.menu.orders:
        kind.closed = None
    wrong = []
    for order, cost, marks in rows(table):
        found = (
            player.cost(order),
            bool(player.errors(order, order)),
            player.menu.kind(kind_of(order)).repeatable,
        )
        if found != (yaml.safe_load(f"{{{cost}}}"), "1" in marks, "r" in marks):
            wrong.append((order, found))
    assert not wrong


def assert_ranges(player, table):
    for order, least, most in rows(table):
        assert_range(player, order, int(least), int(most))


def sword(given="{}", changes="{}", **more):
    return Player("word-and-sword", given, changes, **more)


def test_word_and_sword_prices_are_those_of_sections_2_and_3():
    anna = sword(
        """
        gold: {anna: 700}
        allies: [[anna, vera]]
        players: [anna, boris, vera]
        buildings: {208: anna sawmill, 308: anna mine, 307: anna barracks}
        platoons: [anna 209 5 levy officer, boris 210 3 levy]
        """,
        """
        world.claims: [{player: anna, platoons: ["2"], price: 150}]
        world.offers.1: {sender: boris, to: anna, give: {gold: 10}, ask: {gold: 50}}
        world.prisoners.1: {owner: anna, holder: anna, wizard: ""}
        """,
    )
    home = anna.game.state.world.factions["anna"].home
    assert_sound(anna)
    assert not anna.closed()
    assert anna.budgets("gold", "materials", "rations", f"places@{home}", "places@307") == [700, 1, 25, 10, 5]
    assert anna.offered("attack", "target") == {"210"}
    assert anna.offered("train", "units") == {"levy", "scout", "archer", "man_at_arms", "cavalry"}
    assert_orders(
        anna,
        f"""
        build: fort | gold: 1000, materials: 1 | 1
        move: {{platoon: 1, to: 208}} | | r
        attack: {{platoon: 1, target: 210}} | |
        capture: 1 | |
        destroy: 1 | |
        split: {{platoon: 1, count: 2}} | |
        merge: 1 | |
        train: {{archer: 2}} | gold: 200, rations: 2, places@{home}: 2 | r
        hire_officer: 1 | gold: 1500, rations: 1 | 1
        hire_wizard: {{platoon: 1, skill: shield}} | gold: 3000, rations: 1 | 1
        reinstate: {{prisoner: 1, platoon: 1}} | | 1
        parley: {{platoon: 1, target: 210, max_price: 300}} | gold: 300 | 1
        reclaim: 2 | gold: 150 | 1
        offer: {{player: boris, give: {{gold: 5}}}} | | 1
        accept: 1 | gold: 40 | 1
        end_alliance: vera | | 1
        """,
    )
    assert_ranges(
        anna,
        """
        move: {platoon: 1, to: 208, bonus: _} | 0 | 2
        split: {platoon: 1, count: _} | 1 | 20
        attack: {platoon: 1, target: 210, retreat_at: _} | 0 | 100
        train: {levy: _} | 1 | 10
        """,
    )


def test_a_faction_with_no_army_and_no_mines():
    anna = sword()
    assert_sound(anna)
    assert anna.closed() == {
        **dict.fromkeys(["move", "attack", "capture", "destroy", "split", "merge", "parley"], "no_troops"),
        **dict.fromkeys(["hire_officer", "hire_wizard", "reinstate"], "no_troops"),
        "build": "no_officer",
        "reclaim": "nothing_lost",
        "accept": "no_offers",
        "end_alliance": "no_allies",
    }
    assert not anna.menu.starter
    assert anna.cost("train: {cavalry: 1}")["gold"] == 500
    assert anna.policies()["reclaim_up_to"] == 100
    builder = sword("platoons: [anna 209 5 levy officer]")
    assert builder.cost("build: {building: barracks, buy_materials: true}") == {"gold": 500}
    assert builder.closed()["reinstate"] == "nobody_freed"
    assert sword(changes="world.factions.boris.out: 1", slot="turn-01").closed()["offer"] == "nobody_left"


@pytest.mark.parametrize(
    ("gold", "slot", "kinds"), [(500, "turn-01", ["build"]), (499, "turn-01", []), (500, "turn-02", [])]
)
def test_the_starter_builds_only_now_and_only_what_it_can_pay_for(gold, slot, kinds):
    anna = sword(f"{{gold: {{anna: {gold}}}, platoons: [anna 209 5 levy officer]}}", slot=slot)
    assert [kind for order in anna.menu.starter for kind in order] == kinds


@pytest.mark.parametrize(("gold", "levies", "guards"), [(250, 5, 5), (249, 5, 0), (250, 6, 0)])
def test_the_starter_guards_the_capital_that_it_leaves_if_it_can_pay_and_feed(gold, levies, guards):
    home = sword().game.state.world.factions["anna"].home
    anna = sword(
        f"{{gold: {{anna: {gold}}}, platoons: [anna {home} {levies} levy officer, anna 209 20 levy]}}"
    )
    move, *rest = anna.menu.starter
    assert anna.game.ruleset.grid.terrain[move["move"]["to"]] == "forest"
    assert rest == ([{"train": {"units": {"levy": guards}, "at": home}}] if guards else [])


ARMIES = """
phase: %s
relations: {anna+vera: green}
armies:
  anna:
    at: 9
    holds: [9]
    treasury: 300
    units: {captain: {xp: 9, stats: {t: 4}}, veterans: {slot: troops, price: 10, count: 5, squad_of: troops}}
  boris: {holds: [10], units: {captain: {captor: anna}}}
  vera:
"""


def army(phase, changes="{}", **more):
    return Player("warfront", ARMIES % phase, changes, **more)


def test_a_warfront_round_has_two_actions_and_one_treaty_with_each_player():
    anna = army("orders")
    assert_sound(anna)
    assert anna.closed() == {"upgrade": "no_upgrade"}
    for order, cost in rows("""
        move: 10 | actions: 1, doubtful_move: 1
        attack: 10 | actions: 1
        attack: 9 | actions: 1, doubtful_attack: 1
        fortify | actions: 1
    """):
        assert anna.cost(order) == yaml.safe_load(f"{{{cost}}}")
    assert not anna.errors("fortify", "attack: 10") and anna.errors("fortify", "fortify", "attack: 10")
    assert anna.errors("neutrality: boris", "alliance: boris")
    assert not anna.errors("neutrality: boris", "enmity: vera", "release: boris")
    lend = "lend: {to: vera, units: {troops: 1}}"
    assert anna.errors(lend, lend)
    assert anna.offered("lend", "units") == {"anna-captain", "anna-troops", "anna-veterans"}
    assert_ranges(
        anna,
        """
        lend: {to: vera, units: {troops: _}} | 1 | 40
        transfer: {from: troops, into: veterans, count: _} | 1 | 500
        """,
    )


def test_warfront_raids():
    anna = army("raids")
    assert_sound(anna)
    assert anna.offered("sabotage", "aim") == {"depot", "hangar"}
    assert army("raids", player="boris").offered("sabotage", "aim") == {"depot", "hangar", "rescue"}
    assert anna.game.step().early["anna"] == ["round-01-purchases"]
    assert_orders(anna, "raze: 9 | actions: 1 | 1 \n sabotage: {province: 10, aim: depot} | | 1")


def test_warfront_purchases():
    anna = army("purchases", "armies.anna.succession: 1")
    assert_sound(anna)
    assert anna.budgets("points", "xp@anna-captain") == [300, 9]
    assert anna.cost("buy: {troops: 3}") == {"points": 30}
    assert anna.cost("recruit: {name: Bikes, slot: fast, price: 20, count: 3}") == {"points": 60}
    assert anna.cost("train: {character: captain, stat: t}") == {"xp@anna-captain": 8}
    assert anna.cost("give: {to: vera, points: 7}") == {"points": 7}
    heir = "successor: {name: Heir, price: 90, trait: Bold}"
    assert anna.cost(heir) == {} and anna.errors(heir, heir)
    assert anna.offered("buy", "units") == {"anna-troops"}
    recruit = "recruit: {name: Bikes, slot: fast, price: 1}"
    assert not anna.errors(*[recruit] * 20) and anna.errors(*[recruit] * 21)
    assert_ranges(
        anna,
        """
        buy: {troops: _} | 1 | 500
        recruit: {name: Bikes, slot: fast, price: _} | 0 | 100000
        recruit: {name: Bikes, slot: fast, price: 1, count: _} | 1 | 500
        recruit: {name: Bikes, slot: fast, price: 1, minimum: _} | 1 | 50
        recruit: {name: Sage, slot: hq, price: 1, stats: {t: _}} | 1 | 10
        """,
    )


def test_purchases_sent_ahead_count_on_the_income_to_come():
    anna = army("raids", slot="round-01-purchases")
    resources = sum(held.resource for held in anna.game.state.provinces.values() if held.owner == "anna")
    assert anna.budgets("points")[0] >= 300 + 100 * resources > 300


@pytest.mark.parametrize(
    ("phase", "closed"),
    [
        ("orders", {"upgrade": "no_upgrade", "transfer": "no_squads", "release": "no_captives"}),
        ("raids", {"sabotage": "no_enemy"}),
        (
            "purchases",
            {
                "successor": "no_succession",
                "give": "no_ally",
                "hand_over": "no_green_ally",
                "tell": "no_battles",
            },
        ),
    ],
)
def test_a_warfront_army_with_no_friends_and_no_foes(phase, closed):
    anna = Player(
        "warfront", f"{{phase: {phase}, armies: {{anna: , boris: }}, relations: {{anna+boris: neutral}}}}"
    )
    assert_sound(anna)
    assert anna.closed() == closed


def test_a_warfront_roster_is_of_3000_points():
    anna = Player("warfront", "{phase: muster, armies: {anna: , boris: }}")
    assert_sound(anna)
    assert anna.budgets("points") == [3000]
    assert_orders(
        anna,
        """
        army: {name: Mob, faction: marauders} | | 1
        hero: {name: Boss, price: 90, trait: Loud} | points: 90 | 1
        unit: {name: Lads, slot: troops, price: 6, count: 20} | points: 120 |
        """,
    )


def after(player, orders):
    game, step = player.game, player.game.step()
    checked = {
        one: game.check(one, slot, {"orders": orders.get(one, [])}) for one, slot in step.awaiting.items()
    }
    game.play(step, checked, step_dice(b"menus", 1))
    player.look()
    return player


def test_a_warfront_report_starts_from_a_legal_force_and_has_its_limits():
    anna = after(
        Player("warfront", "armies: {anna: {at: 9}, boris: {holds: [10]}}"), {"anna": [{"attack": "10"}]}
    )
    assert_sound(anna)
    (starter,) = anna.menu.starter
    assert starter["report"]["forces"]["anna-hero"] == 1 and starter["report"]["forces"]["anna-troops"] >= 5
    assert anna.offered("report", "winner") == {"anna", "boris", "no_winner", "not_played"}
    assert anna.offered("report", "warlord") == {"anna-hero", "anna-captain"}
    assert_orders(anna, "report: {winner: anna, forces: {hero: 1, troops: 10}} | force@1: 200 | 1")
    assert_ranges(
        anna,
        """
        report: {winner: anna, forces: {troops: _}} | 0 | 40
        report: {winner: anna, cap: _} | 0 | 100000
        report: {winner: anna, losses: [{unit: troops, fallen: _}]} | 1 | 500
        report: {winner: anna, losses: [{unit: troops, returned: _}]} | 0 | 500
        report: {winner: anna, losses: [{unit: hero, injury: _}]} | 2 | 12
        report: {winner: anna, feat: {unit: troops, size: _}} | 1 | 50
        report: {winner: anna, saw: [{player: boris, fallen: _}]} | 0 | 500
        report: {winner: anna, saw: [{player: boris, returned: _}]} | 0 | 500
        """,
    )
    for field, row, most in (("saw", "{player: boris}", 8), ("losses", "{unit: troops}", 60)):
        errors = [
            anna.errors(f"report: {{winner: anna, {field}: [{', '.join([row] * n)}]}}")
            for n in (most, most + 1)
        ]
        assert not errors[0] and errors[1]


def test_borders_gives_one_deed_a_day_and_one_report():
    muster = Player("borders", "players: [anna, boris]")
    assert_sound(muster)
    assert muster.game.step().optional is True
    assert_orders(muster, "join: nordgard | | 1")
    anna = Player(
        "borders", "players: {anna: {faction: nordgard, at: 8}, boris: {faction: desertwind, at: 13}}"
    )
    assert_sound(anna)
    assert_orders(anna, "move: 13 | | 1 \n barricade | | 1 \n pass | | 1")
    assert anna.errors("move: 13", "barricade") and anna.errors("barricade", "pass")
    assert_sound(after(anna, {"anna": [{"move": "13"}]}))
    assert anna.offered("report", "result") == {"victory", "defeat", "draw", "unplayed"}
    assert_orders(anna, "report: draw | | 1")
