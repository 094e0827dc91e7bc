from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from ..kernel.problems import refusal
from .common import Context, command, json_option, key_option
from .ordering import sign_in

if TYPE_CHECKING:
    from ..client.player import Player
    from ..record.private import Report
    from .blocks import Printer

# By tone; a report of sss-pages 1.0.0 has only the status, whose "done" may hide a defeat.
_STYLES = {"good": "green", "mixed": "yellow", "bad": "red", "lapsed": "red", "refused": "red"}


@command
@key_option
@click.option("--round", "round_number", type=int, metavar="N", help="An earlier round's report.")
@click.option("--letters", "only_letters", is_flag=True, help="Only the letters between rounds: all of them.")
@json_option
def main(
    context: Context, key_file: str, round_number: int | None, only_letters: bool, as_json: bool
) -> None:
    """Read your private report: the fate of your orders, news, letters and holdings.

    \b
    Examples:
      sss report --key ~/anna.key
      sss report --key ~/anna.key --round 3 --json
    """
    from ..client.letterbox import Letterbox
    from .blocks import Printer
    from .letters_report import print_letters, report_letters

    player = sign_in(context, key_file)
    if only_letters:
        report_letters(context, player, round_number, as_json)
        return
    if round_number is None:
        reports = player.reports_since_last_turn()
    else:
        numbers = [entry["number"] for entry in context.campaign.entries() if entry["round"] == round_number]
        if not numbers:
            raise refusal("no_such_round", round=round_number, last=player.entry["round"])
        reports = [player.report_at(number) for number in numbers]
    for report in reports:
        for letter in report["letters"]:
            letter["text"] = player.read_letter(letter["sealed"]) or context.say("report.unreadable_letter")
    last_round = (player.entry["next"] or player.entry)["round"] if round_number is None else round_number
    # One may have come after the player's last orders, in the round that those were for.
    rounds = range(reports[0]["round"], last_round + 1)
    letters = Letterbox(player).letters(rounds)
    if as_json:
        receipts = [receipt for slot in player.report["menus"] if (receipt := player.sent(slot)[1])]
        more = {"earlier": reports[:-1], "receipts": receipts, "post": list(map(asdict, letters))}
        context.print_json({**reports[-1], **more})
        return
    printer = Printer()
    for report in reports:
        _print_step(context, printer, player, report, is_last=report is reports[-1])
    page = reports[-1]["pages"][context.lang]
    alerts = [alert["text"] for alert in page.get("alerts", ())]
    printer.blocks(block for block in page["blocks"] if block.get("text") not in alerts)
    print_letters(printer, letters, player, context.say)
    if round_number is None:
        _print_sent(context, printer, player, key_file)


def _print_step(
    context: Context, printer: "Printer", player: "Player", report: "Report", *, is_last: bool
) -> None:
    page = report["pages"][context.lang]
    happened = page.get("happened", page["news"])
    notices = page.get("notices", [])
    told_elsewhere = {*notices, *(item["text"] for item in happened)}
    notes = [note for note in page["notes"] if note not in told_elsewhere]
    if not (is_last or page["fates"] or happened or report["letters"] or notes):
        return
    printer.heading(f"══ {page['title']} ══")
    for note in notes:
        printer.line(note)
    if happened:
        printer.heading(context.say("report.happened"))
    for item in happened:
        sentence = f"{item['verdict']}. {item['text']}" if "verdict" in item else item["text"]
        printer.line(f"• {sentence}", 0, _STYLES.get(item.get("tone", ""), ""))
        if "markdown" in item:
            printer.prose(item["markdown"], 4)
        printer.blocks([*item.get("summary", ()), *item["details"]], 4)
    for letter in report["letters"]:
        printer.heading(context.say("report.letter", name=player.entry["seats"][letter["from"]]["name"]))
        printer.line(letter["text"], 2)
    if is_last:
        for notice in notices:
            printer.line(notice)
        _print_alerts(context, printer, player, report)
    if page["fates"]:
        printer.heading(context.say("report.fates"))
    for fate in page["fates"]:
        printer.line(f"• {fate['order']}")
        style = _STYLES.get(fate.get("tone", fate["status"]), "")
        printer.line(f"{fate['verdict']}. {fate['note']}".strip(), 4, style)


def _print_alerts(context: Context, printer: "Printer", player: "Player", report: "Report") -> None:
    alerts = report["pages"][context.lang].get("alerts", [])
    if alerts:
        printer.heading(context.say("report.alerts"))
    menus = report["menus"].values() if report["number"] == player.entry["number"] else ()
    open_kinds = {kind["id"] for menu in menus for kind in menu.get("orders", ()) if "closed" not in kind}
    for alert in alerts:
        printer.line(f"• {alert['text']}", 0, "red" if alert.get("urgent") else "")
        if kinds := [kind for answer in alert["answers"] for kind in answer if kind in open_kinds]:
            names = [player.briefed.vocabulary.label(f"order.{kind}", context.lang) for kind in kinds]
            printer.line(context.say("report.answers", orders=", ".join(names)), 4)


def _print_sent(context: Context, printer: "Printer", player: "Player", key_file: str) -> None:
    say = context.say
    printer.heading(say("report.what_next"))
    if not player.report["menus"]:
        printer.line(say("problem.not_awaited" if player.entry["next"] else "problem.campaign_over"))
    for slot in player.report["menus"]:
        envelope, receipt = player.sent(slot)
        if envelope is None:
            printer.line(say("report.nothing_sent", slot=slot, key=key_file))
            continue
        printer.line(say("report.sent", slot=slot, serial=envelope.serial, final=envelope.final))
        if receipt is None:
            printer.line(say("report.no_receipt"), 2)
            continue
        printer.line(say("report.receipt", faulty=bool(receipt["problems"])), 2)
        for order in [*receipt["orders"], *filter(None, [receipt.get("away")])]:
            printer.line(f"• {order[context.lang]}", 2)
        for problem in receipt["problems"]:
            printer.line(f"{say('word.' + problem['severity'])}: {problem[context.lang]}", 2, "red")
