"""The list of threads, and a page for each."""

from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from ...kernel.text import Text
from ...kernel.threads import Line, Thread
from ...kernel.views import Cell
from ...story.outline import movement
from ..addresses import address
from ..blocks import render_facts
from ..chronicle import Annals, Passage
from ..edition import Edition, Links
from ..maps.overlay import Drawing

_TURNING_POINTS = 6
_HOUSE_THREADS = 5
# A lighter event is no turning point; and a thread that moved less in all is folded away in lists.
_TURNING_WEIGHT, _MINOR = 30, 40


@dataclass(slots=True)
class Entry:
    """A thread, as a list gives it."""

    link: str
    name: str
    span: str
    players: list[str]
    summary: Passage
    minor: bool


@dataclass(slots=True)
class _Account:
    """All that is said of a thread besides its lines."""

    entry: Entry
    toll: Markup
    turns: list[tuple[Line, str]]


def entry(edition: Edition, thread: Thread) -> Entry:
    return _account(edition, thread).entry


def _account(edition: Edition, thread: Thread) -> _Account:
    if thread.id not in edition.accounts:
        summary, toll = thread.summary(), thread.toll()
        facts = summary, toll, thread.name, thread.players, thread.ended, len(thread.lines)
        # Its sentences may name other threads.
        inputs = repr(facts), bool(edition.history.current["ending"]), edition.chronicle.telling.renamings
        tell = partial(_tell, edition, thread, summary, toll)
        edition.accounts[thread.id] = edition.once(thread.id, inputs, tell)
    found: _Account = edition.accounts[thread.id]
    return found


def _tell(edition: Edition, thread: Thread, summary: list[Text], toll: list[tuple[Text, Cell]]) -> _Account:
    chronicle, began, ended = edition.chronicle, max(thread.began, 1), thread.ended
    if ended is None:
        key = "story.to_the_end" if edition.history.current["ending"] else "story.since"
    else:
        key = "story.between" if ended > began else "story.during"
    listed = Entry(
        address("story", thread.id),
        chronicle.name(thread),
        edition.voice.word(key, began=began, ended=ended),
        list(thread.players),
        chronicle.paragraph(summary),
        movement(thread.lines) < _MINOR,
    )
    rows = [(chronicle.telling.say(label).text, value) for label, value in toll]
    return _Account(listed, render_facts(rows, edition.voice), _turning_points(edition, thread))


def entries_of(edition: Edition, player: str) -> list[Entry]:
    """A house's threads in the order of time. All but its own few greatest are minor."""
    threads = [one for one in edition.shop.weave.threads if player in one.players and not one.person]
    ranked = sorted(threads, key=lambda thread: (len(thread.players) > 2, -movement(thread.lines)))
    return [
        replace(entry(edition, thread), minor=thread not in ranked[:_HOUSE_THREADS])
        for thread in sorted(threads, key=lambda thread: thread.began)
    ]


def write_stories(edition: Edition) -> None:
    weave, voice = edition.shop.weave, edition.voice
    if weave.teller is None:
        return
    groups = [
        (
            edition.chronicle.telling.narrator(f"thread.{kind.kind}.title"),
            [entry(edition, thread) for thread in reversed(weave.threads) if type(thread) is kind],
        )
        for kind in weave.teller.kinds
    ]
    edition.page(
        "stories.html",
        "stories.html",
        voice.word("nav.stories"),
        groups=[group for group in groups if group[1]],
        catch_up=edition.catch_up,
    )
    for thread in weave.threads:
        account = _account(edition, thread)
        others = dict.fromkeys(other for line, _ in account.turns for other in line.threads)
        entries = [entry(edition, other) for other in others if other is not thread]
        related = [(other.link, other.name) for other in entries]
        inputs = account, related, len(thread.lines), revealed(edition, thread)
        edition.once(account.entry.link, inputs, partial(_write_thread, edition, thread, account, related))


def _write_thread(edition: Edition, thread: Thread, account: _Account, related: Links) -> None:
    listed, turns = account.entry, account.turns
    edition.page(
        listed.link,
        "story.html",
        listed.name,
        "stories.html",
        listed.summary.text,
        searched=listed.summary.text,
        thread=listed,
        toll=account.toll,
        turns=[(line.round, headline) for line, headline in turns],
        maps=_maps(edition, thread, [line for line, _ in turns]),
        course=edition.chronicle.course(thread),
        revealed=revealed(edition, thread),
        related=related,
    )


def _turning_points(edition: Edition, thread: Thread) -> list[tuple[Line, str]]:
    """The weightiest line of each of its weightiest rounds, with its headline."""
    best: dict[int, tuple[Line, str]] = {}
    for line in sorted(thread.lines, key=lambda line: -line.weight):
        is_wanted = line.weight >= _TURNING_WEIGHT and line.round not in best and len(best) < _TURNING_POINTS
        if is_wanted and (headline := edition.chronicle.telling.headline(line)):
            best[line.round] = line, headline
    return [best[number] for number in sorted(best)]


def _maps(edition: Edition, thread: Thread, turns: list[Line]) -> list[tuple[int, Drawing]]:
    """Of its first and last rounds on the map and its weightiest, with its own arrows alone."""
    placed = [line for line in thread.lines if line.place]
    if not placed:
        return []
    peak = max(turns or placed, key=lambda line: line.weight)
    maps = []
    for number in sorted({placed[0].round, peak.round, placed[-1].round}):
        sentences = [edition.chronicle.sentence_of[line] for line in thread.lines if line.round == number]
        title = edition.voice.word("map.title", round=edition.voice.round_name(number))
        board = edition.history.round(number).board
        if drawing := edition.cartographer.draw(board, sentences, title, f"{number}-"):
            maps.append((number, drawing))
    return maps


def revealed(edition: Edition, thread: Thread) -> Annals:
    rounds: dict[int, dict[Markup, None]] = {}
    for number, secret in edition.shop.weave.revealed.get(thread.id, ()):
        rounds.setdefault(number, {})[edition.chronicle.paragraph([secret]).html] = None
    return [(number, Markup(" ").join(told)) for number, told in rounds.items()]
