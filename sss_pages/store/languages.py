"""A language as people name it. Kept apart so that a quick command need not load the settings' schema."""

from ..kernel.problems import excerpt, refusal
from ..kernel.text import Lang

_SPELLINGS: dict[Lang, tuple[str, ...]] = {
    "en": ("en", "eng", "english", "английский"),
    "ru": ("ru", "rus", "russian", "русский", "ру"),
}


def read_language(typed: object) -> Lang:
    word = str(typed).strip().lower().replace("_", "-").partition("-")[0]
    for lang, spellings in _SPELLINGS.items():
        if word in spellings:
            return lang
    raise refusal("unknown_language", typed=excerpt(str(typed or "")))
