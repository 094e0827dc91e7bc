import click

from ..kernel.problems import refusal
from .common import Context, command, host_key_option


@command
@click.option("--force", is_flag=True, help="Resolve now, without waiting for the deadline.")
@click.option("--dry-run", is_flag=True, help="Only try whether the step resolves; write nothing.")
@host_key_option
def main(context: Context, force: bool, dry_run: bool, host_key_file: str | None) -> None:
    """Resolve the open step if it is due; otherwise say why not.

    \b
    Examples:
      sss resolve --host-key ../winter-war-host.key
      sss resolve --force
    """
    from ..host.receipts import issue_receipts
    from ..host.resolve import resolve_due
    from .standing import print_resolution

    key = context.host_key(host_key_file)
    resolution = resolve_due(context.campaign, key, context.now(), force, dry_run)
    if not dry_run:
        issue_receipts(context.campaign, key)
    print_resolution(context, resolution, dry_run)
    if resolution.failed:
        raise refusal("engine_failed")
