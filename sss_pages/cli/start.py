from .common import Context, command, host_key_option


@command
@host_key_option
def main(context: Context, host_key_file: str | None) -> None:
    """Close enrolment, commit to the dice, and open the first step.

    \b
    Example:
      sss start --host-key ../winter-war-host.key
    """
    from ..host.start import start
    from .standing import print_status

    entry = start(context.campaign, context.host_key(host_key_file), context.now())
    context.tell("cli.start.done", count=len(entry["seats"]))
    print_status(context, context.campaign.status(context.now()))
    context.tell("cli.start.next")
