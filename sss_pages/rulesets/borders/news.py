"""What the events mean to a player, and how their orders turned out."""

from collections.abc import Mapping

from sss_pages.api import Event, Log, News, Outcome
from sss_pages.rulesets.shared.news import Stakes, at_stake, battle_news

_BATTLES: Mapping[str, Outcome] = {"battle_won": "won", "battle_held": "lost", "battle_drawn": "drawn"}
_STAKES: Stakes = {
    **dict.fromkeys(("captured", "seized", "won_plot", "home_captured"), ("player", "")),
    **dict.fromkeys(("report_void", "report_disputed"), ("", "*")),
    "overrun": ("attacker", "defender"),
    "battle_declared": ("", "defender"),
    "pushed_back": ("", "player"),
    "helping_hand": ("defender", ""),
    "best_player": ("players", ""),
}


def news_of(event: Event, player: str) -> News:
    kind, data = event["kind"], event["data"]
    if kind in _BATTLES and player in (data["attacker"], data["defender"]):
        return battle_news(_BATTLES[kind], attacking=data["attacker"] == player)
    if kind == "battle_conceded" and player in (data["winner"], data["loser"]):
        return battle_news("won", attacking=data["winner"] == player)
    return {"routine": True} if kind == "initiative" else at_stake(_STAKES, event, player)


def judge_orders(log: Log) -> None:
    """A move that starts a battle is settled only at the table."""
    attackers = [event["data"]["attacker"] for event in log.events if event["kind"] == "battle_declared"]
    for order in list(log.fates):
        if order.kind == "move" and order.player in attackers:
            log.turned_out(order, "pending")


def alarms_of(event: Event, player: str) -> list[str]:
    is_attacked = event["kind"] in ("battle_declared", "overrun") and event["data"]["defender"] == player
    return ["attacked"] if is_attacked else []
