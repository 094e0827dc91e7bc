"""Says where a campaign stands."""

from ..host.resolving.steps import Resolution
from ..host.voice import narrator_at
from ..kernel.text import text
from ..store.status import Status
from ..words.narrator import capitalised
from .common import Context


def print_status(context: Context, status: Status) -> None:
    entry = status.entry
    if entry is None:
        names = [f"{card.name} ({card.id})" for card in context.campaign.cards().values()]
        context.tell("cli.status.enrolling", players=names)
        return
    say = narrator_at(entry, context.lang)
    if ending := entry["ending"]:
        context.tell("cli.status.over", how=say(f"ending.{ending['reason']}", winners=ending["winners"]))
    if not (step := entry["next"]) or not status.deadline:
        return
    title = capitalised(say.say(step["title"]))
    context.tell(
        f"cli.status.{status.phase}",
        step=title,
        deadline=context.campaign.settings.schedule.local(status.deadline),
    )
    for player in step["awaiting"]:
        seat, sent = entry["seats"][player], status.sent.get(player)
        if sent:
            state = "final" if sent.final else "sent"
        else:
            state = "missing" if player in status.missing else "away" if player in status.away else "bot"
        line = say(f"cli.status.seat.{state}")
        context.tell(
            "cli.status.seat.line", name=seat["name"], player=player, state=line, misses=seat["misses"]
        )


def print_resolution(context: Context, resolution: Resolution, dry_run: bool) -> None:
    """Only public facts: this goes to CI's log. A dry run does not even show those, lest they be rerolled."""
    if resolution.commands:
        context.tell("master.answered", count=resolution.commands)
    for entry in resolution.entries:
        step = narrator_at(entry, context.lang).say(entry["title"])
        context.tell("cli.resolve.would" if dry_run else "cli.resolve.done", step=step)
        for use in entry["envelopes"]:
            if use["status"] not in ("used", "superseded"):
                context.tell("report.set_aside", path=use["path"], why=text(f"aside.{use['status']}"))
    if resolution.held and dry_run:
        context.tell("cli.resolve.would_hold")
    if resolution.failed or (dry_run and (resolution.entries or resolution.held)):
        return
    print_status(context, resolution.status)
    if resolution.entries:
        context.tell("cli.resolve.next")
    elif resolution.status.phase == "review":
        context.tell("cli.status.next.review")
    elif resolution.status.phase == "open":
        context.tell("cli.resolve.not_due")
