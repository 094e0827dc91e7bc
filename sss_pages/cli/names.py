import click

from .common import Context, command


@command
def main(context: Context) -> None:
    """Show how the map's names are spelt in English and declined in Russian.

    To correct one, give it its `cases` in campaign/map.yaml.

    \b
    Example:
      sss names
    """
    from ..kernel.grammar import CASES

    names = context.campaign.edited_ruleset().place_names()
    for place, name in names.items():
        forms = [name["forms"][case] for case in CASES if case in name.get("forms", ())]
        click.echo(f"{place}: {name['en']} / {name['ru']}" + (f": {', '.join(forms)}" if forms else ""))
    context.hint("cli.names.correct" if names else "cli.names.none")
