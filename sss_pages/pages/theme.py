"""The templates, styles and static files: the campaign's own where it has them, else the engine's."""

import traceback
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager
from functools import cache
from operator import call
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError

from ..kernel.problems import Refused, refusal
from ..kernel.source import decode
from .addresses import arms_address
from .output import Output

# Joined in this order into assets/site.css.
_STYLES = ("fonts", "base", "pages", "drawings", "custom")
_LONGEST_FILE = 4 << 20


def read_text(path: Path, limit: int = _LONGEST_FILE) -> str:
    """A file that the organiser may have saved in any encoding."""
    try:
        return decode(path.read_bytes(), limit)
    except Refused as failure:
        raise failure.in_file(path) from None


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja copies them for every page, and its own chain of mappings is slow to copy."""
        return {**self.globals, **(d or {})}


class Theme(BaseLoader):
    def __init__(self, folders: Sequence[Path]) -> None:
        """An earlier folder overrides a later one, file by file."""
        self.folders = folders
        self._loaded: set[str] = set()
        self._environment = _Environment(
            loader=self,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
            optimized=False,
            cache_size=-1,
        )
        self._environment.globals["arms_address"] = arms_address
        self._environment.globals["once"] = cache(call)
        with self._blaming("parts.html"):
            self._environment.globals["parts"] = self._environment.get_template("parts.html").module

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        """`default/<name>` is always the engine's, so that an override can extend what it overrides."""
        name = template.removeprefix("default/")
        for folder in self.folders if name == template else self.folders[-1:]:
            if (path := folder / name).is_file():
                self._loaded.add(str(path))
                return read_text(path), str(path), None
        raise TemplateNotFound(template)

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        with self._blaming(name):
            return self._environment.get_template(name).render(values)

    def write_assets(self, output: Output) -> None:
        styles = (self.get_source(self._environment, f"styles/{name}.css")[0] for name in _STYLES)
        output.write("assets/site.css", "\n".join(styles))
        for folder in reversed(self.folders):
            for path in public_files(folder / "assets"):
                output.write(path.relative_to(folder).as_posix(), path.read_bytes())

    @contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        """An organiser's template may fail in any way; they need its file and line, not a traceback."""
        try:
            yield
        except TemplateSyntaxError as error:
            raise refusal(
                "template", file=error.filename or name, line=error.lineno, cause=error.message
            ) from None
        except Refused:
            raise
        except Exception as error:
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self._loaded
            ]
            file, line = (frames[-1].filename, frames[-1].lineno or 0) if frames else (name, 0)
            raise refusal(
                "template", file=file, line=line, cause=f"{type(error).__name__}: {error}"
            ) from error


def public_files(folder: Path) -> list[Path]:
    """Leaves out hidden files, and symbolic links, which could publish any file on the machine."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.is_symlink() and not path.name.startswith(".")
    ]
