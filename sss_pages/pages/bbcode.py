"""A round for pasting into a forum."""

from ..words.markdown import as_text
from .chronicle import Story
from .voice import Voice

_MARKS = {"strong": "[b]{}[/b]", "heading": "[b]{}[/b]", "em": "[i]{}[/i]", "s": "[s]{}[/s]"}


def as_bbcode(story: Story, voice: Voice, url: str) -> str:
    parts = [f"[b]{_inert(story.name)}. {_inert(story.headlines[0])}[/b]"]
    for chapter in story.chapters:
        parts.append(f"[b]{_inert(chapter.title)}[/b]")
        for passage in chapter.passages:
            if passage.speaker:
                speaker = _inert(voice.name("player", passage.speaker))
                parts.append(f"[quote][b]{speaker}:[/b]\n{_from_markdown(passage.markdown)}[/quote]")
            elif passage.is_post:
                parts.append(_from_markdown(passage.markdown))
            elif passage.text:
                parts.append(_inert(passage.text))
    if url:
        parts.append(f"[url]{_inert(url)}[/url]")
    return "\n\n".join(parts)


def _inert(words: str) -> str:
    """BBCode has no escape that every forum knows, so brackets in a text become their full-width twins."""
    return words.replace("[", "［").replace("]", "］")


def _from_markdown(source: str) -> str:
    return as_text(source, _MARKS, _inert)
