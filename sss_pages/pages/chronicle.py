"""A round's events as a story: headlines, then a chapter for each theme."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from ..kernel.events import Event, EventStyle
from .blocks import render_blocks
from .history import Round
from .prose import players_article
from .sentences import Sentence, tell
from .voice import Voice

_HEADLINES = 4
# Letters after which a paragraph takes no more sentences.
_PARAGRAPH = 330
# Of four or more light events of one kind, two are told and the rest folded away.
_LIGHT, _MANY, _TOLD = 20, 4, 2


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


@dataclass(slots=True)
class Story:
    number: int
    name: str
    time: str
    # The first is the page's heading.
    headlines: list[str]
    chapters: list[Chapter]
    sentences: list[Sentence]

    @property
    def words(self) -> str:
        speeches = [passage for chapter in self.chapters for passage in chapter.passages if passage.markdown]
        return " ".join([*(told.text for told in self.sentences), *(speech.text for speech in speeches)])

    @property
    def summary(self) -> str:
        """The weightiest sentences, for link previews and the home page."""
        return " ".join(sentence.text for sentence in self.highlights)

    @property
    def highlights(self) -> list[Sentence]:
        told = [one for one in self.sentences if one.text.removesuffix(".") != self.headlines[0]]
        heaviest = sorted(range(len(told)), key=lambda index: -told[index].style.weight)[:3]
        return [told[index] for index in sorted(heaviest)]


def tell_rounds(rounds: Iterable[Round], styles: Mapping[str, EventStyle], voice: Voice) -> list[Story]:
    told: Counter[str] = Counter()
    return [_tell_round(played, styles, voice, told) for played in rounds]


def _tell_round(played: Round, styles: Mapping[str, EventStyle], voice: Voice, told: Counter[str]) -> Story:
    events = played.events
    sentences = tell(
        (event for event in events if event["kind"] not in ("speech", "master_post")), styles, voice, told
    )
    speeches = [_speech(event) for event in events if event["kind"] == "speech"]
    chapters = _chapters(sentences, styles, played.board["domain"], voice)
    if posts := [_speech(event) for event in events if event["kind"] == "master_post"]:
        chapters.insert(0, Chapter(voice.word("round.master"), posts))
    if speeches:
        chapters.append(Chapter(voice.word("round.speeches"), speeches))
    headlines = _headlines(sentences, voice) or [voice.word(_uneventful(played), n=played.number)]
    return Story(played.number, voice.round_name(played.number), played.time, headlines, chapters, sentences)


def _uneventful(played: Round) -> str:
    if not played.number:
        return "round.begins"
    return "round.quiet" if played.played else "round.ahead"


def _chapters(
    sentences: list[Sentence], styles: Mapping[str, EventStyle], domain: str, voice: Voice
) -> list[Chapter]:
    themes: dict[str, list[Sentence]] = {style.theme: [] for style in styles.values()}
    for sentence in sentences:
        themes.setdefault(sentence.style.theme, []).append(sentence)
    return [
        Chapter(
            voice.name("theme", theme) if theme else voice.word("round.other"),
            _passages(group, domain, voice),
        )
        for theme, group in themes.items()
        if group
    ]


def _passages(sentences: list[Sentence], domain: str, voice: Voice) -> list[Passage]:
    """A theme's paragraphs, and under them the news that would make it read like a ledger."""
    light = [one for one in sentences if one.style.weight < _LIGHT and "details" not in one.event]
    totals = Counter(sentence.event["kind"] for sentence in light)
    seen: Counter[str] = Counter()
    folded = {}
    for sentence in light:
        kind = sentence.event["kind"]
        seen[kind] += 1
        if totals[kind] >= _MANY and seen[kind] > _TOLD:
            folded[id(sentence)] = sentence
    told = [sentence for sentence in sentences if id(sentence) not in folded]
    passages = [passage for scene in _scenes(told, domain) for passage in paragraphs(scene, voice)]
    if folded:
        items = "".join([f"<li>{sentence.html}</li>" for sentence in folded.values()])
        summary = voice.word("round.more", n=len(folded))
        passages.append(Passage(Markup(), "", Markup(f"<ul>{items}</ul>"), summary=summary))
    return passages


def _scenes(sentences: list[Sentence], domain: str) -> list[list[Sentence]]:
    """Gathers what happened on each battlefield, so that battles fought at once are told one by one."""
    settings = [_setting(sentence, domain) for sentence in sentences]
    fields = {
        place for sentence, place in zip(sentences, settings, strict=True) if place and sentence.style.battle
    }
    scenes: list[list[Sentence]] = []
    by_field: dict[str, list[Sentence]] = {}
    scene: list[Sentence] = []
    elsewhere = True
    for sentence, place in zip(sentences, settings, strict=True):
        if place in fields:
            scene, elsewhere = by_field.setdefault(place, []), False
        elif place and not elsewhere:
            scene, elsewhere = [], True
        # A sentence that names no place follows from the one before it.
        if not scene:
            scenes.append(scene)
        scene.append(sentence)
    return scenes


def _setting(sentence: Sentence, domain: str) -> str:
    if sentence.style.arrow:
        kind, origin, target = sentence.style.arrow
        return str(sentence.event["data"].get(origin if kind == "retreat" else target) or "")
    return min((item for kind, item in sentence.mentions if kind == domain), default="")


def paragraphs(sentences: list[Sentence], voice: Voice) -> list[Passage]:
    """Runs sentences together. One that unfolds to details ends its paragraph."""
    passages = []
    run: list[Sentence] = []
    for sentence in sentences:
        run.append(sentence)
        details = sentence.event.get("details")
        stands_alone = details or sentence.event["kind"] == "amended"
        if stands_alone or sentence is sentences[-1] or sum(len(part.text) for part in run) > _PARAGRAPH:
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


def _headlines(sentences: list[Sentence], voice: Voice) -> list[str]:
    """The heaviest events; a second of one kind comes only after the first of every other."""
    seen: Counter[str] = Counter()
    ranked = []
    for sentence in sentences:
        kind = sentence.event["kind"]
        if voice.narrator.has(f"headline.{kind}"):
            ranked.append((-sentence.style.weight / (1 + seen[kind]), kind, sentence))
            seen[kind] += 1
    ranked.sort(key=lambda item: item[0])
    lines = (
        voice.sentence({"key": f"headline.{kind}", "args": sentence.event["data"]}, sentence.variant)
        for _, kind, sentence in ranked[:_HEADLINES]
    )
    return list(dict.fromkeys("".join(span.text for span in line).removesuffix(".") for line in lines))
