"""The events of founding, omens, the economy and the family."""

from .declaring import declare

BOTH = {
    "initiative": declare("founding", 45, houses="player[]"),
    "founded": declare("founding", 30, house="player", person="person", land="land", trait="trait"),
    "lifespan": declare("founding", 0, person="person", rounds="number"),
    # One that the organiser has given a sentence.
    "omen": declare("omens", 30, omen="omen"),
    "plague": declare("omens", 50),
    "plague_again": declare("omens", 65),
    "famine": declare("omens", 35),
    "famine_deaths": declare("omens", 10, land="land", people="number"),
    "storm": declare("omens", 22),
    "growth": declare("omens", 4),
    "boom": declare("omens", 8),
    "fair_wind": declare("omens", 8),
    "free_lance": declare("omens", 8),
    "harvest": declare("omens", 15),
    "deposit": declare("omens", 15),
    "starved": declare("realm", 20, land="land", troops="unit{}"),
    "mustered": declare("realm", 5, land="land", troops="unit{}"),
    "skill_gained": declare("realm", 10, person="person", skill="skill"),
    "traded": declare(
        "trade",
        10,
        ("trade", "land", "target"),
        house="player",
        partner="player",
        land="land",
        target="land",
        cargo="sentence",
        path="land[]",
    ),
    "route_opened": declare("trade", 25, house="player", land="land", target="land"),
    "borders_closed": declare("trade", 6, house="player", land="land"),
    "cargo_seized": declare("trade", 35, house="player", land="land", sender="player", cargo="sentence"),
    "auction_won": declare("trade", 18, house="player", lot="sentence", price="good{}"),
    "auction_unsold": declare("trade", 3, lot="sentence"),
    "units_listed": declare("trade", 8, house="player", troops="unit{}"),
    "units_sold": declare("trade", 15, house="player", buyer="player", troops="unit{}", price="good{}"),
    "sale_besieged": declare("trade", 3, house="player", troops="unit{}"),
    "goods_shut_out": declare("trade", 3, goods="good{}"),
    "no_bids": declare("trade", 3, troops="unit{}"),
    "born": declare(
        "dynasty", 12, house="player", father="person", mother="person", person="person", lady="flag?"
    ),
    "heir_born": declare(
        "dynasty", 26, house="player", father="person", mother="person", person="person", lady="flag?"
    ),
    "twins": declare(
        "dynasty", 22, house="player", father="person", mother="person", children="person[]", lady="flag?"
    ),
    "lord_dying": declare("dynasty", 30, person="person"),
    "lord_healed": declare("dynasty", 20, person="person", gold="number"),
    "lord_died": declare("dynasty", 62, person="person", house="player", cause="death"),
    "kin_died": declare("dynasty", 30, person="person", house="player", cause="death"),
    "succession": declare("dynasty", 60, house="player", person="person", dead="person", son="flag"),
    "daughter_offered": declare(
        "dynasty", 7, house="player", person="person", dowry="sentence?", promise="words?"
    ),
    # `groom` is of `house` and `bride` of `kin`, even when they are a lady and her consort.
    "wedding": declare(
        "dynasty",
        40,
        house="player",
        groom="person",
        bride="person",
        kin="player",
        land="land",
        dowry="sentence?",
        lady="flag?",
        companion="person?",
    ),
    "line_ended": declare("realm", 90, house="player"),
    "house_landless": declare("realm", 88, house="player"),
    "land_yielded": declare("realm", 60, land="land", house="player"),
    "land_masterless": declare("realm", 25, land="land"),
    "ledger": declare("realm", 0, house="player?", lines="other"),
}
