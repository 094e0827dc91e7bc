"""Lists a tree of folders without following a link."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path


def walk(
    folder: Path | str, prefix: str = "", is_left_out: Callable[[str], bool] = lambda path: False
) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """The files and links under it, each with its path after `prefix`. Nothing, if it is no folder."""
    try:
        with os.scandir(folder) as listing:
            found = [(prefix + item.name, item) for item in listing]
    except (FileNotFoundError, NotADirectoryError):
        return
    for path, item in found:
        if not item.is_dir(follow_symlinks=False):
            yield path, item
        elif not is_left_out(path):
            yield from walk(item.path, f"{path}/", is_left_out)
