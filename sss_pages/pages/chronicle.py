"""The told rounds and threads as HTML, and what the chronicle says of each house, person and place."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from ..kernel.events import Event
from ..kernel.text import Names, Text
from ..kernel.threads import Line, Thing, Thread
from ..story.telling import Telling, Told, ToldPart, ToldRound
from ..story.weaving import UNSTYLED, Weave
from ..story.wording import Worded
from .addresses import address
from .blocks import render_blocks
from .history import Round
from .prose import players_article
from .sentences import Sentence
from .voice import Voice

_HIGHLIGHTS = 3
# Letters after which a paragraph of the secret history takes no more sentences.
_PARAGRAPH = 330
# (round, its sentences), the latest round first.
Annals = list[tuple[int, Markup]]


@dataclass(slots=True)
class Passage:
    """A paragraph, which may unfold to details, or a speech."""

    html: Markup
    text: str
    details: Markup | None = None
    speaker: str = ""
    # The words that unfold the details.
    summary: str = ""
    # A speech as it was typed.
    markdown: str = ""
    # A post of the master's: like a speech, but nobody's.
    is_post: bool = False


@dataclass(slots=True)
class Chapter:
    title: str
    passages: list[Passage]
    # The page of the thread that it tells.
    link: str = ""


@dataclass(slots=True)
class Story:
    """A round."""

    number: int
    name: str
    time: str
    # The first is the page's heading.
    headlines: list[str]
    chapters: list[Chapter]
    # Each event, told so that it can stand alone.
    sentences: list[Sentence]
    # The weightiest of those, for link previews and the home page.
    highlights: list[Sentence]
    # (address, name) of the threads that it moved, but for those of single people.
    threads: list[tuple[str, str]] = field(default_factory=list)
    footnote: Markup | None = None

    @property
    def words(self) -> str:
        passages = [passage for chapter in self.chapters for passage in chapter.passages]
        return " ".join(
            dict.fromkeys(
                [*(one.text for one in self.sentences), *(one.text for one in passages if one.markdown)]
            )
        )

    @property
    def summary(self) -> str:
        return " ".join(sentence.text for sentence in self.highlights)


class Chronicle:
    """In one language. `names` are the latest; each round is told with those that it knew."""

    def __init__(self, weave: Weave, rounds: Sequence[Round], names: Names, voice: Voice) -> None:
        self.weave, self.voice = weave, voice
        self.telling = Telling(weave, voice.lang, names, voice.nicknames)
        self.sentence_of: dict[Line, Sentence] = {}
        self._mentions: dict[Thing, list[tuple[int, int, Sentence]]] = {}
        self.told: list[ToldRound] = []
        self.stories: list[Story] = []
        self._tell(rounds)

    def can_learn(self, names: Names, links: Mapping[Thing, str]) -> bool:
        """Whether all that has been said would be said alike with these names and links."""
        narrators = self.voice.narrator, self.telling.narrator
        known = narrators[0].names
        things = {(kind, one) for tables in (known, names) for kind in tables for one in tables[kind]}
        for domain, item in things:
            old, new = known.get(domain, {}).get(item), names.get(domain, {}).get(item)
            if old is None:
                key = f"{domain}.{item}"
                if any(key in say.missing or say.has(key) or say.has(f"{key}.name") for say in narrators):
                    return False
            # Other spellings are only for reading orders.
            elif new is None or (old != new and {**old, "also": ()} != {**new, "also": ()}):
                return False
        return names.keys() == known.keys() and self.voice.can_link(links)

    def go_on(self, rounds: Sequence[Round], names: Names, links: Mapping[Thing, str]) -> None:
        """Tells the rounds that the weave has heard since. Ask `can_learn` first."""
        self.voice.narrator.names, self.voice.links = names, links
        self.telling.learn(names)
        self._tell(rounds)

    def _tell(self, rounds: Sequence[Round]) -> None:
        start = len(self.told)
        self.told += [self.telling.tell(plan) for plan in self.weave.outlines[start:]]
        self.stories += [self._story(*pair) for pair in zip(rounds[start:], self.told[start:], strict=True)]

    def annals(self, things: Iterable[Thing], least_weight: int = 0) -> Annals:
        """What the chronicle says of any of the things."""
        return _by_round(
            {(number, place): sentence for number, place, sentence in self.mentions(things, least_weight)}
        )

    def mentions(self, things: Iterable[Thing], least_weight: int = 0) -> list[tuple[int, int, Sentence]]:
        """(round, place in it, sentence), by the events' data and never by their wording."""
        found = (mention for thing in things for mention in self._mentions.get(thing, ()))
        return [mention for mention in found if mention[2].weight >= least_weight]

    def course(self, thread: Thread) -> Annals:
        """A thread's rounds, the first first."""
        sentences = [self.sentence_of[line] for line in thread.lines]
        return _by_round({(one.event["round"], one.order): one for one in sentences})[::-1]

    def name(self, thread: Thread) -> str:
        return self.telling.title(thread.name)

    def paragraph(self, sentences: Iterable[Text]) -> Passage:
        return self._passage([self.telling.say(one, one) for one in sentences])

    def _passage(self, sentences: Sequence[Worded]) -> Passage:
        html = " ".join([self.voice.marked_up(one.spans) for one in sentences])
        return Passage(Markup(html), " ".join([one.text for one in sentences]))

    def _story(self, played: Round, told: ToldRound) -> Story:
        voice = self.voice
        sentences = [self._sentence(one, order) for order, one in enumerate(told.told)]
        chapters = [self._chapter(part) for part in told.parts]
        if posts := [_speech(event) for event in played.events if event["kind"] == "master_post"]:
            chapters.insert(0, Chapter(voice.word("round.master"), posts))
        if speeches := [_speech(event) for event in played.events if event["kind"] == "speech"]:
            chapters.append(Chapter(voice.word("round.speeches"), speeches))
        if told.epilogue:
            chapters.append(Chapter(voice.word("round.epilogue"), [*map(self._passage, told.epilogue)]))
        headlines = [one.text.removesuffix(".") for one in told.headlines]
        headlines = headlines or [voice.word(_uneventful(played), n=played.number)]
        return Story(
            played.number,
            voice.round_name(played.number),
            played.time,
            headlines,
            chapters,
            sentences,
            self._highlights(told, headlines[0]),
            [(address("story", thread.id), name) for thread, name in told.moved if not thread.person],
            voice.linked(told.footnote.spans) if told.footnote else None,
        )

    def _highlights(self, told: ToldRound, heading: str) -> list[Sentence]:
        """The weightiest of the first chapter, then of the rest; in the order of the page."""
        lines = [
            (index, one.line)
            for index, part in enumerate(told.parts)
            for run in part.paragraphs
            for one in run
        ]
        lines = [pair for pair in lines if self.sentence_of[pair[1]].text.removesuffix(".") != heading]
        # Deadlines and reviews are no part of what a round is remembered by.
        lines = [pair for pair in lines if pair[1].kind != "amended"] or lines
        leads = self.weave.teller is not None
        best = sorted(lines, key=lambda pair: (leads and pair[0] > 0, -pair[1].weight))[:_HIGHLIGHTS]
        return [self.sentence_of[pair[1]] for pair in lines if pair in best]

    def _sentence(self, told: Told, order: int) -> Sentence:
        line, passage = told.line, self._passage(told.alone)
        style = self.weave.styles.get(line.kind, UNSTYLED)
        sentence = Sentence(line.event, style, passage.text, passage.html, line.weight, order)
        self.sentence_of[line] = sentence
        for thing in line.about:
            self._mentions.setdefault(thing, []).append((line.round, order, sentence))
        return sentence

    def _chapter(self, part: ToldPart) -> Chapter:
        voice, passages = self.voice, []
        for run in part.paragraphs:
            pieces = [self._in_its_place(told) for told in run]
            passage = Passage(
                Markup(" ".join([one.html for one in pieces])), " ".join([one.text for one in pieces])
            )
            if details := [block for told in run for block in told.line.event.get("details", ())]:
                passage.details, passage.summary = (
                    render_blocks(details, voice, 3),
                    voice.word("round.details"),
                )
            passages.append(passage)
        if part.folded:
            items = "".join([f"<li>{self._listed(told.line)}</li>" for told in part.folded])
            key = "round.routine" if self.weave.teller else "round.more"
            passages.append(
                Passage(
                    voice.linked(part.summing_up),
                    "".join([span.text for span in part.summing_up]),
                    Markup(f"<ul>{items}</ul>"),
                    summary=voice.word(key, n=len(part.folded)),
                )
            )
        return Chapter(part.title, passages, address("story", part.thread.id) if part.thread else "")

    def _in_its_place(self, told: Told) -> Sentence | Passage:
        """Most lines read there as they do alone."""
        is_alike = told.sentences[0] is told.alone[0]
        return self.sentence_of[told.line] if is_alike else self._passage(told.sentences)

    def _listed(self, line: Line) -> str:
        html = self.sentence_of[line].html
        if not (details := line.event.get("details")):
            return html
        summary, blocks = self.voice.phrase("round.details"), render_blocks(details, self.voice, 3)
        return f"{html!s}<details><summary>{summary}</summary>{blocks}</details>"


