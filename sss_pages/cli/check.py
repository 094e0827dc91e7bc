import click

from .common import Context, command, json_option, key_option
from .ordering import read_orders, slot_option, understood


@command
@click.argument("file")
@key_option
@slot_option
@json_option
def main(context: Context, file: str, key_file: str, slot: str | None, as_json: bool) -> None:
    """Say how your orders are understood, what they cost, and every problem.

    FILE is YAML, plain words, or a form of the game's own such as a roster; "-" reads standard input.

    \b
    Examples:
      sss check ~/orders.yaml --key ~/anna.key
      sss check ~/заявка.txt --key ~/anna.key --json
    """
    from ..play.warnings import CODES

    orders = read_orders(context, file, key_file, slot)
    checked = orders.checked
    if as_json:
        problems = [
            {
                "line": problem.line,
                "severity": problem.severity,
                "code": problem.code,
                "message": orders.words.problem(problem),
            }
            for problem in checked.problems
        ]
        context.print_json(
            {
                "orders": [order.canonical(defaults=True) for order in checked.read.orders],
                "policies": checked.read.policies,
                "speech": checked.read.speech,
                "letters": [{"to": letter.to, "text": letter.text} for letter in checked.read.letters],
                "cancel": checked.read.cancel,
                "to_master": checked.read.to_master,
                "problems": problems,
                **({"away": checked.read.away.canonical()} if checked.read.away else {}),
            }
        )
    else:
        if lines := understood(context, orders):
            click.echo("\n".join(lines))
        elif not orders.is_faulty:
            context.tell("cli.check.nothing")
        context.print_problems(checked.problems, orders.words)
        is_warned = any(problem.code in CODES for problem in checked.problems)
        verdict = "check.faulty" if orders.is_faulty else "forecast.warned" if is_warned else "check.sound"
        context.tell(f"cli.{verdict}", file=file, key=key_file)
    if orders.is_faulty:
        raise SystemExit(1)
