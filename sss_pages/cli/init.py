from pathlib import Path

import click

from .common import Context, command, host_key_option


@command
@click.argument("folder", metavar="DIR", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--ruleset", metavar="ID", help="sss-2.1 (the default), sss-1.2, word-and-sword, warfront or borders."
)
@click.option("--title", default="", help="The campaign's name.")
@click.option("--map-for", metavar="N", type=int, help="Generate a map for so many players.")
@click.option("--map-seed", metavar="SEED", help="The same seed gives the same map.")
@host_key_option
def main(
    context: Context,
    folder: Path | None,
    ruleset: str | None,
    title: str,
    map_for: int | None,
    map_seed: str | None,
    host_key_file: str | None,
) -> None:
    """Create a campaign repository, with its workflows and a host key.

    The key is written beside DIR, or to --host-key; a key that is already there is used.

    \b
    Examples:
      sss init winter-war --title "The Winter War"
      sss init zima --ruleset sss-1.2 --lang ru --host-key ~/zima-host.key
    """
    from ..host.founding.create import (
        DEFAULT_RULESET,
        campaign_root,
        create_campaign,
        generated_text,
        new_seed,
    )
    from ..kernel.problems import refusal
    from ..kernel.registry import ruleset_class
    from ..store.files import key_at
    from ..store.layout import MAP

    root = campaign_root(context.directory / (folder or "."))
    ruleset_id = ruleset_class(ruleset or DEFAULT_RULESET).id
    if map_seed is not None and map_for is None:
        raise refusal("map_seed_alone")
    if map_for is not None and (root / MAP).exists():
        raise refusal("map_exists", file=root / MAP)
    chart = (
        "" if map_for is None else generated_text(ruleset_id, map_for, map_seed or new_seed(), context.lang)
    )
    key_file = Path(host_key_file) if host_key_file else root.with_name(f"{root.name}-host.key")
    key = None if host_key_file else context.optional_host_key(None)
    if key is None:
        key, is_new = key_at(key_file, root)
        context.tell("cli.init.new_key" if is_new else "cli.init.old_key", file=str(key_file))
    create_campaign(root, ruleset_id, key, title, context.lang, chart)
    context.tell("cli.init.done", folder=str(root), key=str(key_file))
