import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..kernel.problems import Refused, refusal
from .common import Context, command
from .interview import Interview
from .syncing import finish, print_findings

if TYPE_CHECKING:
    from ..host.founding.plan import Plan
    from ..sealing.keys import Key

_OFFERS = ("chat.check.offer", "chat.check.how")


@command
@click.argument("folder", metavar="DIR", required=False)
@click.option(
    "--game", "--ruleset", "game", metavar="ID", help="sss-2.1, sss-1.2, word-and-sword, warfront or borders."
)
@click.option("--map-for", metavar="N", help="Generate a map for so many players.")
@click.option("--map-seed", metavar="SEED", help="The same seed gives the same map.")
@click.option("--title", help="The campaign's name.")
@click.option(
    "--slavic-names/--western-names",
    default=None,
    help="For those whom no player names, in Slash, Sell, Sail.",
)
@click.option("--timezone", metavar="ZONE", help="Such as Europe/London or UTC+5.")
@click.option(
    "--pace", metavar="WHEN", help='Days of the week, "Monday, Thursday"; or a step\'s length, "48 hours".'
)
@click.option("--time", metavar="HH:MM", help="When orders are due on those days.")
@click.option(
    "--review", metavar="SPAN", help="How long a round with petitions waits for you: 12 hours, or no."
)
@click.option("--open-enrolment/--approved-enrolment", default=None, help="Whether anyone may join unasked.")
@click.option(
    "--forge", metavar="ADDRESS", help="The repository to make, or none. The token is in SSS_FORGE_TOKEN."
)
@click.option("--forge-kind", metavar="KIND", help="gitea or github, for a server of your own.")
@click.option("--blind/--no-blind", default=None, help="Let only the forge hold the host key.")
@click.option("--live-host", metavar="ADDRESS", help="Where you will run `sss host`.")
@click.option("--site", metavar="ADDRESS", help="Where the site will be, if not on GitHub Pages.")
@click.option("--issues/--no-issues", default=None, help="Take orders in issues, beside pull requests.")
@click.option(
    "--telegram", metavar="BOT", help="The Telegram bot's name. Its token is in SSS_TELEGRAM_TOKEN."
)
@click.option("--vk", metavar="COMMUNITY", help="The VK community's name. Its token is in SSS_VK_TOKEN.")
@click.option("--yes", is_flag=True, help="Ask nothing: take the usual answer wherever no flag gives one.")
def main(context: Context, folder: str | None, yes: bool, **flags: Any) -> None:
    """Set a campaign up by answering questions, and get the links for the players and the master.

    It asks for the game, the schedule, the forge and the routes, and checks each answer. The keys are
    written beside DIR. After a failure, run it again: it remembers the answers, and a flag changes one.

    \b
    Examples:
      sss found
      sss found winter-war --yes --pace "2 days" --forge https://github.com/YOU/winter-war --blind
    """
    from ..host.founding.plan import earlier_plan
    from .questions import ask_plan

    if context.in_ci:
        raise refusal("secret_in_ci")
    talk = Interview(context, {**flags, "folder": folder}, yes)
    earlier = earlier_plan(context.directory / (folder or "."))
    _choose_language(talk, earlier)
    usual = "." if earlier else context.say("found.usual.folder")
    root = talk.ask("folder", lambda typed: _vacant(context.directory / Path(typed).expanduser()), usual)
    if earlier := earlier_plan(root):
        context.tell("found.again", folder=str(root))
        talk.earlier = {**asdict(earlier), "pace": earlier.every or earlier.days}
        if earlier.every:
            del talk.earlier["time"]
    plan = ask_plan(talk, root)
    if earlier and (earlier.game, earlier.blind) != (plan.game, plan.blind):
        raise refusal("found_fixed")
    if earlier and (earlier.map_for, earlier.map_seed) != (plan.map_for, plan.map_seed):
        raise refusal("map_fixed")
    try:
        _carry_out(context, root, plan)
    except (Refused, SystemExit):
        context.hint("found.run_again", folder=str(root))
        raise


def _choose_language(talk: Interview, earlier: "Plan | None") -> None:
    from ..store.languages import read_language
    from ..words.narrator import Narrator

    context = talk.context
    if not context.chosen_lang:
        talk.earlier = {"language": earlier.language} if earlier else {}
        context.lang = talk.ask("language", read_language, context.lang)
        context.say = Narrator(context.lang)


def _vacant(folder: Path) -> Path:
    from ..host.founding.plan import earlier_plan
    from ..store.layout import SETTINGS

    root = folder.resolve()
    if earlier_plan(root) is None:
        if (root / SETTINGS).exists():
            raise refusal("found_campaign_there", folder=str(root))
        if root.exists() and not (root.is_dir() and {path.name for path in root.iterdir()} <= {".git"}):
            raise refusal("found_folder_taken", folder=str(root))
    return root


def _carry_out(context: Context, root: Path, plan: "Plan") -> None:
    from ..host.founding.chats import try_tokens
    from ..host.founding.master import name_master
    from ..host.founding.plan import make_campaign
    from ..host.founding.setup import set_up
    from ..sealing.keys import Key
    from ..store.layout import SETTINGS
    from ..store.master import master_of
    from ..store.writing import public_keys

    is_made = (root / SETTINGS).exists()
    host = None if plan.blind else _key_beside(root, "host", must_exist=is_made)
    # A blind campaign's first key only fills the place until the forge has the real one.
    campaign = context.campaign = make_campaign(root, plan, host or Key.generate())
    master = None if master_of(campaign) else public_keys(_key_beside(root, "master", must_exist=False))
    if master and not plan.blind:
        name_master(campaign, master)
    click.echo()
    if plan.forge:
        context.tell("found.working")
        outcome = set_up(campaign, host, os.environ, context.now, plan.forge, master)
        finish(context, outcome)
        # It has just asked about the chats.
        findings = [item for item in outcome.result or () if not item.words["key"].startswith(_OFFERS)]
    else:
        findings = list(try_tokens(campaign, os.environ))
    print_findings(context, findings)
    _print_links(context, root, plan)


def _key_file(root: Path, whose: str) -> Path:
    return root.with_name(f"{root.name}-{whose}.key")


def _key_beside(root: Path, whose: str, *, must_exist: bool) -> "Key":
    from ..store.files import key_at, read_key

    return read_key(_key_file(root, whose)) if must_exist else key_at(_key_file(root, whose), root)[0]


def _print_links(context: Context, root: Path, plan: "Plan") -> None:
    from .questions import LOCAL_SITE

    site = context.campaign.settings.forge.located(root).site
    host_key = str(_key_file(root, "host"))
    click.echo()
    context.tell("found.done.blind" if plan.blind else "found.done.host_key", file=host_key)
    if plan.live_host:
        context.tell("found.done.live", folder=str(root), file=host_key)
    if not site or site == LOCAL_SITE:
        context.tell("found.done.local" if site else "found.done.no_site", folder=str(root))
    click.echo()
    context.tell("found.done.players", link=f"{site or LOCAL_SITE}/desk/")
    context.tell(
        "found.done.master", link=f"{site or LOCAL_SITE}/master/", file=str(_key_file(root, "master"))
    )
