"""The hall's own page, which also has the speeches of the round that is still open."""

from ..edition import Edition


def write_hall(edition: Edition) -> None:
    if edition.hall.recent:
        edition.page("hall.html", "hall.html", edition.voice.word("hall.title"))
