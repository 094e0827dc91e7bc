"""Loads the words: YAML files whose nested keys become dotted ones."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ..kernel.nodes import parse_trusted
from ..kernel.text import Lang

# A template, or variants of it.
Entry = str | list[str]
CORE_WORDS = Path(__file__).parent


class Catalogue:
    """A ruleset's words over the host's.

    The host's are one file for each first part of a key, read when first needed, so that a quick
    command does not pay for the site's words.
    """

    def __init__(self, lang: Lang, folders: Sequence[Path] = (), reader: str = "") -> None:
        """For such a reader, the ruleset's `for_<reader>.<key>` stands in for `<key>`."""
        self.lang = lang
        self.folders = tuple(folders)
        self.reader = reader
        self.own = _entries_for(reader, self.folders, lang)
        # By domain, id and form.
        self._nouns: dict[tuple[str, str, str], str | None] = {}
        self._patterns: dict[tuple[str, str, str], str] = {}

    def get(self, key: str) -> Entry | None:
        entry = self.own.get(key)
        return entry if entry is not None else core_entries(key.partition(".")[0], self.lang).get(key)

    def string(self, key: str) -> str | None:
        entry = self.get(key)
        return entry if isinstance(entry, str) else None

    def noun(self, domain: str, item: str, form: str) -> str | None:
        """In that form, or else as it is named."""
        asked = domain, item, form
        if asked not in self._nouns:
            key = f"{domain}.{item}"
            found = map(self.string, (f"{key}.{form or 'name'}", f"{key}.name", key))
            self._nouns[asked] = next((words for words in found if words is not None), None)
        return self._nouns[asked]

    def pattern(self, domain: str, item: str, form: str) -> str:
        """The key of the domain's pattern, for a noun that has no entry of its own; otherwise ""."""
        asked, has = (domain, item, form), self.get
        if asked not in self._patterns:
            applies = has(f"{domain}._.name") and not (
                has(f"{domain}.{item}") or has(f"{domain}.{item}.name")
            )
            known = form if applies and has(f"{domain}._.{form}") else "name"
            self._patterns[asked] = f"{domain}._.{known}" if applies else ""
        return self._patterns[asked]

    def nouns(self, domain: str) -> list[str]:
        """The ids that the ruleset names in the domain."""
        return _nouns(self.reader, self.folders, self.lang).get(domain, [])


@cache
def folder_entries(folders: tuple[Path, ...], lang: Lang) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for folder in folders:
        entries.update(_entries_in(folder / lang))
    return entries


@cache
def _entries_for(reader: str, folders: tuple[Path, ...], lang: Lang) -> dict[str, Entry]:
    entries, prefix = folder_entries(folders, lang), f"for_{reader}."
    if not reader:
        return entries
    return entries | {
        key.removeprefix(prefix): entry for key, entry in entries.items() if key.startswith(prefix)
    }


@cache
def _nouns(reader: str, folders: tuple[Path, ...], lang: Lang) -> dict[str, list[str]]:
    nouns: dict[str, list[str]] = {}
    for key, entry in _entries_for(reader, folders, lang).items():
        domain, _, rest = key.partition(".")
        item = rest.removesuffix(".name")
        if item and "." not in item and isinstance(entry, str) and "{" not in entry:
            nouns.setdefault(domain, []).append(item)
    return nouns


@cache
def _entries_in(folder: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for path in sorted(folder.glob("*.yaml")):
        _flatten(parse_trusted(path), "", entries)
    return entries


@cache
def core_entries(namespace: str, lang: Lang) -> dict[str, Entry]:
    """The keys in `words/<lang>/<namespace>.yaml` and `<namespace>.<part>.yaml`."""
    parts = core_parts(namespace, lang).values()
    return {f"{namespace}.{key}": entry for part in parts for key, entry in part.items()}


@cache
def core_parts(namespace: str, lang: Lang) -> dict[str, dict[str, Entry]]:
    """The same by part, without the namespace. The part of `<namespace>.yaml` is ""."""
    parts: dict[str, dict[str, Entry]] = {}
    for path in _core_files(lang):
        first, _, part = path.stem.partition(".")
        if first == namespace:
            _flatten(parse_trusted(path), "", parts.setdefault(part, {}))
    return parts


@cache
def _core_files(lang: Lang) -> list[Path]:
    return sorted((CORE_WORDS / lang).glob("*.yaml"))


def _flatten(tree: dict[str, Any] | None, prefix: str, into: dict[str, Entry]) -> None:
    for key, value in (tree or {}).items():
        if isinstance(value, dict):
            _flatten(value, f"{prefix}{key}.", into)
        else:
            into[f"{prefix}{key}"] = value or ""
