"""The exact chance of every way in which a battle can end.

Ties can repeat an exchange without changing anything. They are summed as a geometric series, so the
rule that calls off a battle after 100 exchanges is the one thing left out.
"""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from .battle import Battle, Outcome, Position, Ranks
from .chance import Term, Ways, margin_ways


class End(NamedTuple):
    outcome: Outcome
    attackers: Ranks
    defenders: Ranks


def endings(battle: Battle) -> dict[End, Fraction]:
    start = battle.start()
    if start.outcome:
        return {End(start.outcome, start.attackers, start.defenders): Fraction(1)}
    ends: dict[End, Fraction] = defaultdict(Fraction)
    reached = {start: Fraction(1)}
    queue = [(_progress(start), start)]
    while queue:
        _, at = heappop(queue)
        chance = reached.pop(at)
        steps = _steps(battle, at)
        stays = steps.pop(at, Fraction(0))
        if not steps:
            ends[End("parted", at.attackers, at.defenders)] += chance
            continue
        chance /= 1 - stays
        for following, step in steps.items():
            if following.outcome:
                ends[End(following.outcome, following.attackers, following.defenders)] += chance * step
            elif following in reached:
                reached[following] += chance * step
            else:
                reached[following] = chance * step
                heappush(queue, (_progress(following), following))
    return dict(ends)


def _progress(at: Position) -> int:
    """Grows with every change, so a position is taken only after all that lead to it."""
    return at.exchange + at.attacker_failed + at.defender_failed - len(at.attackers) - len(at.defenders)


def _steps(battle: Battle, at: Position) -> dict[Position, Fraction]:
    """Where one exchange can lead."""
    attacking, defending = battle.intentions(at)
    draws = sum(attacking.values()) * sum(defending.values())
    steps: dict[Position, Fraction] = defaultdict(Fraction)
    by_margin: dict[int, Position] = {}
    for declared, weight in attacking.items():
        for answered, other_weight in defending.items():
            attack, defence = battle.played(at, declared, answered)
            if escaped := battle.escape(at, attack, defence):
                steps[escaped] += Fraction(weight * other_weight, draws)
                continue
            margins = _margins(
                tuple(battle.terms(at, True, attack, defence)),
                tuple(battle.terms(at, False, defence, attack)),
            )
            counts: dict[Position, int] = defaultdict(int)
            for margin, count in margins.items():
                if margin not in by_margin:
                    by_margin[margin] = _merged(battle, battle.after(at, margin))
                counts[by_margin[margin]] += count
            throws = draws * sum(margins.values())
            for following, count in counts.items():
                steps[following] += Fraction(weight * other_weight * count, throws)
    return steps


@lru_cache(maxsize=4096)
def _margins(one: tuple[Term, ...], other: tuple[Term, ...]) -> Ways:
    return margin_ways(one, other)


def _merged(battle: Battle, at: Position) -> Position:
    """Stops each counter where it no longer matters, so that like positions become one."""
    one, other = battle.attacker, battle.defender
    planned = max(1, *(len(steps) - 1 for side in (one, other) for steps in (side.plan.land, side.plan.sea)))
    attacker_limit = max(battle.rout_after, one.plan.withdraw_after * one.may_withdraw)
    return at._replace(
        exchange=min(at.exchange, planned),
        attacker_failed=min(at.attacker_failed, attacker_limit),
        defender_failed=min(at.defender_failed, other.plan.withdraw_after * other.may_withdraw),
    )
