"""Keeps players' words plain text in whatever the campaign posts."""

import re

# How every marker begins.
MARK = "<!-- sss "
_BREAK = "\u200b"
_LOGIN = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9._-]{0,38}[A-Za-z0-9_])?")


def defused(words: str) -> str:
    """The same to the eye, but no mention, issue reference or link in it works."""
    return re.sub(r"[@#]|:(?=\S)(?!\d)|\.(?=[^\W\d]{2})", rf"\g<0>{_BREAK}", words)


def markdown_text(words: str) -> str:
    """One line of Markdown that shows exactly these words."""
    return re.sub(r"[\\`*_\[\]<>&|~$#]", r"\\\g<0>", defused(" ".join(words.split())))


def mention(login: str) -> str:
    """Empty unless the login is one user's: `org/team` would summon a crowd."""
    return f"@{login}" if _LOGIN.fullmatch(login) else ""


def marker(*parts: object) -> str:
    """An invisible note by which a later run knows what has been said."""
    return f"{MARK}{' '.join(map(str, parts))} -->"
