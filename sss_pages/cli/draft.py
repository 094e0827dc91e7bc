import click

from .common import Context, command, key_option
from .ordering import sign_in, slot_option, sound_orders


@command
@key_option
@slot_option
@click.option(
    "--from", "file", metavar="FILE", help="Start from this file: YAML, plain words, or a roster's CSV."
)
@click.option("--again", is_flag=True, help="Start from your last orders, as far as they are still allowed.")
def main(context: Context, key_file: str, slot: str | None, file: str | None, again: bool) -> None:
    """Print commented orders for the open step, valid as they stand.

    \b
    Examples:
      sss draft --key ~/anna.key > ~/orders.yaml
      sss draft --key ~/anna.key --from roster.csv > ~/orders.yaml
    """
    from ..host.voice import narrator_at
    from ..player.draft import draft

    player = sign_in(context, key_file)
    slot = player.slot(slot)
    start = sound_orders(context, file, key_file, slot).checked.read if file else None
    if again and not file:
        last = player.briefed.check({"orders": player.report["last_orders"]}, slot)
        start = last.read
        start.orders = [order for order in start.orders if order not in last.refused]
    status = context.campaign.status(context.now())
    step = player.entry["next"]
    assert step and status.deadline
    title = context.say(
        "cli.draft.title" if step["awaiting"].get(player.id) == slot else "cli.draft.ahead",
        step=narrator_at(player.entry, context.lang).say(step["title"]),
        slot=slot,
        name=player.entry["seats"][player.id]["name"],
        deadline=context.campaign.settings.schedule.local(status.deadline),
    )
    plan = player.report["pages"][context.lang].get("plan")
    away = plan["away"] if plan else ""
    click.echo(
        draft(player.briefed.describer(slot, context.lang), title, player.report["repeating"], start, away),
        nl=False,
    )
    context.hint("cli.draft.next", key=key_file)
