import click

from .. import __version__
from ..kernel.problems import refusal
from .commanding import master_key_option, sender
from .common import Context, command, host_key_option


@command
@click.option("--steps", type=click.IntRange(min=1), default=5, show_default=True, help="How many to replay.")
@click.option("--dry-run", is_flag=True, help="Only replay and compare.")
@click.option("--yes", is_flag=True, help="Upgrade even if a replayed step comes out otherwise.")
@host_key_option
@master_key_option
def main(
    context: Context, steps: int, dry_run: bool, yes: bool, host_key_file: str | None, key_file: str | None
) -> None:
    """Move the campaign to this version of the engine.

    Install the version you want, then run this. It says what will play differently, and first plays the last
    steps again on the new engine. Published rounds never change. With the master's key it pushes the engine
    with a signed command, and the steps are played again where the host key is, after the move.

    \b
    Examples:
      sss upgrade --dry-run --host-key ../winter-war-host.key
      sss upgrade --host-key ../winter-war-host.key
    """
    from ..client.master import Master
    from ..host.syncing.run import refresh
    from ..host.upgrade import rehearse, upgrade
    from ..host.voice import narrator_at
    from .syncing import run_synced

    if context.in_ci:
        raise refusal("secret_in_ci")
    if by := sender(context, key_file, as_line=False):
        _print_changes(context)
        if dry_run:
            context.tell("cli.upgrade.dry_run")
        else:
            own = by.master.key
            moved = run_synced(context, lambda campaign, now: Master(campaign, own).upgrade(now))
            context.tell("master.upgrade_sent" if moved else "cli.upgrade.nothing", version=__version__)
        return
    key = context.host_key(host_key_file)
    context.campaign = refresh(context.campaign)
    context.campaign.require_host(key)
    _print_changes(context)
    rehearsals = rehearse(context.campaign, key, steps)
    for item in rehearsals:
        step = narrator_at(item.entry, context.lang).say(item.entry["title"])
        context.tell(
            "cli.upgrade.differs" if item.difference else "cli.upgrade.same", step=step, where=item.difference
        )
    if any(item.difference for item in rehearsals) and not yes:
        raise refusal("upgrade_differs")
    if dry_run:
        context.tell("cli.upgrade.dry_run")
        return
    done = run_synced(context, lambda campaign, now: upgrade(campaign, key, now))
    context.tell("cli.upgrade.done" if done else "cli.upgrade.nothing", version=__version__)


def _print_changes(context: Context) -> None:
    from ..host.upgrade import coming_changes
    from ..host.voice import narrator_of

    if changes := coming_changes(context.campaign):
        context.tell("cli.upgrade.changes")
        say = narrator_of(context.campaign, context.lang)
        for change in changes:
            click.echo(f"- {say(f'change.{change}')}")
