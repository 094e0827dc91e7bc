from .commanding import master_options, sender
from .common import Context, command, host_key_option


@command
@host_key_option
@master_options
def main(context: Context, host_key_file: str | None, key_file: str | None, line: bool) -> None:
    """Close enrolment, commit to the dice, and open the first step.

    \b
    Example:
      sss start --host-key ../winter-war-host.key
    """
    from ..host.founding.start import start
    from ..store.edited import commit_edits
    from ..store.zones import zone_warnings
    from .standing import print_status
    from .syncing import run_synced

    if by := sender(context, key_file, line):
        by.send_start()
        return
    key = context.host_key(host_key_file)
    context.campaign.require_host(key)
    if context.campaign.latest() is None:
        commit_edits(context.campaign)
    entry = run_synced(context, lambda campaign, now: start(campaign, key, now))
    context.print_problems(zone_warnings(context.campaign.settings.schedule.timezone))
    context.tell("cli.start.done", count=len(entry["seats"]))
    print_status(context, context.campaign.status(context.now()))
    context.tell("cli.start.next")
