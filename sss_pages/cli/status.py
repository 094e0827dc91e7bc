from typing import TYPE_CHECKING, Any

import click

from ..kernel.problems import refusal
from .common import Context, command, host_key_option, json_option

if TYPE_CHECKING:
    from ..store.status import Status


@command
@json_option
@click.option("--failure", is_flag=True, help="With the host key: why the step could not be resolved.")
@host_key_option
def main(context: Context, as_json: bool, failure: bool, host_key_file: str | None) -> None:
    """Show the round, the deadline and who has sent orders.

    \b
    Examples:
      sss status
      sss status --json
      sss status --failure --host-key ../winter-war-host.key
    """
    from .standing import print_status

    status = context.campaign.status(context.now())
    if failure:
        _print_failure(context, host_key_file)
    elif as_json:
        context.print_json(_as_json(context, status))
    else:
        click.echo(context.campaign.settings.title)
        print_status(context, status)
        context.tell(f"cli.status.next.{'due' if status.due and status.phase == 'open' else status.phase}")


def _print_failure(context: Context, host_key_file: str | None) -> None:
    from ..host.resolving.stalls import read_stalls

    if context.in_ci:
        raise refusal("secret_in_ci")
    key = context.host_key(host_key_file)
    context.campaign.require_host(key)
    click.echo("\n\n".join(read_stalls(context.campaign, key)) or context.say("cli.status.no_failure"))


def _as_json(context: Context, status: "Status") -> dict[str, Any]:
    settings, entry = context.campaign.settings, status.entry
    step = entry["next"] if entry else None
    if entry:
        players = {
            player: {"name": seat["name"], "bot": bool(seat["bot"]), "misses": seat["misses"]}
            for player, seat in entry["seats"].items()
        }
    else:
        players = {
            card.id: {"name": card.name, "bot": False, "misses": 0}
            for card in context.campaign.cards().values()
        }
    return {
        "format": 1,
        "campaign": settings.id,
        "title": settings.title,
        "ruleset": entry["ruleset"] if entry else settings.ruleset,
        "phase": status.phase,
        "entry": entry["number"] if entry else None,
        "round": step["round"] if step else entry["round"] if entry else None,
        "deadline": step["deadline"] if step else None,
        "due": status.due,
        "players": players,
        "awaiting": step["awaiting"] if step else {},
        "sent": {
            player: {"serial": sent.serial, "final": sent.final} for player, sent in status.sent.items()
        },
        "missing": status.missing,
        "away": status.away,
        "ending": entry["ending"] if entry else None,
    }
