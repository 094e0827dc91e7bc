"""What the events mean to a player, and how their orders turned out."""

from collections.abc import Mapping

from sss_pages.api import Cell, Event, News, Outcome
from sss_pages.rulesets.shared.news import Stakes, at_stake, battle_news, sides

_OUTCOMES: tuple[Outcome, ...] = ("won", "lost", "drawn")
OUTCOMES_BY_NOTE: Mapping[str, Outcome] = {
    **{f"battle_{outcome}": outcome for outcome in _OUTCOMES},
    "talks_failed": "failed",
}
_BATTLES: Mapping[str, Outcome] = {
    f"{kind}_{outcome}": outcome for kind in ("battle", "assault") for outcome in _OUTCOMES
}
_SKIRMISHES = ("volley", "hit_and_run")
_STAKES: Stakes = {
    **dict.fromkeys(("captured", "destroyed", "fort_fell", "capital_fell", "lured"), ("player", "enemy")),
    **dict.fromkeys(
        (
            "starving",
            "deserted",
            "raiders",
            "routed",
            "scattered",
            "plundered",
            "eliminated",
            "parley_failed",
        ),
        ("", "player"),
    ),
    **dict.fromkeys(("promoted", "hired", "reclaimed", "fed", "fort_built"), ("player", "")),
    **dict.fromkeys(("allied", "agreed"), ("*", "")),
    "gate_broken": ("player", "enemy"),
    "leader_taken": ("player", "owner"),
    "leader_slain": ("", "owner"),
    "alliance_ended": ("", "partner"),
}


def news_of(event: Event, player: str) -> News:
    kind, data = event["kind"], event["data"]
    if (kind in _BATTLES or kind in _SKIRMISHES) and player in (data.get("player"), data.get("enemy")):
        rows: dict[str, list[Cell]] = {
            "troops": [data["attacker"], data["defender"]],
            "lost": [data["attacker_dead"], data["defender_dead"]],
            "damage": [data["dealt"], data["taken"]],
        }
        attacking = data.get("player") == player
        if kind in _BATTLES:
            return battle_news(_BATTLES[kind], attacking=attacking, rows=rows)
        # One exchange has no winner of its own: the events that follow tell who fled.
        suffered, inflicted = (data[key] for key in ("taken", "dealt")[:: 1 if attacking else -1])
        return {"tone": "good" if inflicted > suffered else "bad", "summary": [sides(rows, attacking)]}
    return {"routine": True} if kind == "round_opened" else at_stake(_STAKES, event, player)


def alarms_of(event: Event, player: str) -> list[str]:
    """A raid is an attack too."""
    kind, data = event["kind"], event["data"]
    if kind in ("raiders", "plundered") and data.get("player") == player:
        return ["attacked", "raided"]
    is_blow = kind in (*_BATTLES, *_SKIRMISHES, "captured", "destroyed", "gate_broken", "fort_fell")
    return ["attacked"] if is_blow and data.get("enemy") == player else []
