"""Reading people's files and writing keys, with every failure as a refusal."""

import os
from pathlib import Path

from ..kernel.nodes import Node, parse
from ..kernel.problems import Refused, excerpt, refusal
from ..kernel.source import MAX_BYTES, decode
from ..sealing.keys import SECRET_KEY, Key

SETTINGS_FORMAT = 1
_MAX_KEY_BYTES = 16 * 1024


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """At most one byte past the limit, so that a huge or endless file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise refusal("no_file", file=path) from None
    except OSError as error:
        raise refusal("file_system", file=path, cause=error.strerror) from None


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    try:
        return decode(read_bytes(path, limit), limit)
    except Refused as failure:
        raise failure.in_file(path) from None


def read_versioned(path: Path) -> Node:
    """A YAML file that the organiser edits, without its `format` line."""
    try:
        return parse_versioned(read_text(path))
    except Refused as failure:
        raise failure.in_file(path) from None


def parse_versioned(source: str) -> Node:
    tree = parse(source)
    members = tree.value if isinstance(tree.value, dict) else {}
    for key in [key for key in members if key.lower() in ("format", "формат")]:
        version = members.pop(key)
        if version.value != str(SETTINGS_FORMAT):
            raise refusal("newer_format", line=version.line, format=excerpt(str(version.value)))
    return tree


def read_key(path: Path) -> Key:
    if SECRET_KEY.search(str(path)):
        raise refusal("key_as_file_name")
    try:
        return Key.from_text(read_text(path, _MAX_KEY_BYTES))
    except Refused as failure:
        raise failure.in_file(path) from None


def write_key(path: Path, key: Key, repository: Path) -> None:
    """Readable by its owner alone, outside the repository, and never over another file."""
    import tempfile

    if path.resolve().is_relative_to(repository.resolve()):
        raise refusal("key_in_repository", file=path, suggestion=repository.resolve().parent / path.name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        raise refusal("key_exists", file=path)
    # A run that dies halfway must not leave half a key under the key's name.
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".key")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8", newline="\n") as file:
            file.write(key.file_text())
            file.flush()
            os.fsync(file.fileno())
        try:
            os.link(draft, path)
        except FileExistsError:
            raise refusal("key_exists", file=path) from None
        except OSError:  # Some file systems have no links.
            Path(draft).rename(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def key_at(path: Path, repository: Path) -> tuple[Key, bool]:
    """The key in the file, which is made if it is new; and whether it was."""
    if path.exists() or SECRET_KEY.search(str(path)):
        return read_key(path), False
    key = Key.generate()
    write_key(path, key, repository)
    return key, True
