"""Every kind of event: what it holds, and how the chronicle treats it. Themes come in the order of a turn."""

from sss_pages.api import Event, EventStyle
from sss_pages.rulesets.shared.treaties.styles import TREATY_STYLES

_RAID, _MOVE, _ATTACK, _RETREAT, _TRADE = (
    (arrow, "origin", "target") for arrow in ("raid", "move", "attack", "retreat", "trade")
)
_AT = {"player": "player", "at": "hex"}
_WAY = {"origin": "hex", "target": "hex"}
_TROOPS = _AT | {"troops": "unit{}"}
# Platoons and offers go by numbers, which have no names.
_PLATOON = _AT | {"platoon": "words"}
_BUILT = _AT | {"building": "building", "gold": "number"}
_TAKEN = _AT | {"enemy": "player", "building": "building"}
_MARCH = _WAY | {"player": "player", "troops": "unit{}"}
# A free band's side has no player.
_BATTLE = (
    _WAY
    | {"player": "player?", "enemy": "player?", "attacker": "sentence", "defender": "sentence"}
    | dict.fromkeys(("attacker_dead", "defender_dead", "exchanges", "dealt", "taken"), "number")
)
_FLIGHT = {"force": "sentence", "player": "player?", "origin": "hex"}
_LEADER = {"leader": "sentence", "owner": "player", "at": "hex"}
_PARLEY = _WAY | {
    "player": "player",
    "enemy": "player?",
    "force": "sentence",
    "roll": "number",
    "gold": "number",
}
_PARTNERS = {"player": "player", "partner": "player"}

EVENT_STYLES = {
    "founded": EventStyle("opening", 15, fields=_AT),
    "round_opened": EventStyle("opening", 1, fields={"order": "sentence[]", "players": "player[]"}),
    "income": EventStyle(
        "opening", 1, fields={"player": "player", "gold": "number", "parts": "sentence[]", "total": "number"}
    ),
    "starving": EventStyle("opening", 30, fields=_TROOPS),
    "fed": EventStyle("opening", 10, fields=_TROOPS),
    "deserted": EventStyle("opening", 45, fields=_TROOPS),
    "gate_repaired": EventStyle("opening", 5, fields=_AT),
    "raiders": EventStyle("opening", 35, _RAID, fields=_MARCH),
    "built": EventStyle("works", 8, fields=_BUILT),
    "fort_built": EventStyle("works", 30, fields=_BUILT),
    "demolished": EventStyle("works", 5, fields=_TAKEN),
    "marched": EventStyle("marches", 2, _MOVE, fields=_MARCH),
    "split": EventStyle(
        "marches",
        1,
        fields={"player": "player", "troops": "unit{}", "platoon": "words", "parent": "words"},
    ),
    "merged": EventStyle("marches", 1, fields=_TROOPS | _PLATOON),
    "battle_won": EventStyle("war", 50, _ATTACK, battle=True, fields=_BATTLE),
    "battle_lost": EventStyle("war", 50, _ATTACK, battle=True, fields=_BATTLE),
    "battle_drawn": EventStyle("war", 35, _ATTACK, battle=True, fields=_BATTLE),
    "volley": EventStyle("war", 18, _ATTACK, battle=True, fields=_BATTLE),
    "hit_and_run": EventStyle("war", 25, _ATTACK, battle=True, fields=_BATTLE),
    "assault_won": EventStyle("war", 65, _ATTACK, battle=True, fields=_BATTLE),
    "assault_lost": EventStyle("war", 60, _ATTACK, battle=True, fields=_BATTLE),
    "assault_drawn": EventStyle("war", 40, _ATTACK, battle=True, fields=_BATTLE),
    "routed": EventStyle("war", 12, _RETREAT, fields=_FLIGHT | _WAY),
    "retreated": EventStyle("war", 12, _RETREAT, fields=_FLIGHT | _WAY),
    "scattered": EventStyle("war", 12, fields=_FLIGHT),
    "gate_broken": EventStyle(
        "war", 15, fields={"force": "sentence", "player": "player?", "enemy": "player?", "at": "hex"}
    ),
    "promoted": EventStyle("war", 38, fields=_PLATOON),
    "leader_taken": EventStyle("war", 42, fields=_LEADER | _AT),
    "leader_slain": EventStyle("war", 44, fields=_LEADER),
    "leader_saved": EventStyle("war", 10, fields=_LEADER | _AT),
    "captured": EventStyle("war", 22, fields=_TAKEN),
    "destroyed": EventStyle("war", 24, fields=_TAKEN),
    "fort_fell": EventStyle("war", 62, fields=_AT | {"enemy": "player", "spoils": "hex[]"}),
    "capital_fell": EventStyle("war", 90, fields=_AT | {"enemy": "player", "gold": "number"}),
    "plundered": EventStyle("war", 70, fields=_AT | {"force": "sentence", "gold": "number"}),
    "eliminated": EventStyle("war", 85, fields={"player": "player"}),
    "trained": EventStyle("musters", 4, fields=_TROOPS | {"gold": "number"}),
    "officer_hired": EventStyle("musters", 20, fields=_PLATOON | {"gold": "number"}),
    "wizard_hired": EventStyle("musters", 36, fields=_PLATOON | {"gold": "number", "skill": "skill"}),
    "reinstated": EventStyle(
        "musters", 15, fields={"leader": "sentence", "platoon": "words", "player": "player?", "at": "hex?"}
    ),
    "healed": EventStyle("musters", 2, fields=_PLATOON),
    "hired": EventStyle("talks", 32, _TRADE, fields=_PARLEY),
    "lured": EventStyle("talks", 55, _TRADE, fields=_PARLEY),
    "parley_failed": EventStyle("talks", 19, _TRADE, fields=_PARLEY),
    "reclaimed": EventStyle("talks", 34, fields=_TROOPS | {"gold": "number"}),
    "offered": EventStyle("talks", 9, fields=_PARTNERS | {"terms": "sentence", "offer": "words"}),
    "offer_lapsed": EventStyle("talks", 3, fields=_PARTNERS | {"offer": "words"}),
    "offer_withdrawn": EventStyle("talks", 3, fields=_PARTNERS | {"offer": "words"}),
    "agreed": EventStyle("talks", 28, fields=_PARTNERS | {"terms": "sentence"}),
    "allied": EventStyle("talks", 48, fields=_PARTNERS),
    "alliance_ended": EventStyle("talks", 52, fields=_PARTNERS),
    **TREATY_STYLES,
}

# Kind -> a field that version 1 lacked, and the sentence in which it named that player.
_ADDED_PLAYERS = {
    **dict.fromkeys(("routed", "retreated", "scattered", "gate_broken"), ("player", "force")),
    **dict.fromkeys(("leader_taken", "leader_slain", "leader_saved"), ("owner", "leader")),
    **dict.fromkeys(("lured", "parley_failed"), ("enemy", "force")),
    "reinstated": ("player", "leader"),
}


def with_players(event: Event) -> Event:
    """An event of version 1, with the players that only its sentences named."""
    key, sentence = _ADDED_PLAYERS.get(event["kind"], ("", ""))
    player = event["data"][sentence]["args"].get("player") if key else None
    return {**event, "data": {**event["data"], key: player}} if player else event
