"""What every command shares: the campaign, the language, keys, and turning a refusal into exit code 1.

@command
@click.argument("file")
def main(context: Context, file: str) -> None:
    context.tell("cli.done", file=file)
"""

import errno
import functools
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ..kernel.problems import Problem, Refused, refusal
from ..kernel.text import LANGUAGES, Lang
from ..words.narrator import Narrator
from .help import TranslatedCommand

if TYPE_CHECKING:
    from ..orders.describing import Describer
    from ..sealing.keys import Key
    from ..store.campaign import Campaign

F = TypeVar("F", bound=Callable[..., Any])
HOST_KEY_VARIABLE = "SSS_HOST_KEY"
# Of messages pasted together: the most that any command reads from standard input.
MAX_PILE_BYTES = 8 * 1024 * 1024

key_option = click.option("--key", "key_file", required=True, metavar="FILE", help="Your key file.")
host_key_option = click.option(
    "--host-key",
    "host_key_file",
    metavar="FILE",
    help=f"The host's key file; or set {HOST_KEY_VARIABLE} to its text.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class Context:
    def __init__(self, directory: str | None, lang: Lang | None) -> None:
        self.directory = Path(directory or ".")
        self.chosen_lang = lang

    @functools.cached_property
    def campaign(self) -> "Campaign":
        """The campaign at or above the directory. Raises `Refused` if there is none."""
        from ..store.campaign import Campaign

        campaign = Campaign.find(self.directory)
        campaign.git.heal()
        return campaign

    @functools.cached_property
    def lang(self) -> Lang:
        """The one asked for, else the campaign's, else the system's."""
        if self.chosen_lang:
            return self.chosen_lang
        with suppress(Refused, OSError):
            return self.campaign.language
        return "ru" if os.environ.get("LANG", "").startswith("ru") else "en"

    @functools.cached_property
    def say(self) -> Narrator:
        return Narrator(self.lang)

    @functools.cached_property
    def stdin(self) -> bytes:
        return sys.stdin.buffer.read(MAX_PILE_BYTES + 1)

    @property
    def in_ci(self) -> bool:
        """Whether what is printed goes to a log that others can read."""
        return any(os.environ.get(name) for name in ("GITHUB_ACTIONS", "GITEA_ACTIONS"))

    def now(self) -> datetime:
        return datetime.now(UTC)

    def tell(self, key: str, /, **args: Any) -> None:
        click.echo(self.say(key, **args))

    def hint(self, key: str, /, **args: Any) -> None:
        """For a command whose standard output is data."""
        click.echo(self.say(key, **args), err=True)

    def print_json(self, data: Any) -> None:
        click.echo(json.dumps(data, ensure_ascii=False, indent=2))

    def print_problems(self, problems: Iterable[Problem], words: "Describer | None" = None) -> None:
        say = self.say
        for problem in problems:
            where = ":".join(str(part) for part in (problem.file, problem.line) if part)
            severity = click.style(
                say(f"word.{problem.severity}"), fg="red" if problem.severity == "error" else "yellow"
            )
            message = words.problem(problem) if words else say.say(problem.text)
            click.echo(f"{where + ': ' if where else ''}{severity}[{problem.code}]: {message}", err=True)

    def optional_host_key(self, file: str | None) -> "Key | None":
        from ..sealing.keys import Key
        from ..store.files import read_key

        if file:
            return read_key(Path(file))
        try:
            return Key.from_text(typed) if (typed := os.environ.get(HOST_KEY_VARIABLE, "").strip()) else None
        except Refused as failure:
            raise failure.in_file(HOST_KEY_VARIABLE) from None

    def host_key(self, file: str | None) -> "Key":
        key = self.optional_host_key(file)
        if key is None:
            from ..store.master import is_blind

            blind = False
            with suppress(Refused, OSError):
                blind = is_blind(self.campaign)
            raise refusal("blind_no_host_key" if blind else "no_host_key", variable=HOST_KEY_VARIABLE)
        return key

    @contextmanager
    def progress(self, key: str, total: int | None = None) -> Iterator[Callable[[int, int | None], None]]:
        """A progress bar on a terminal. Call what it gives with (done, total)."""
        if not sys.stderr.isatty():
            yield lambda done, total: None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(self.say(key), total=total)
            yield lambda done, total: bar.update(task, completed=done, total=total)


def shared_options(function: F) -> F:
    directory = click.option(
        "-C", "directory", metavar="DIR", help="The campaign; by default, the current one."
    )
    lang = click.option(
        "--lang",
        type=click.Choice(LANGUAGES, case_sensitive=False),
        envvar="SSS_LANG",
        help="The language of messages.",
    )
    return directory(lang(function))


def command(function: Callable[..., None]) -> click.Command:
    """Makes a command of a function that takes a `Context` first. Its docstring is the help."""

    @functools.wraps(function)
    def run(directory: str | None, lang: Lang | None, **options: Any) -> None:
        outer = click.get_current_context().find_root().params
        context = Context(directory or outer.get("directory"), lang or outer.get("lang"))
        try:
            function(context, **options)
        except Refused as failure:
            context.print_problems(failure.problems)
            sys.exit(1)
        except UnicodeEncodeError as error:
            # Python keeps bytes that are not text, in an argument or a file's name, as surrogates.
            if not "\udc80" <= error.object[error.start] <= "\udcff":
                raise
            context.print_problems([Problem("locale_mismatch")])
            sys.exit(1)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            code = "disk_full" if error.errno in (errno.ENOSPC, errno.EFBIG) else "file_system"
            context.print_problems(
                [Problem(code, {"cause": error.strerror or str(error)}, file=str(error.filename or ""))]
            )
            sys.exit(1)

    return click.command(function.__module__.rpartition(".")[2], cls=TranslatedCommand)(shared_options(run))
