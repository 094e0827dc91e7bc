"""Players' free text for the master, and the review that it may hold a step for."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..kernel.problems import Refused
from ..play.game import Game
from .entries import Entry
from .inputs import Arrival, awaited
from .private import Petition

MOST_KEPT = 40


def written(game: Game, entry: Entry, inbox: Sequence[Arrival]) -> dict[str, str]:
    """By player, from the envelopes that would count if the open step were played now."""
    texts: dict[str, str] = {}
    for item in awaited(entry, inbox):
        if item.open and not item.fault and item.player not in texts:
            with suppress(Refused):
                texts[item.player] = game.check(item.player, item.slot, item.open()).allowed.to_master
    return texts


def with_new(kept: Sequence[Petition], entry: Entry, texts: Mapping[str, str]) -> list[Petition]:
    """Oldest first. One that was read at the review, or before its step was taken back, is not new."""
    step = entry["next"]
    assert step
    known = {(one["player"], one["slot"], one["text"]) for one in kept}
    new: list[Petition] = [
        {"player": player, "slot": slot, "step": step["title"], "text": texts[player], "answer": ""}
        for player, slot in step["awaiting"].items()
        if texts.get(player) and (player, slot, texts[player]) not in known
    ]
    return [*kept, *new][-MOST_KEPT:]


def with_answer(kept: Sequence[Petition], player: str, answer: str) -> list[Petition]:
    """The first secret that the master tells a player after their petition is taken for its answer."""
    answered = [one.copy() for one in kept]
    if latest := next((one for one in reversed(answered) if one["player"] == player), None):
        latest["answer"] = latest["answer"] or answer
    return answered
