"""The folder that a site is written to. It replaces the last good site only when whole and checked."""

import html
import os
import posixpath
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import unquote

from ..kernel.problems import Problem, Refused, refusal
from ..store.walking import walk

# Marks a folder as a built site, and so as safe to replace.
STAMP = "build.json"
# Escaped text holds no double quote, but may end in `src=` just before the one that closes its attribute.
_LINKS = [re.compile(rf'{attribute}="(?![\s>]|/>)([^"]*)"') for attribute in ("href", "src")]
_OUTSIDE = re.compile(r"(?i)[a-z][a-z0-9+.-]*:|//")
_T = TypeVar("_T")


class _Piece(NamedTuple):
    """A piece of work: what it was given, and what came of it."""

    inputs: object
    result: Any
    files: list[str]
    pages: int


class Output:
    def __init__(self, folder: Path, last: Path | None = None) -> None:
        """`last` is the site that files may be kept from."""
        self.folder = folder
        self.last = last or folder
        self.pages = 0
        self.files: set[str] = set()
        # The same in the order of their coming, and those of them that are links to the last site's.
        self._log: list[str] = []
        self._kept: set[str] = set()
        self._pieces: dict[str, _Piece] = {}
        self._last_pieces: dict[str, _Piece] = {}
        self._folders = {""}
        # Folder -> link as written -> the first page that has it.
        self._links: dict[str, dict[str, str]] = {}
        self.warnings: list[Problem] = []
        self._warned: set[str] = set()
        # (folder, link) -> what to say if it is broken, in place of refusing the site.
        self._doubtful: dict[tuple[str, str], Problem] = {}

    def warn(self, *problems: Problem) -> None:
        """Once, though both languages come upon it."""
        for problem in problems:
            if repr(problem) not in self._warned:
                self._warned.add(repr(problem))
                self.warnings.append(problem)

    def warn_if_broken(self, folder: str, link: str, problem: Problem) -> None:
        self._doubtful.setdefault((folder, link), problem)

    def check_links(self) -> None:
        broken = []
        for page, link in self.broken_links():
            if problem := self._doubtful.get((page.rpartition("/")[0], html.unescape(link))):
                self.warn(problem)
            else:
                broken.append(Problem("broken_link", {"link": link}, file=page))
        self._links.clear()
        if broken:
            raise Refused(broken[:20])

    def follow(self, earlier: "Output") -> None:
        """Lets `once` skip what was done for that output, whose files the last site must still have."""
        self._last_pieces, earlier._last_pieces = earlier._pieces, {}

    def once(self, name: str, inputs: object, work: Callable[[], _T]) -> _T:
        """Does the work, unless its inputs equal last time's: then its result and its files are kept.

        `inputs` must hold all that the work reads and that play can change, and must never be changed.
        Within one output, a name stands for one piece of work.
        """
        if name in self._pieces:
            return cast(_T, self._pieces[name].result)
        piece = self._last_pieces.get(name)
        if piece and piece.inputs == inputs and self.keep(piece.files):
            self.pages += piece.pages
        else:
            files, pages = len(self._log), self.pages
            piece = _Piece(inputs, work(), self._log[files:], self.pages - pages)
        self._pieces[name] = piece
        return cast(_T, piece.result)

    def keep(self, paths: Iterable[str]) -> bool:
        """Takes the files from the last site. If it lacks one, none is taken."""
        taken: list[str] = []
        for path in paths:
            # A list may come from a file of the last site's, and must not lead out of it.
            if path in self.files or {"", ".."} & set(path.split("/")) or not self._take(path):
                for undone in taken:
                    (self.folder / undone).unlink()
                self._folders = {""}
                return False
            taken.append(path)
        self._kept.update(taken)
        self._note(taken)
        return True

    def _take(self, path: str) -> bool:
        try:
            self._make_folder_for(path)
            link_or_copy(f"{self.last}/{path}", f"{self.folder}/{path}")
        except OSError:
            return False
        return True

    def adopt(self, folder: str) -> None:
        """Counts in the files that others wrote there."""
        self._note([path for path, _ in walk(self.folder / folder, f"{folder}/")])

    def _note(self, paths: list[str]) -> None:
        self.files.update(paths)
        self._log += paths

    def copy(self, path: str, file: Path) -> None:
        """For a file of the record, which never changes."""
        self.once(path, file, lambda: self.write(path, file.read_bytes()))

    def _make_folder_for(self, path: str) -> None:
        parent = path.rpartition("/")[0]
        if parent not in self._folders:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
            self._folders.add(parent)

    def write(self, path: str, content: str | bytes) -> None:
        if path in self._kept:  # Or the last site would change too.
            self._kept.remove(path)
            (self.folder / path).unlink()
        self._make_folder_for(path)
        with open(f"{self.folder}/{path}", "wb") as file:  # noqa: PTH123 - a Path costs as much as the write
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
        self._note([path])

    def write_page(self, path: str, page: str) -> None:
        self.write(path, page)
        self.pages += 1
        folder, _, name = path.rpartition("/")
        known = self._links.setdefault(folder, {})
        for pattern in _LINKS:
            for link in set(pattern.findall(page)).difference(known):
                if not link.startswith("#"):
                    known[link] = path
                elif f' id="{link[1:]}"' not in page:  # Every page has one; this saves reading them all back.
                    known[name + link] = path

    def broken_links(self) -> Iterator[tuple[str, str]]:
        """(page, link) for each link within the site that leads to no file, or to no id in it."""
        anchors: dict[str, set[str]] = {}
        for folder, links in self._links.items():
            for link, page in sorted(links.items()):
                if _OUTSIDE.match(link):
                    continue
                file, _, anchor = html.unescape(link).partition("#")
                target = posixpath.normpath(posixpath.join(folder, unquote(file.partition("?")[0])))
                if target not in self.files and not self._holds(target):
                    yield page, link
                elif anchor:
                    if target not in anchors:
                        content = (self.folder / target).read_text("utf-8", "replace")
                        anchors[target] = set(re.findall(r' id="([^"]*)"', content))
                    if unquote(anchor) not in anchors[target]:
                        yield page, link

    def _holds(self, target: str) -> bool:
        """For what others wrote here, such as the desk."""
        return not target.startswith(("..", "/")) and os.path.isfile(self.folder / target)  # noqa: PTH113 - never raises


def link_or_copy(source: Path | str, target: Path | str) -> None:
    try:
        os.link(source, target)
    except OSError:  # Another disk, or one without links.
        shutil.copyfile(source, target)


@contextmanager
def replacing(folder: Path, last: Path | None = None) -> Iterator[Output]:
    """Gives an empty output, which becomes `folder` if the block ends well and no link is broken."""
    folder = folder.resolve()
    if folder.exists() and not (folder / STAMP).is_file() and (folder.is_file() or any(folder.iterdir())):
        raise refusal("site_folder", file=folder)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"{folder.name}.", dir=folder.parent) as scratch:
            output = Output(Path(scratch, "new"), last)
            output.folder.mkdir()
            yield output
            output.check_links()
            _swap(output.folder, folder, Path(scratch, "old"))
    except OSError as error:
        raise refusal("site_unwritable", file=error.filename or folder, cause=error.strerror) from None


def _swap(new: Path, folder: Path, old: Path) -> None:
    if folder.exists():
        folder.rename(old)
    try:
        new.rename(folder)
    except OSError:
        if old.exists():
            shutil.move(old, folder)
        raise