def _by_round(sentences: Mapping[tuple[int, int], Sentence]) -> Annals:
    rounds: dict[int, list[Markup]] = {}
    for (number, _), sentence in sorted(sentences.items()):
        rounds.setdefault(number, []).append(sentence.html)
    return [(number, Markup(" ".join(told))) for number, told in reversed(rounds.items())]


def _uneventful(played: Round) -> str:
    if not played.number:
        return "round.begins"
    return "round.quiet" if played.played else "round.ahead"


def paragraphs(sentences: Sequence[Sentence], voice: Voice) -> list[Passage]:
    """Runs sentences together. One that unfolds to details ends its paragraph."""
    passages = []
    run: list[Sentence] = []
    for sentence in sentences:
        run.append(sentence)
        details = sentence.event.get("details")
        if details or sentence is sentences[-1] or sum(len(part.text) for part in run) > _PARAGRAPH:
            passages.append(
                Passage(
                    Markup(" ".join([part.html for part in run])),
                    " ".join([part.text for part in run]),
                    render_blocks(details, voice, 3) if details else None,
                    summary=voice.word("round.details"),
                )
            )
            run = []
    return passages


def _speech(event: Event) -> Passage:
    data = event["data"]
    speech = players_article(data["text"])
    return Passage(
        speech.body,
        speech.words,
        speaker=data.get("player", ""),
        markdown=data["text"],
        is_post="player" not in data,
    )
