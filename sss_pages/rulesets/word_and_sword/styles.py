"""How the chronicle treats each kind of event. Themes come in the order of a turn."""

from ...kernel.events import EventStyle


def _theme(theme: str, **weights: int) -> dict[str, EventStyle]:
    return {kind: EventStyle(theme, weight) for kind, weight in weights.items()}


def _arrows(theme: str, arrow: str, *, battle: bool = False, **weights: int) -> dict[str, EventStyle]:
    return {
        kind: EventStyle(theme, weight, (arrow, "origin", "target"), battle)
        for kind, weight in weights.items()
    }


EVENT_STYLES = {
    **_theme(
        "opening", founded=15, round_opened=1, income=1, starving=30, fed=10, deserted=45, gate_repaired=5
    ),
    **_arrows("opening", "raid", raiders=35),
    **_theme("works", built=8, fort_built=30, demolished=5),
    **_arrows("marches", "move", marched=2),
    **_theme("marches", split=1, merged=1),
    **_arrows(
        "war",
        "attack",
        battle=True,
        battle_won=50,
        battle_lost=50,
        battle_drawn=35,
        volley=18,
        hit_and_run=25,
    ),
    **_arrows("war", "attack", battle=True, assault_won=65, assault_lost=60, assault_drawn=40),
    **_arrows("war", "retreat", routed=12, retreated=12),
    **_theme(
        "war", scattered=12, gate_broken=15, promoted=38, leader_taken=42, leader_slain=44, leader_saved=10
    ),
    **_theme("war", captured=22, destroyed=24, fort_fell=62, capital_fell=90, plundered=70, eliminated=85),
    **_theme("musters", trained=4, officer_hired=20, wizard_hired=36, reinstated=15, healed=2),
    **_arrows("talks", "trade", hired=32, lured=55, parley_failed=19),
    **_theme(
        "talks",
        reclaimed=34,
        offered=9,
        offer_lapsed=3,
        offer_withdrawn=3,
        agreed=28,
        allied=48,
        alliance_ended=52,
    ),
}
