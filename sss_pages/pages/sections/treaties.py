"""The page of treaties: who is bound to whom in each round, and whose word holds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import Any

from markupsafe import Markup

from ...kernel.treaties import Bond
from ..edition import Edition
from ..history import History, Round
from ..treaty_graph import Pair, TreatyGraph
from ..voice import Voice

Facts = Mapping[str, Any]
# Where two treaties join one pair, the line is that of the later kind here.
_LINES = ("other", "peace", "alliance", "broken")


@dataclass(slots=True)
class Spell:
    """Rounds that ended with the same treaties in force."""

    title: str
    graph: Markup
    lines: list[Markup]


def oaths_of(history: History) -> tuple[Counter[str], Counter[str]]:
    """How many treaties each player has kept to their end, and broken, as far as the public knows."""
    kept: Counter[str] = Counter()
    broken: Counter[str] = Counter()
    for played in history.rounds:
        for facts in _told(played, "treaty_expired"):
            kept.update(() if facts.get("fallen") else facts["parties"])
        broken.update(breaker for facts in _breaches(played) for breaker in facts["breakers"])
    return kept, broken


def write_treaties(edition: Edition) -> None:
    history, voice = edition.history, edition.voice
    kept, broken = oaths_of(history)
    sworn = Counter(party for bond in history.rounds[-1].bonds for party in bond["parties"])
    edition.page(
        "treaties.html",
        "treaties.html",
        voice.word("treaties.title"),
        spells=_spells(history, voice)[::-1],
        lines=_LINES,
        oaths=[(player, kept[player], broken[player], sworn[player]) for player in history.seats],
        texts=[
            (played.number, voice.phrase("treaties.text", **facts), _signers(facts, voice))
            for played in reversed(history.rounds)
            for facts in _told(played, "treaty_sworn", "treaty_published")
        ],
    )


def _told(played: Round, *kinds: str) -> list[Facts]:
    return [event["data"] for event in played.events if event["kind"] in kinds and "parties" in event["data"]]


def _breaches(played: Round) -> list[Facts]:
    """Those that became known in the round."""
    openly = [{**facts, "breakers": [facts["breaker"]]} for facts in _told(played, "treaty_broken")]
    return [*openly, *(facts for facts in _told(played, "treaty_published") if facts.get("breakers"))]


def _ties(bonds: Iterable[Facts], breaches: Iterable[Facts]) -> dict[Pair, str]:
    found = [
        (pair, next((term for term in ("alliance", "peace") if term in bond["terms"]), "other"))
        for bond in bonds
        for pair in combinations(sorted(bond["parties"]), 2)
    ]
    found += [(pair, "broken") for facts in breaches for pair in combinations(sorted(facts["parties"]), 2)]
    return dict(sorted(found, key=lambda tie: _LINES.index(tie[1])))


def _spells(history: History, voice: Voice) -> list[Spell]:
    def standing(played: Round) -> tuple[Sequence[Bond], list[Facts], list[Facts]]:
        return played.bonds, _breaches(played), _told(played, "treaty_expired")

    spells = [(state, list(rounds)) for state, rounds in groupby(history.rounds, standing)]
    spells = spells[1:] if not any(spells[0][0]) else spells
    # A treaty is drawn in its last round too, though it is no longer in force when that ends.
    ties = [_ties([*bonds, *expired], breaches) for (bonds, breaches, expired), _ in spells]
    pairs = {pair for each in ties for pair in each}
    if not pairs:
        return []
    graph = TreatyGraph([player for player in history.seats if any(player in pair for pair in pairs)], pairs)
    drawn = []
    for ((bonds, breaches, expired), rounds), each in zip(spells, ties, strict=True):
        first, last = rounds[0].number, rounds[-1].number
        title = (
            voice.round_name(first)
            if first == last
            else voice.word("treaties.rounds", first=first, last=last)
        )
        lines = [voice.phrase("treaties.bond", **bond) for bond in bonds]
        lines += [voice.phrase("treaties.expired", **facts) for facts in expired]
        lines += [voice.phrase("treaties.breach", **facts) for facts in breaches]
        drawn.append(Spell(title, graph.draw(each, voice, title) if each else Markup(), lines))
    return drawn


def _signers(facts: Facts, voice: Voice) -> list[tuple[Markup, str]]:
    return [
        (voice.phrase(f"treaties.signed_by_{signed['by']}", player=party, **signed), signed["signature"])
        for party, signed in facts["signatures"].items()
    ]
