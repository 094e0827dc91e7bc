import click

from .commanding import master_options, sender
from .common import Context, command, host_key_option


@command
@click.option(
    "--position",
    "position_files",
    multiple=True,
    metavar="FILE",
    help="Start mid-game, from this YAML position or CSV spreadsheet. May be repeated.",
)
@click.option("--earlier", metavar="FILE", help="The story of the earlier rounds, to open the chronicle.")
@click.option("--dry-run", is_flag=True, help="Show how the position was understood, and change nothing.")
@host_key_option
@master_options
def main(
    context: Context,
    position_files: tuple[str, ...],
    earlier: str | None,
    dry_run: bool,
    host_key_file: str | None,
    key_file: str | None,
    line: bool,
) -> None:
    """Close enrolment, commit to the dice, and open the first step.

    \b
    Example:
      sss start --host-key ../winter-war-host.key
      sss start --position ../position.yaml --position ../troops.csv --dry-run
    """
    from ..host.founding.start import start
    from ..store.edited import commit_edits
    from ..store.zones import zone_warnings
    from .standing import print_status
    from .syncing import run_synced

    luggage = None
    if position_files or earlier or dry_run:
        from .moving_in import print_understood, read_luggage

        luggage, unpacked = read_luggage(context, position_files, earlier)
        if dry_run:
            print_understood(context, luggage, unpacked)
            return
    if by := sender(context, key_file, line):
        by.send_start(luggage.as_request() if luggage else {})
        return
    key = context.host_key(host_key_file)
    context.campaign.require_host(key)
    if context.campaign.latest() is None:
        commit_edits(context.campaign)
    entry = run_synced(context, lambda campaign, now: start(campaign, key, now, luggage=luggage))
    context.print_problems(zone_warnings(context.campaign.settings.schedule.timezone))
    context.tell("cli.start.done", count=len(entry["seats"]))
    print_status(context, context.campaign.status(context.now()))
    context.tell("cli.start.next")
