"""The chronicle's first pages: the rounds that were played elsewhere, in the organiser's words."""

from pathlib import Path

from ...store.layout import EARLIER_ROUNDS
from ..addresses import address
from ..edition import Edition
from ..prose import text_of

_OPENING_WORDS = 12


def write_earlier_rounds(edition: Edition) -> list[tuple[str, str, str]]:
    """Gives, for the table of contents: (address, the round's name, its title or opening words)."""
    word, rounds = edition.voice.word, edition.source.earlier_rounds
    links = [
        (
            address("earlier", one.number),
            word("earlier_rounds.round" if one.number else "earlier_rounds.prologue", round=one.number),
        )
        for one in rounds
    ]
    links.append((address("round", edition.history.rounds[0].number), word("earlier_rounds.moved")))
    contents = []
    for index, one in enumerate(rounds):
        file, name = links[index]
        body = edition.lore.prose(one.markdown, Path(EARLIER_ROUNDS))
        words = text_of(body)
        edition.article(
            file,
            f"{name}. {one.title}" if one.title else name,
            body,
            "chronicle.html",
            (word("earlier_rounds.before"), links[:index][-1:]),
            (word("earlier_rounds.after"), [links[index + 1]]),
            kicker=word("earlier_rounds.kicker"),
            description=words,
            searched=words,
        )
        opening = words.split(maxsplit=_OPENING_WORDS)
        opening[_OPENING_WORDS:] = ["…"] * (len(opening) > _OPENING_WORDS)
        contents.append((file, name, one.title or " ".join(opening) or name))
    return contents
