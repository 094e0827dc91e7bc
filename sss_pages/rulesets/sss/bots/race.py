"""How a bot reads the race to victory. Who holds what is public."""

from .plan import Plan

_EAGER = ("standard", "raider")
# What a land is worth to its taker, in soldiers.
_CROWN_WORTH = 9
_WINNING_WORTH = 30
_STOPPING_WORTH = 8
_YOUNG_GAME = 10


def is_eager(plan: Plan) -> bool:
    """It wages several wars at once. The peaceable come to it later."""
    return plan.temper in _EAGER or plan.view.round > _YOUNG_GAME


def is_race_for_lands(plan: Plan) -> bool:
    """So many lands win the game, whichever they are."""
    return bool(plan.rules.tables.lands_to_win) and not plan.rules.geo.crown


def counts(plan: Plan, land: str) -> bool:
    """Whether it brings its owner nearer to victory."""
    return not plan.rules.geo.crown or land in plan.rules.geo.crown


def lands_needed(plan: Plan) -> int:
    return len(plan.rules.geo.crown) or plan.rules.tables.lands_to_win or len(plan.view.world)


def lands_lacking(plan: Plan, house: str) -> int:
    return lands_needed(plan) - plan.held[house]


def leader(plan: Plan) -> str:
    """A rival whom this bot would stop: one land from victory, and nearer to it than the bot. Or ""."""
    rival = min(plan.council.rivals, key=lambda rival: lands_lacking(plan, rival), default="")
    if not rival or plan.temper not in _EAGER:
        return ""
    return rival if lands_lacking(plan, rival) <= 1 < lands_lacking(plan, plan.view.player) else ""


def is_coveted(plan: Plan, land: str) -> bool:
    """Victory needs it, so the bot prepares against even a partner's land, and lets the treaty run out."""
    is_near = is_race_for_lands(plan) or lands_lacking(plan, plan.view.player) <= 2
    return counts(plan, land) and is_near and plan.view.round > _YOUNG_GAME


def rival_in_the_way(plan: Plan) -> str:
    """A lesser house that holds a land which this bot covets. Or ""."""
    view = plan.view
    if is_race_for_lands(plan):
        return _frailest_rival(plan) if view.round > _YOUNG_GAME // 2 else ""

    def rank(house: str) -> tuple[int, int]:
        return -lands_lacking(plan, house), sum(face.owner == house for face in view.world.values())

    if plan.temper not in _EAGER and lands_lacking(plan, view.player) > 1:
        return ""
    holders = [view.world[land].owner for land in plan.rules.geo.crown if is_coveted(plan, land)]
    lesser = (house for house in holders if house and rank(house) < rank(view.player))
    return next((house for house in lesser if house not in plan.spared), "")


def _frailest_rival(plan: Plan) -> str:
    own = lands_lacking(plan, plan.view.player)
    lesser = (h for h in plan.council.rivals if h not in plan.spared and lands_lacking(plan, h) >= own)
    return min(lesser, key=lambda house: len(plan.view.houses[house].sons), default="")


def worth(plan: Plan, land: str) -> float:
    """Beyond what any land is worth."""
    if not counts(plan, land):
        return 0
    owner, lacking = plan.view.world[land].owner, lands_lacking(plan, plan.view.player)
    value = _STOPPING_WORTH * bool(owner and owner == leader(plan))
    if not plan.rules.geo.crown:
        return value
    held = lands_needed(plan) - lacking
    return value + (_WINNING_WORTH if lacking == 1 else _CROWN_WORTH * (1 + held / 2))
