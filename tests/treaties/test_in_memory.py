"""Warnings, secrecy and bots, in every game that has treaties."""

import re
from collections import Counter
from pathlib import Path

import pytest

from sss_pages.kernel.schema import save
from sss_pages.rulesets.shared.treaties.oaths import Oaths
from sss_pages.rulesets.sss.realm import treaties as realm_treaties
from tests.forecast.table import Desk, game_at, play
from tests.treaties import campaigns

REALM = {
    "houses": {"anna": {"lands": [1]}, "boris": {"lands": [2]}, "vera": {"lands": [3]}},
    "lands": {1: {"food": 40, "units": {"infantry": 3}}, 2: {"iron": 1}},
}
RAID = "orders: [raid: {target: 2, troops: {infantry: 2}}]"


def swear(game, terms):
    orders = {
        one: f"orders: [treaty: {{with: {other}, {terms}}}]"
        for one, other in [("anna", "boris"), ("boris", "anna")]
    }
    while not game.state.diplomacy.treaties:
        play(game, **orders)
    return game


def warnings(game, orders, lang="en"):
    return " ".join(message for _, _, message in Desk(game).problems(orders, lang))


def test_the_forecast_warns_before_a_breach_and_only_then():
    game = game_at("sss-2.1", REALM)
    assert "treaty" not in warnings(game, RAID)
    swear(game, "terms: peace, secret: yes")
    assert "You will break your secret treaty with House Boris (peace) by a raid on Windgrass" in warnings(
        game, RAID
    )
    assert "Вы нарушите тайный договор" in warnings(game, RAID, "ru")
    assert warnings(game, "orders: [close_borders]") == ""


def test_it_warns_of_a_blow_that_would_break_a_treaty_still_on_offer():
    orders = "orders: [treaty: {with: boris, terms: peace}, raid: {target: 2, troops: {infantry: 2}}]"
    assert "going against your own offer" in warnings(game_at("sss-2.1", REALM), orders)


def test_it_warns_of_an_army_that_will_arrive_in_a_later_round():
    slow = {**REALM, "lands": {**REALM["lands"], 2: {"terrain": "mountains"}}}
    orders = "orders: [attack: {target: 2, troops: {infantry: 2}}]"
    assert "when your army arrives" in warnings(
        swear(game_at("sss-1.2", slow), "terms: peace, rounds: 9"), orders
    )
    assert "treaty" not in warnings(swear(game_at("sss-1.2", slow), "terms: peace, rounds: 2"), orders)


def test_it_warns_before_walking_into_an_ally():
    houses = {"anna": {"lands": [1]}, "boris": {"lands": [3]}, "vera": {"lands": [2]}}
    orders = "orders: [attack: {target: 2, troops: {infantry: 3}}]"
    lands = {1: REALM["lands"][1], 2: {"food": 90, "siege": {"by": "boris", "units": {"infantry": 4}}}}
    besieged = swear(game_at("sss-2.1", {"houses": houses, "lands": lands}), "terms: alliance")
    assert "by an attack on the besiegers of Windgrass" in warnings(besieged, orders)
    free = swear(game_at("sss-2.1", {**REALM, "houses": houses}), "terms: alliance")
    assumed = [line["en"] for line in Desk(free).forecast(orders)["assumptions"]]
    assert any("whoever comes second fights the first" in line for line in assumed)


def test_it_takes_a_partner_to_have_what_he_offered():
    game = game_at("sss-2.1", REALM)
    play(game, boris="orders: [exchange: {with: anna, give: {iron: 1}, get: {food: 3}}]")
    assert warnings(game, "orders: [agree: boris]") == ""
    game.state.lands["1"].food = 3
    assert "did not have all that was agreed" in warnings(game, "orders: [agree: boris]")


def test_it_warns_in_the_other_games():
    given = {"buildings": {"706": "boris farm"}, "platoons": ["anna 706 5 cavalry officer"]}
    board = swear(game_at("word-and-sword", given), "terms: peace")
    assert "You will break your treaty" in warnings(board, "orders: [capture: 1]")
    front = swear(game_at("warfront", {"armies": {"anna": {}, "boris": {}}}), "terms: peace")
    play(front), play(front)
    assert "by declaring enmity" in warnings(front, "orders: [enmity: boris]")


@pytest.mark.parametrize(
    ("ruleset", "given"),
    [
        ("sss-1.2", REALM),
        ("sss-2.1", REALM),
        ("warfront", {"armies": {"anna": {"treasury": 50}, "boris": {}, "vera": {}}}),
        ("word-and-sword", {"players": ["anna", "boris", "vera"]}),
    ],
)
def test_a_secret_treaty_shows_a_third_player_nothing(ruleset, given):
    def seen_by_vera(terms):
        game, seen, kinds = game_at(ruleset, given), [], Counter()
        if ruleset.startswith("sss"):
            game.state.intrigue.ties["vera"].watches = {"1": ["combat", "civil"]}
        left = {
            one: f"orders: [treaty: {{with: {other}, {terms}}}]"
            for one, other in [("anna", "boris"), ("boris", "anna")]
        }
        for _ in range(7):
            awaited = game.step().awaiting
            events = play(game, **{one: left.pop(one) for one in awaited if terms and one in left}).events
            kinds.update(event["kind"] for event in events)
            view = game.view("vera")
            seen += [event for event in events if "vera" in event.get("to", ["vera"])]
            seen += [save(view, game.ruleset.view_type), game.ruleset.public(game.state)]
        return repr(seen), kinds

    with_treaty, kinds = seen_by_vera("terms: alliance, rounds: 2, secret: yes, words: Hush")
    assert (kinds["treaty_sworn"], kinds["treaty_expired"]) == (1, 1)
    assert with_treaty == seen_by_vera("")[0]


@pytest.mark.parametrize(("page", "lang"), [("diplomacy.md", "en"), ("ru/diplomacy.md", "ru")])
def test_the_guides_orders_make_both_deals(page, lang):
    guide = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    annas = re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1]
    answer = re.search(r"`((?:exchange|обмен): \{.*?)`", guide)[1]
    game = game_at("sss-2.1", REALM)
    assert "exchanged" in [
        event["kind"] for event in play(game, anna=annas, boris=f"orders:\n- {answer}").events
    ]
    agreement = re.search(r"`((?:agree|согласиться): anna)`", guide)[1]
    play(game, boris=f"orders: [{agreement}]")
    assert game.state.diplomacy.partners("anna") == ["boris"]


def test_a_few_bot_campaigns_keep_every_promise():
    events = sum((campaigns.play(seed)[1] for seed in range(10)), Counter())
    assert all(events[kind] for kind in ("exchanged", "treaty_broken", "treaty_expired"))


def test_those_campaigns_would_notice_half_an_exchange_or_a_breach_untold(monkeypatch):
    with monkeypatch.context() as patched:
        send, halves = realm_treaties._send, iter(range(1000))
        patched.setattr(realm_treaties, "_send", lambda *given: next(halves) % 2 or send(*given))
        with pytest.raises(AssertionError, match="was told, but"):
            [campaigns.play(seed) for seed in range(1, 50, 5)]
    monkeypatch.setattr(Oaths, "breach", lambda *_: None)
    with pytest.raises(AssertionError, match="no breach"):
        [campaigns.play(seed) for seed in range(2, 50, 5)]
