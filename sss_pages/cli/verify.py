import click

from ..kernel.problems import excerpt
from .common import Context, command, host_key_option

_MOST_PATHS = 8


@command
@click.option("--old-engines", is_flag=True, help="Replay earlier entries with the release that wrote them.")
@host_key_option
def main(context: Context, old_engines: bool, host_key_file: str | None) -> None:
    """Check that the record is whole and the dice were fair.

    With no key: the chain of entries, their files, signatures and history, deadlines, misses, and every
    open roll. With the host key, given or revealed, every entry is also made again and compared.
    It also lists every commit that changed the engine, the workflows or the site's templates.

    \b
    Examples:
      sss verify
      sss verify --host-key ../winter-war-host.key
      sss verify --old-engines --host-key ../winter-war-host.key
    """
    from ..host.audit.verify import verify

    key = context.optional_host_key(host_key_file) or context.campaign.revealed_key()
    with context.progress("cli.verify.working") as progress:
        audit = verify(context.campaign, key, progress, old_engines=old_engines)
    if audit.fault:
        if context.in_ci and "where" in (args := audit.fault.args["what"]["args"]):
            args["where"] = args["where"].partition(".")[0]  # The rest of a path can name a secret.
        click.echo(context.say.say(audit.fault.text))
        raise SystemExit(1)
    context.tell("cli.verify.public", entries=audit.entries, rolls=audit.rolls, envelopes=audit.envelopes)
    if audit.commanded:
        context.tell("master.verified", count=audit.commanded)
    if audit.letters or audit.speeches:
        context.tell("cli.post.verified", letters=audit.letters, speeches=audit.speeches)
    if not audit.has_history:
        context.tell("cli.verify.no_history")
    else:
        _print_code_changes(context)
    if key is None:
        context.tell("cli.verify.no_key")
        return
    if audit.replayed:
        context.tell("cli.verify.replayed", count=audit.replayed)
    for engine, numbers in audit.not_replayed.items():
        context.tell("cli.verify.not_replayed", count=len(numbers), engine=engine, advise=not old_engines)
    if audit.not_replayed and audit.results_replayed:
        context.tell("cli.verify.results_replayed", count=audit.results_replayed)
    if audit.unchecked_receipts:
        context.tell("cli.verify.unchecked_receipts", count=audit.unchecked_receipts)
    if audit.has_history and not audit.not_replayed:
        context.tell("cli.verify.whole")


def _print_code_changes(context: Context) -> None:
    from ..host.audit.code_changes import code_changes

    changes = list(code_changes(context.campaign))
    for change in changes:
        paths = [excerpt(path) for path in change.paths or ()]
        how = "outside" if change.occasion == "outside" else "differs" if paths else "same"
        if change.paths is not None or change.version:
            context.tell(
                f"master.code.{'other' if change.paths is None else how}",
                commit=change.commit[:10],
                date=change.date,
                upgrade=change.occasion == "upgrade",
                version=excerpt(change.version),
                paths=paths[:_MOST_PATHS],
                more=len(paths[_MOST_PATHS:]),
            )
    if all(change.occasion != "outside" for change in changes):
        context.tell("master.code.none")
