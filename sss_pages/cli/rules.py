import click

from .common import Context, command


@command
@click.option("--ruleset", metavar="ID", help="By default, the campaign's.")
@click.option("--russian", is_flag=True, help="With the Russian keys, which the file takes as well.")
def main(context: Context, ruleset: str | None, russian: bool) -> None:
    """Print the rule tables whose numbers campaign/rules.yaml can change.

    \b
    Example:
      sss rules --ruleset sss-2.1
    """
    from ..kernel.glossary import Glossary
    from ..kernel.house_rules import shape_of, without_blanks
    from ..kernel.nodes import dump
    from ..kernel.registry import load_ruleset
    from ..kernel.russian_keys import in_russian
    from ..kernel.schema import save

    game = load_ruleset(ruleset) if ruleset else context.campaign.ruleset()
    tables = without_blanks(save(game.tables, game.tables_type), game.tables_type)
    if russian:
        tables = in_russian(tables, shape_of(game.tables_type), Glossary(game.word_folders))
    click.echo(dump(tables), nl=False)
