"""Rolls a battle, and writes down every die and modifier for the chronicle."""

from dataclasses import dataclass
from functools import lru_cache

from sss_pages.api import Block, Cell, Dice, Stream, Text, paragraph, section, table, text

from .battle import Battle, Outcome, Position, Ranks, headcount
from .chance import Term, Thrown, throw

_HEAD = [text(f"exchange.{column}") for column in ("side", "source", "rule", "dice", "value")]
_TOTAL = text("exchange.total")


@dataclass(slots=True)
class Result:
    outcome: Outcome
    attackers: Ranks
    defenders: Ranks
    # The attacker's and the defender's total in each exchange that was rolled.
    totals: list[list[int]]
    details: list[Block]


def fight(battle: Battle, dice: Dice, occasion: str) -> Result:
    """Plays a battle out. Its dice are labelled `battle/attacker/<source>/<occasion>`, and so on."""
    scene = "sea_battle" if battle.at_sea else "battle"
    at = battle.start()
    details: list[Block] = []
    totals: list[list[int]] = []
    while at.outcome is None:
        if at.exchange >= battle.rules.longest:
            return Result("parted", at.attackers, at.defenders, totals, details)
        attacking, defending = battle.intentions(at)
        # The weights of a plan are secret, so the draw is too.
        declared = (
            _drawn(attacking, dice.closed, f"tactic/attacker/{occasion}"),
            _drawn(defending, dice.closed, f"tactic/defender/{occasion}"),
        )
        attack, defence = played = battle.played(at, *declared)
        blocks = _tactics_told(battle, at, declared, played)
        following = battle.escape(at, attack, defence)
        if following is None:
            one = throw(battle.terms(at, True, attack, defence), dice.open, f"{scene}/attacker", occasion)
            other = throw(battle.terms(at, False, defence, attack), dice.open, f"{scene}/defender", occasion)
            totals.append([_total(one), _total(other)])
            margin = totals[-1][0] - totals[-1][1]
            following = battle.after(at, margin)
            blocks += [_rolls_told(one, other), paragraph(_losses_told(at, following, margin))]
        else:
            blocks.append(paragraph(text(f"exchange.{following.outcome}")))
        details.append(section(text(f"exchange.{scene}", n=at.exchange + 1), *blocks))
        at = following
    return Result(at.outcome, at.attackers, at.defenders, totals, details)


def fallen(before: Ranks, after: Ranks) -> dict[str, int]:
    left = headcount(after)
    return {unit: lost for unit, count in headcount(before).items() if (lost := count - left.get(unit, 0))}


def source_of(term: Term) -> Text:
    return text(f"{'skill' if term.skill else 'modifier'}.{term.source}")


def formula(term: Term) -> Cell:
    """A term in dice notation, such as `(4 + 2d6) × 150%`."""
    dice = f"{term.dice}d6" if term.dice else ""
    if term.keep != "all":
        return text(f"exchange.{term.keep}", dice=dice, scale=term.scale)
    if term.scale != 1:
        dice += f" × {term.scale}"
    parts = [f"{float(term.flat):g}"] if term.flat or not dice else []
    written = " + ".join([*parts, dice] if dice else parts)
    if term.percent == 100:
        return written
    return f"({written}) × {term.percent}%" if "+" in written else f"{written} × {term.percent}%"


def _drawn(weights: dict[str, int], stream: Stream, label: str) -> str:
    if len(weights) == 1:
        return next(iter(weights))
    return stream.pick(label, [tactic for tactic, weight in weights.items() for _ in range(weight)])


def _total(thrown: list[Thrown]) -> int:
    return sum(item.value for item in thrown)


def _tactics_told(
    battle: Battle, at: Position, declared: tuple[str, str], played: tuple[str, str]
) -> list[Block]:
    told: list[Block] = [
        paragraph(
            text("exchange.forces", attackers=headcount(at.attackers), defenders=headcount(at.defenders))
        )
    ]
    if battle.tactics is None:
        return told
    told.append(paragraph(text("exchange.tactics", attack=played[0], defence=played[1])))
    betrayed = at.exchange == 0 and battle.attacker.traitor != battle.defender.traitor
    for name, side, meant, did in zip(
        ("attacker", "defender"), (battle.attacker, battle.defender), declared, played, strict=True
    ):
        if betrayed and side.traitor:
            told.append(paragraph(text("exchange.traitor", side=name)))
        elif meant != did:
            told.append(paragraph(text("exchange.swapped", side=name, meant=meant, did=did)))
    return told


def _rolls_told(one: list[Thrown], other: list[Thrown]) -> Block:
    rows: list[list[Cell]] = []
    for name, thrown in (("attacker", one), ("defender", other)):
        side = text(f"combatant.{name}")
        for term, faces, value in thrown:
            rows.append([side, *_term_told(term), ", ".join(map(str, faces)), value])
        rows.append([side, _TOTAL, "", "", _total(thrown)])
    return table(_HEAD, rows)


@lru_cache(maxsize=1024)
def _term_told(term: Term) -> tuple[Text, Cell]:
    return source_of(term), formula(term)


def _losses_told(before: Position, after: Position, margin: int) -> Text:
    if margin == 0:
        return text("exchange.tie")
    return text(
        "exchange.result",
        side="attacker" if margin > 0 else "defender",
        margin=abs(margin),
        attacker_lost=fallen(before.attackers, after.attackers),
        defender_lost=fallen(before.defenders, after.defenders),
    )
