"""What the events mean to a player, and how their orders turned out."""

from sss_pages.api import Event, Log, News
from sss_pages.rulesets.shared.news import Stakes, at_stake, is_named, judge_by_notes

_DECIDED = (
    "battle_won", "battle_held", "battle_conceded", "wipeout", "duel_won", "neutrals_won", "neutrals_beaten",
    "sabotage_won", "sabotage_foiled",
)  # fmt: skip
_DECLARED = ("battle_declared", "neutrals_attacked", "ambushed", "sabotage_declared")
_HARMS = (
    "casualties", "character_wounded", "character_maimed", "character_killed", "demoralised", "depot_burnt",
    "hangar_wrecked", "eliminated_base", "eliminated_force", "eliminated_characters",
)  # fmt: skip
_STAKES: Stakes = {
    **dict.fromkeys(_HARMS, ("", "player")),
    **dict.fromkeys(("conquered", "plundered", "demolished"), ("player", "other")),
    **dict.fromkeys(("claimed", "promoted", "medal", "prisoner_freed", "mission_fulfilled"), ("player", "")),
    **dict.fromkeys(("enmity", "betrayal", "alliance_broken", "sabotage_declared"), ("", "other")),
    **dict.fromkeys(("alliance", "alliance_upgraded", "lent", "gift", "handed_over"), ("*", "")),
    **dict.fromkeys(("action_lost", "roster_refused", "report_void", "report_disputed"), ("", "*")),
    "hero_captured": ("other", "player"),
    "battle_declared": ("", "defenders"),
}


def news_of(event: Event, player: str) -> News:
    kind = event["kind"]
    if kind in _DECIDED and is_named(event, "winners", player):
        return {"outcome": "won"}
    if kind in _DECIDED and is_named(event, "losers", player):
        return {"outcome": "lost"}
    if kind == "battle_drawn" and is_named(event, "players", player):
        return {"outcome": "drawn"}
    if kind == "summary":
        return {"routine": True}
    news = at_stake(_STAKES, event, player)
    return {**news, "routine": False} if news else news


def judge_orders(log: Log) -> None:
    """An action that starts a battle is settled only at the table."""
    judge_by_notes(log, {"next_wave": "pending", "report_held": "pending"})
    declared = [event for event in log.events if event["kind"] in _DECLARED]
    for order, fate in list(log.fates.items()):
        if order.kind in ("move", "attack", "sabotage") and fate.status != "lapsed":
            starters = ("player", "attackers")
            if any(is_named(event, field, order.player) for event in declared for field in starters):
                log.turned_out(order, "pending")


def alarms_of(event: Event, player: str) -> list[str]:
    """A raid is an attack too."""
    kind, is_victim = event["kind"], is_named(event, "other", player)
    if is_victim and kind in ("plundered", "demolished", "sabotage_declared"):
        return ["attacked", "raided"]
    is_defender = kind == "battle_declared" and is_named(event, "defenders", player)
    return ["attacked"] if is_defender or (is_victim and kind == "conquered") else []
