"""A round for pasting into a forum."""

import html
import re

from .chronicle import Story
from .voice import Voice

# BBCode has no escape that every forum knows, so brackets in a text become their full-width twins.
_BRACKETS = str.maketrans("[]", "［］")
_TAGS = {
    "<strong>": "[b]",
    "</strong>": "[/b]",
    "<em>": "[i]",
    "</em>": "[/i]",
    "<li>": "• ",
    "</p>": "\n",
}
_TAG = re.compile(r"<[^>]*>")


def as_bbcode(story: Story, voice: Voice, url: str) -> str:
    parts = [f"[b]{_inert(story.name)}. {_inert(story.headlines[0])}[/b]"]
    for chapter in story.chapters:
        parts.append(f"[b]{_inert(chapter.title)}[/b]")
        for passage in chapter.passages:
            if passage.speaker:
                speaker = _inert(voice.name("player", passage.speaker))
                parts.append(f"[quote][b]{speaker}:[/b]\n{_from_html(passage.html)}[/quote]")
            elif passage.text:
                parts.append(_inert(passage.text))
    if url:
        parts.append(f"[url]{_inert(url)}[/url]")
    return "\n\n".join(parts)


def _inert(words: str) -> str:
    return words.translate(_BRACKETS)


def _from_html(markup: str) -> str:
    """Sanitised HTML spells brackets out, so unescaping cannot make new ones."""
    return html.unescape(_TAG.sub(lambda tag: _TAGS.get(tag[0], ""), _inert(str(markup)))).strip()
