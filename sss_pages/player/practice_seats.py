"""Who sits at a practice game. The site draws their arms without loading the game itself."""

from ..kernel.ruleset import AnyRuleset

PLAYER = "you"
_USUAL_SEATS = 4
_BOTS = ("alder", "cedar", "elm", "oak", "maple", "hazel", "juniper", "birch", "fir", "larch", "rowan")


def seat_ids(ruleset: AnyRuleset) -> list[str]:
    count = min(ruleset.seats_allowed(), key=lambda count: abs(count - _USUAL_SEATS))
    return [PLAYER, *_BOTS, *(f"bot-{number}" for number in range(1, count))][:count]
