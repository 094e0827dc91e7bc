"""What each file in the lore's folder is: a page in some language, a picture, or nothing to publish."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ...kernel.grammar import romanised
from ...kernel.problems import Problem
from ...kernel.text import LANGUAGES, Lang
from ..addresses import address, slug

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
# Notepad adds `.txt` to whatever it is asked to save.
PAGE_SUFFIX = re.compile(r"\.(md|markdown|mdown|bbcode)(\.txt|\.md)?$", re.IGNORECASE)
_LITTER = re.compile(r"(^|/)(\.|~\$|__macosx/|thumbs\.db$|desktop\.ini$)|~$|\.bak$")
_FOLDERS_OWN = ("index", "readme")


@dataclass(slots=True)
class PageFiles:
    """One page. Its name is its path with no suffix or language, as `lookup_form` spells it."""

    name: str
    # "" is for any language.
    versions: dict[str, Path] = field(default_factory=dict)
    address: str = ""
    # Where sss-pages 1.0.0 put it.
    old_addresses: set[str] = field(default_factory=set)

    def path_for(self, lang: Lang) -> Path:
        """A page that is not written in this language is shown in the one it has."""
        return self.versions.get(lang) or self.versions.get("") or next(iter(self.versions.values()))


@dataclass(slots=True)
class LoreFiles:
    pages: dict[str, PageFiles] = field(default_factory=dict)
    # By `lookup_form`, the path within the folder.
    pictures: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def lookup_form(path: str) -> str:
    """The same on every system: some ignore case, and some store «й» as two characters."""
    return unicodedata.normalize("NFC", path).casefold()


def name_and_language(path: str) -> tuple[str, str]:
    """`world.ru.md` and `ru/world.md` are one page, and so are `gods.md` and `gods/README.md`."""
    *folders, stem = PAGE_SUFFIX.sub("", lookup_form(path)).split("/")
    language = folders.pop(0) if folders and folders[0] in LANGUAGES else ""
    name, _, suffix = stem.rpartition(".")
    if name and suffix in LANGUAGES:
        stem, language = name, suffix
    return "/".join(folders if folders and stem in _FOLDERS_OWN else [*folders, stem]), language


def sort_files(folder: Path) -> LoreFiles:
    found = LoreFiles()
    # Those that the release published come first, so that they keep their place.
    for path in sorted(folder.rglob("*"), key=lambda each: (not _was_published(each, folder), each)):
        within = path.relative_to(folder).as_posix()
        if _LITTER.search(within.lower()) or (path.is_dir() and not path.is_symlink()):
            continue
        if path.is_symlink():  # It could publish any file on the machine.
            found.warnings.append(warning("lore_shortcut", path))
        elif path.suffix.lower() in PICTURES:
            found.pictures[lookup_form(within)] = within
        elif PAGE_SUFFIX.search(within):
            name, language = name_and_language(within)
            page = found.pages.setdefault(name, PageFiles(name))
            if (first := page.versions.setdefault(language, path)) != path:
                found.warnings.append(warning("lore_twice", path, other=first.relative_to(folder).as_posix()))
            if _was_published(path, folder):
                page.old_addresses.add(_old_address(path))
        else:
            found.warnings.append(warning("lore_unknown_file", path))
    _give_addresses(found.pages.values())
    return found


def warning(code: str, file: Path, line: int = 0, **args: object) -> Problem:
    return Problem(code, args, line, str(file), "warning")


def _was_published(path: Path, folder: Path) -> bool:
    return path.parent == folder and path.suffix.lower() == ".md"


def _old_address(path: Path) -> str:
    stem = PurePosixPath(path.name.lower()).stem
    name, _, suffix = stem.rpartition(".")
    return address("page", name if name and suffix in LANGUAGES else stem)


def _give_addresses(pages: Iterable[PageFiles]) -> None:
    """In Latin letters. Of two names that come out alike, the later gets a checksum."""
    taken: set[str] = set()
    for page in sorted(pages, key=lambda each: (slug(each.name) != each.name, each.name)):
        readable = address("page", _in_latin(page.name) or page.name)
        page.address = address("page", page.name) if readable in taken else readable
        page.old_addresses.discard(page.address)
        taken.add(page.address)


def _in_latin(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", romanised(name))[:60].strip("-")
