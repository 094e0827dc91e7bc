"""The `sss` command. Each subcommand is the `main` of its own module, imported only when it is used."""

import atexit
import gc
import os
import sys
from importlib import import_module

import click

from .. import __version__
from .common import shared_options
from .help import TranslatedCommand, russian

_SECTIONS = {
    "Try it": ("demo",),
    "Players": (
        "join",
        "report",
        "draft",
        "check",
        "forecast",
        "seal",
        "submit",
        "letter",
        "speak",
        "share",
        "odds",
    ),
    "Organisers": (
        "found",
        "init",
        "setup",
        "start",
        "amend",
        "master",
        "doctor",
        "upgrade",
        "reveal",
        "recover",
        "position",
        "simulate",
        "rules",
        "names",
    ),
    "The game master": ("admit", "resolve", "build", "host"),
    "Anyone": ("status", "serve", "verify", "scenario"),
}
GC_THRESHOLD = 1_000_000
COMMANDS = [name for names in _SECTIONS.values() for name in names]


class _Commands(TranslatedCommand, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        found: click.Command = import_module(f"{__package__}.{cmd_name}").main
        return found

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_options(ctx, formatter)
        for title, names in _SECTIONS.items():
            with formatter.section(russian(ctx, f"sections.{title}") or title):
                formatter.write_dl([(name, self._summary(ctx, name)) for name in names])

    def _summary(self, ctx: click.Context, name: str) -> str:
        found = self.get_command(ctx, name)
        return (russian(ctx, f"commands.{name}") or (found and found.help) or "").partition("\n")[0]


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="sss-pages")
@shared_options
def sss(directory: str | None, lang: str | None) -> None:
    """A game master for play-by-post strategy games that lives in a git repository.

    Start with `sss demo`. `sss COMMAND --help` has examples.
    """


def main() -> None:
    if sys.getfilesystemencoding() == "ascii" and not sys.flags.utf8_mode:
        # Such a locale can spell no Russian name, and Python cannot change its encoding once started.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        # Orders and reports are UTF-8 even where a redirected stream would be in a local code page.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Commands make many objects and few cycles. Searching for those as often as Python does, and once more
    # on the way out, takes a sixth of a build's time.
    gc.set_threshold(GC_THRESHOLD)
    atexit.register(gc.freeze)
    # Spares pydantic a search of every installed package, for plugins that would see the secret state.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    sss(prog_name="sss")
