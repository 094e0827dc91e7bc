"""Writes `engine/`: Python for browsers, the pure layers with the campaign's game, and its rules.

Each file is named by its content, so a browser fetches it once, and a rebuild links it from the last site.
"""

import gzip
import io
import json
import shutil
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import TypedDict
from zipfile import ZipFile, ZipInfo

from ..kernel.registry import ENTRY_POINTS
from ..kernel.ruleset import AnyRuleset
from ..record.pinned import pin
from ..store.bundled import PACKAGE, templates_folder
from ..store.walking import walk
from .output import link_or_copy

FOLDER = "engine"
_PURE = (
    *("kernel", "words", "orders", "play", "record", "player", "story", "testing"),
    *("rulesets/shared", "pages/maps"),
)
# What the practice game draws its map and tells its story with, besides pages/maps.
_DRAWING = (
    "__init__",
    "addresses",
    "graphs",
    "heraldry",
    "lettering",
    "practice_screen",
    "sentences",
    "voice",
)
_LOOSE = ("__init__.py", "api.py", "rulesets/__init__.py", *(f"pages/{name}.py" for name in _DRAWING))
_BUILT_IN = f"{PACKAGE.name}.rulesets."


class Part(TypedDict):
    """A gzipped file. The hash and the size are of it as it is served."""

    file: str
    sha256: str
    size: int


def write_engine(ruleset: AnyRuleset, site: Path, last_site: Path | None = None) -> None:
    folder, last = site / FOLDER, (last_site or site) / FOLDER
    folder.mkdir(exist_ok=True)
    runtime = templates_folder() / "runtime"
    parts: dict[str, Part] = {}
    for name, facts in json.loads((runtime / "runtime.json").read_bytes())["files"].items():
        file = f"{name}-{facts['sha256'][:16]}.bin"
        parts[name] = {"file": file, "sha256": facts["sha256"], "size": facts["size"]}
        kept = last / file
        is_whole = kept.is_file() and kept.stat().st_size == facts["size"]
        link_or_copy(kept if is_whole else runtime / f"{name}.bin", folder / file)
    shutil.copyfile(runtime / "LICENSES.txt", folder / "LICENSES.txt")
    made = {
        "worker": (runtime / "worker.js").read_bytes(),
        "game": _archive(type(ruleset)),
        "rules": json.dumps({"ruleset": ruleset.id, "config": pin(ruleset, {})}).encode(),
    }
    for name, content in made.items():
        file = f"{name}-{sha256(content).hexdigest()[:16]}.bin"
        if (last / file).is_file():
            link_or_copy(last / file, folder / file)
        else:
            (folder / file).write_bytes(_gzipped(content))
        packed = (folder / file).read_bytes()
        parts[name] = {"file": file, "sha256": sha256(packed).hexdigest(), "size": len(packed)}
    (folder / "engine.json").write_text(json.dumps(parts), encoding="utf-8")


@lru_cache(maxsize=16)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=5, mtime=0)


@cache
def _archive(game: type[AnyRuleset]) -> bytes:
    """As if installed, with this one game."""
    files = {f"{PACKAGE.name}/{name}": (PACKAGE / name).read_bytes() for name in _LOOSE}
    for layer in _PURE:
        files.update(_files(PACKAGE / layer, PACKAGE.parent))
    for file in metadata.files("markupsafe") or ():
        if file.suffix == ".py" or file.stem == "LICENSE":
            files[f"markupsafe/{file.name}"] = file.read_binary()
    for package in _packages(game):
        home = Path(sys.modules[package].__file__ or "")
        if home.name == "__init__.py":
            files.update(_files(home.parent, home.parents[package.count(".") + 1]))
        else:
            files[home.name] = home.read_bytes()
    point = f"{game.id} = {game.__module__}:{game.__qualname__}"
    files["game-0.dist-info/METADATA"] = b"Name: game\nVersion: 0\n"
    files["game-0.dist-info/entry_points.txt"] = f"[{ENTRY_POINTS}]\n{point}\n".encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


def _packages(game: type[AnyRuleset]) -> set[str]:
    """Those that define the game and the games that it extends."""
    modules = [kind.__module__ for kind in game.__mro__]
    built_in = {".".join(module.split(".")[:3]) for module in modules if module.startswith(_BUILT_IN)}
    others = {module.partition(".")[0] for module in modules}
    return built_in | others - sys.stdlib_module_names - {PACKAGE.name}


def _files(folder: Path, root: Path) -> Iterator[tuple[str, bytes]]:
    def is_left_out(path: str) -> bool:
        return path.rpartition("/")[2].startswith((".", "__pycache__"))

    for path, item in walk(folder, f"{folder.relative_to(root).as_posix()}/", is_left_out):
        if item.is_file() and not is_left_out(path):
            yield path, Path(item).read_bytes()
