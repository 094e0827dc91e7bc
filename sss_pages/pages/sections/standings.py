"""The table of who is winning."""

from dataclasses import dataclass

from markupsafe import Markup

from ...kernel.views import Standing
from ..edition import Edition


@dataclass(slots=True)
class Row:
    player: str
    colour: int
    score: int
    # Since the round before.
    change: int
    progress: tuple[int, int] | None
    out: bool
    # Who leads the house, its team, or that it is out.
    note: Markup


def standing_rows(edition: Edition) -> list[Row]:
    history, voice = edition.history, edition.voice
    last = history.last_played.number
    earlier = [played for played in history.rounds if played.number < last]
    before = {row["player"]: row["score"] for row in earlier[-1].standings} if earlier else {}

    def note(standing: Standing) -> Markup:
        if standing.get("out"):
            return voice.phrase("standings.out")
        parts = [
            voice.link(domain, item)
            for domain, item in (("person", standing.get("leader")), ("team", standing.get("team")))
            if item
        ]
        return Markup(" · ").join(parts)

    return [
        Row(
            player=standing["player"],
            colour=edition.shop.arms[standing["player"]].colour,
            score=standing["score"],
            change=standing["score"] - before.get(standing["player"], standing["score"]),
            progress=None if standing.get("out") else standing.get("progress"),
            out=standing.get("out", False),
            note=note(standing),
        )
        for standing in history.rounds[-1].standings
    ]
