"""Every kind of event: what it holds, and how the chronicle treats it."""

from sss_pages.api import EventStyle
from sss_pages.rulesets.shared.tabletop.reports import REPORT_STYLES
from sss_pages.rulesets.shared.treaties.styles import TREATY_STYLES

_MOVE, _ATTACK, _RAID, _RETREAT = (
    (arrow, "origin", "province") for arrow in ("move", "attack", "raid", "retreat")
)
_PLAYER = {"player": "player"}
_AT = _PLAYER | {"province": "province"}
_WAY = _AT | {"origin": "province"}
_PAIR = _PLAYER | {"other": "player"}
_STANCE = _PAIR | {"stance": "stance", "secret": "flag?"}
_UNIT = _PLAYER | {"unit": "unit"}
_BATTLE = {"battle": "number", "province": "province"}
_DECLARED = _BATTLE | _WAY | {"attackers": "player[]", "defenders": "player[]"}
_DECIDED = _BATTLE | {"winners": "player[]", "losers": "player[]", "score": "words"}
_LOSSES = _AT | {"dead": "number", "returned": "number"}

EVENT_STYLES = {
    "army_landed": EventStyle("muster", 40, fields=_AT | {"faction": "faction", "hero": "unit"}),
    "roster_refused": EventStyle("muster", 0, fields={"fault": "sentence"}),
    "stock_army": EventStyle("muster", 0, fields={}),
    "alliance": EventStyle("diplomacy", 50, fields=_STANCE),
    "alliance_upgraded": EventStyle("diplomacy", 45, fields=_STANCE),
    "alliance_broken": EventStyle("diplomacy", 45, fields=_STANCE),
    "neutrality": EventStyle("diplomacy", 30, fields=_STANCE),
    "enmity": EventStyle("diplomacy", 50, fields=_STANCE),
    "secret_enmity": EventStyle("diplomacy", 0, fields=_PAIR),
    "betrayal": EventStyle("diplomacy", 75, fields=_PAIR),
    "pact_exposed": EventStyle("diplomacy", 55, fields=_STANCE),
    "red_border_crossed": EventStyle("diplomacy", 55, fields=_STANCE),
    "joint_province_lost": EventStyle("diplomacy", 20, fields=_PAIR | _AT),
    "lent": EventStyle("diplomacy", 0, fields=_PLAYER | {"units": "unit{}"}),
    "gift": EventStyle("diplomacy", 0, fields=_PLAYER | {"points": "number"}),
    "handed_over": EventStyle("diplomacy", 0, fields=_PLAYER | {"units": "unit{}"}),
    **TREATY_STYLES,
    "fortified": EventStyle("front", 8, fields=_AT),
    "marched": EventStyle("front", 4, _MOVE, fields=_WAY),
    "claimed": EventStyle("front", 18, fields=_AT),
    "action_lost": EventStyle("front", 0, fields={"reason": "sentence"}),
    "ambushed": EventStyle("front", 30, fields=_AT | _BATTLE),
    "attacks_met": EventStyle(
        "front", 25, fields={"attacker": "player", "defender": "player", "province": "province"}
    ),
    "battle_declared": EventStyle("front", 28, _ATTACK, fields=_DECLARED),
    "neutrals_attacked": EventStyle("front", 25, _ATTACK, fields=_DECLARED),
    "no_garrison": EventStyle("front", 35, fields=_AT),
    "battle_won": EventStyle("front", 60, battle=True, fields=_DECIDED),
    "battle_held": EventStyle("front", 58, battle=True, fields=_DECIDED),
    "battle_drawn": EventStyle("front", 35, battle=True, fields=_BATTLE | {"players": "player[]"}),
    "battle_conceded": EventStyle("front", 38, fields=_DECIDED),
    "battle_unplayed": EventStyle("front", 10, fields=_BATTLE | {"players": "player[]"}),
    "wipeout": EventStyle("front", 70, battle=True, fields=_DECIDED),
    "duel_won": EventStyle("front", 68, battle=True, fields=_DECIDED),
    "neutrals_won": EventStyle("front", 40, battle=True, fields=_DECIDED),
    "neutrals_beaten": EventStyle("front", 40, battle=True, fields=_DECIDED),
    "conquered": EventStyle("front", 32, fields=_AT | {"other": "player?"}),
    "conquered_jointly": EventStyle("front", 32, fields={"players": "player[]", "province": "province"}),
    "retreated": EventStyle("front", 8, _RETREAT, fields=_WAY),
    "province_damaged": EventStyle(
        "front", 15, fields={"province": "province", "cap": "number", "resource": "number"}
    ),
    "casualties": EventStyle("losses", 6, fields=_LOSSES),
    "no_casualties": EventStyle("losses", 4, fields=_LOSSES),
    "experience": EventStyle("heroes", 0, fields={"unit": "unit", "xp": "number", "battle": "number"}),
    "character_unhurt": EventStyle("heroes", 8, fields=_UNIT),
    "character_wounded": EventStyle("heroes", 25, fields=_UNIT | {"injury": "number", "stats": "stat[]"}),
    "character_maimed": EventStyle("heroes", 25, fields=_UNIT | {"trait": "words?", "skill": "skill?"}),
    "character_scarred": EventStyle("heroes", 22, fields=_UNIT),
    "character_killed": EventStyle("heroes", 72, fields=_UNIT),
    "injury_cancelled": EventStyle("heroes", 12, fields=_UNIT | {"injury": "number", "xp": "number"}),
    "hero_captured": EventStyle("heroes", 74, fields=_UNIT | _PAIR | _AT),
    "prisoner_freed": EventStyle("heroes", 50, fields=_UNIT),
    "took_command": EventStyle("heroes", 35, fields=_UNIT),
    "demoralised": EventStyle("heroes", 55, fields=_PLAYER | {"rounds": "number"}),
    "promoted": EventStyle("heroes", 50, fields=_UNIT),
    "trained": EventStyle("heroes", 8, fields=_UNIT | {"stat": "stat", "level": "number"}),
    "learned": EventStyle("heroes", 12, fields=_UNIT | {"skill": "skill", "level": "number"}),
    "squad_named": EventStyle("heroes", 24, fields=_UNIT | _AT | {"size": "number"}),
    "squad_honoured": EventStyle("heroes", 12, fields=_UNIT | _AT),
    "medal": EventStyle("heroes", 22, fields=_UNIT | {"medals": "number"}),
    "feat_unconfirmed": EventStyle("heroes", 0, fields={"battle": "number"}),
    "story_told": EventStyle("heroes", 3, fields=_AT | _BATTLE),
    "plundered": EventStyle("raids", 18, fields=_AT | {"other": "player?"}),
    "demolished": EventStyle("raids", 34, fields=_AT | {"other": "player?"}),
    "sabotage_declared": EventStyle("raids", 15, _RAID, fields=_WAY | _PAIR | {"aim": "aim"}),
    "sabotage_won": EventStyle("raids", 36, fields=_DECIDED),
    "sabotage_foiled": EventStyle("raids", 26, fields=_DECIDED),
    "depot_burnt": EventStyle("raids", 15, fields=_PLAYER | {"points": "number"}),
    "hangar_wrecked": EventStyle("raids", 15, fields=_PLAYER),
    "income": EventStyle("summary", 0, fields={"points": "number", "lost": "number", "treasury": "number"}),
    "happening": EventStyle("summary", 0, fields={"happening": "happening", "points": "number"}),
    "eliminated_base": EventStyle("summary", 90, fields=_PLAYER),
    "eliminated_force": EventStyle("summary", 90, fields=_PLAYER),
    "eliminated_characters": EventStyle("summary", 90, fields=_PLAYER),
    "summary": EventStyle(
        "summary", 5, fields={"players": "player[]", "provinces": "number", "battles": "number"}
    ),
    "mission_fulfilled": EventStyle("summary", 95, fields=_PLAYER | {"mission": "sentence"}),
    **REPORT_STYLES,
    "report_refused": EventStyle("reports", 10, fields={"battle": "number", "players": "player[]"}),
}
