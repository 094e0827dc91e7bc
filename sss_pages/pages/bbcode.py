"""A round for pasting into a forum."""

from .chronicle import Story
from .prose import leaves, players_tokens
from .voice import Voice

_TAGS = {
    "strong_open": "[b]",
    "strong_close": "[/b]",
    "em_open": "[i]",
    "em_close": "[/i]",
    "heading_open": "[b]",
    "heading_close": "[/b]\n\n",
    "paragraph_close": "\n\n",
    "list_item_open": "• ",
    "bullet_list_close": "\n",
    "ordered_list_close": "\n",
    "softbreak": "\n",
    "hardbreak": "\n",
}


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
    parts = []
    for token in leaves(players_tokens(source)):
        is_tight = token.hidden and token.type == "paragraph_close"
        parts.append("\n" if is_tight else _TAGS.get(token.type) or _inert(token.content))
    return "".join(parts).strip()
