from pathlib import Path

import click

from .common import Context, command


@command
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="Where to; by default, site/.")
def main(context: Context, out: Path | None) -> None:
    """Build the site from the public record.

    It needs no key. If it fails, the last good site stays as it was.

    \b
    Examples:
      sss build
      sss build --out /var/www/campaign
    """
    from ..pages.build import build_site

    with context.progress("cli.build.working") as progress:
        folder = build_site(context.campaign, out, progress, context.now(), context.print_problems)
    context.tell("cli.build.done", page=str(folder.absolute() / "index.html"))
