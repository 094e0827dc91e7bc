"""Finds rulesets by id, and builds one with a campaign's map and house rules."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from .nodes import Node, node_of, parse_trusted, refuse_repeats
from .problems import Problem, Refused, excerpt, refusal
from .ruleset import AnyRuleset
from .text import LANGUAGES

if TYPE_CHECKING:
    from .overriding import Overrider

ENTRY_POINTS = "sss_pages.rulesets"


@cache
def _entry_points() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=ENTRY_POINTS)}


def ruleset_ids() -> list[str]:
    return sorted(_entry_points())


def ruleset_class(ruleset_id: str) -> type[AnyRuleset]:
    point = _entry_points().get(ruleset_id.strip().lower())
    if point is None:
        raise refusal("unknown_ruleset", name=excerpt(ruleset_id), known=", ".join(ruleset_ids()))
    found: type[AnyRuleset] = point.load()
    return found


def load_ruleset(
    ruleset_id: str,
    map: Node | Mapping[str, Any] | None = None,
    rules: Node | Mapping[str, Any] | None = None,
) -> AnyRuleset:
    """The ruleset, on `map` instead of its own, and with `rules` over its tables.

    Raises `Refused`; each problem's file is "map.yaml" or "rules.yaml".
    """
    return configure(ruleset_class(ruleset_id), map, rules)


def configure(
    game: type[AnyRuleset],
    map: Node | Mapping[str, Any] | None = None,
    rules: Node | Mapping[str, Any] | None = None,
) -> AnyRuleset:
    from .glossary import Glossary
    from .house_rules import mentions, roster_items, shape_of
    from .map_pins import pin_faults, split_picture
    from .overriding import Overrider, dotted
    from .schema import as_typed, line_of, read_model, save

    glossary = Glossary(game.word_folders)
    overrider = Overrider(glossary, roster_items(default_tables(game), game.tables_type))
    try:
        tables = _tables(game, node_of(rules), overrider)
    except Refused as failure:
        raise failure.in_file("rules.yaml") from None
    try:
        tree, picture = split_picture(node_of(_default_map(game) if map is None else map), game.map_type)
        things = roster_items(tables, game.tables_type)
        chart = read_model(tree, game.map_type, None, glossary, things)
        _refuse_cut_names(tree)
        if things and (map is not None or overrider.removed):
            named = mentions(shape_of(game.map_type), save(chart, game.map_type))
            problems = []
            for mention, problem in overrider.dangling(named, things, on_map=True):
                if not problem.file:
                    problem.line = line_of(tree, mention.path)
                    problem.args["key"] = dotted(as_typed(tree, mention.path)).removesuffix(f".{mention.id}")
                problems.append(problem)
            if problems:
                raise Refused(problems)
        ruleset = game(chart if map is None else game.completed_map(chart), tables)
        if faults := [*ruleset.map_faults(), *(pin_faults(ruleset.map, game.map_type) if picture else ())]:
            raise Refused(Problem("bad_map", {"cause": cause}, line_of(tree, path)) for path, cause in faults)
    except Refused as failure:
        raise failure.in_file("map.yaml") from None
    return ruleset


def _refuse_cut_names(tree: Node) -> None:
    for node in tree.walk():
        for key, item in node.value.items() if isinstance(node.value, dict) else ():
            if item.cut and (item.meant or key) in ("name", *LANGUAGES):
                raise refusal("cut_by_hash", line=item.line, field=excerpt(key))


def _tables(game: type[AnyRuleset], typed: Node, overrider: "Overrider") -> Any:
    from .house_rules import mentions, roster_items, shape_of
    from .overriding import with_moved_rules
    from .schema import MAX_PROBLEMS, read_model

    refuse_repeats(typed)
    shape, merged = shape_of(game.tables_type), default_tables(game)
    if typed.value:
        layers = with_moved_rules(typed, game.moved_rules)
        # A new thing may be named above the place that adds it.
        overrider.merged(shape, merged, layers[-1])
        overrider.begin()
        typed = layers[-1] if len(layers) == 1 else typed
        for layer in layers:
            merged = overrider.merged(shape, merged, layer)
        things = roster_items(merged, game.tables_type)
        dangling = [problem for _, problem in overrider.dangling(mentions(shape, merged), things)]
        if problems := overrider.problems + dangling:
            raise Refused(sorted(problems, key=lambda problem: problem.line)[:MAX_PROBLEMS])
    # A copy, because reading respells values in place.
    tables = read_model(typed, game.tables_type, node_of(merged).plain())
    if faults := list(game.rule_faults(tables, book_of(game).tables)) if typed.value else []:
        raise Refused(Problem("bad_rule", {"cause": cause}, overrider.line(path)) for path, cause in faults)
    return tables


@cache
def book_of(game: type[AnyRuleset]) -> AnyRuleset:
    """The game with no house rules, on its own map."""
    return configure(game)


@cache
def _default_map(game: type[AnyRuleset]) -> Any:
    return parse_trusted(game.map_file)


@cache
def default_tables(game: type[AnyRuleset]) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for path in game.table_files:
        _merge(tables, parse_trusted(path) or {})
    return tables


def _merge(into: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            _merge(into[key], value)
        else:
            into[key] = value
