import click

from .common import Context, command, host_key_option


@command
@host_key_option
def main(context: Context, host_key_file: str | None) -> None:
    """Check that the record is whole and the dice were fair.

    With no key: the chain of entries, their files and signatures, and every open roll. With the host
    key, given or revealed, the whole campaign is also played again and compared.

    \b
    Examples:
      sss verify
      sss verify --host-key ../winter-war-host.key
    """
    from ..host.verify import verify
    from ..store.campaign import REVEALED_KEY
    from ..store.files import read_key

    campaign = context.campaign
    key = context.optional_host_key(host_key_file)
    if key is None and campaign.is_revealed():
        key = read_key(campaign.root / REVEALED_KEY)
    with context.progress("cli.verify.working") as progress:
        audit = verify(campaign, key, progress)
    if audit.fault:
        if context.in_ci and "where" in (args := audit.fault.args["what"]["args"]):
            args["where"] = args["where"].partition(".")[0]  # The rest of a path can name a secret.
        click.echo(context.say.say(audit.fault.text))
        raise SystemExit(1)
    context.tell("cli.verify.public", entries=audit.entries, rolls=audit.rolls, envelopes=audit.envelopes)
    for engine, numbers in audit.other_rules.items():
        context.tell("cli.verify.other_rules", numbers=numbers, engine=engine)
    context.tell("cli.verify.replayed" if key else "cli.verify.no_key", count=audit.replayed)
