"""A campaign plays by the map and tables that it stored, whatever a later engine's defaults are."""

import json
from functools import lru_cache
from typing import Any

from ..kernel.events import Event
from ..kernel.nodes import Node
from ..kernel.problems import refusal
from ..kernel.registry import load_ruleset, ruleset_class
from ..kernel.ruleset import AnyRuleset
from .entries import Config, Entry
from .timeline import Timeline


def pin(ruleset: AnyRuleset, written_rules: dict[str, Any]) -> Config:
    from ..kernel.schema import save

    return {
        "map": save(ruleset.map, ruleset.map_type),
        "rules": written_rules,
        "tables": save(ruleset.tables, ruleset.tables_type),
    }


def config_holder(timeline: Timeline) -> Entry:
    return timeline.entry(timeline.latest["config_from"])


def ruleset_in_force(timeline: Timeline) -> AnyRuleset:
    """This engine's code on the campaign's map and tables, migrated if they are of earlier rules."""
    holder = config_holder(timeline)
    game = ruleset_class(holder["ruleset"])
    if holder["rules_version"] > game.version:
        raise refusal("newer_record", engine=holder["engine"])
    return _restored(game, game.version, holder["rules_version"], json.dumps(holder["config"]))


def configured(game: type[AnyRuleset], config: Config) -> AnyRuleset:
    """The game again, from what this engine's `pin` made of it."""
    return _restored(game, game.version, game.version, json.dumps(config))


@lru_cache(maxsize=8)
def _restored(game: type[AnyRuleset], version: int, stored_version: int, stored: str) -> AnyRuleset:
    from ..kernel.schema import read_model

    config: Config = json.loads(stored)
    map, tables = config["map"], config.get("tables")
    if not tables:
        from .released.format_1 import tables_of  # It loads every command's class.

        tables = tables_of(game.id, config["rules"])
    if stored_version < version:
        map = game.migrate_map(map, stored_version)
        tables = tables and game.migrate_tables(tables, stored_version)
    if tables is None:  # Format 1 kept only the overrides, and only the game's package has the rest.
        return load_ruleset(game.id, map, config["rules"])
    return game(read_model(Node(None), game.map_type, map), read_model(Node(None), game.tables_type, tables))


def migrated_events(events: list[Event], entry: Entry) -> list[Event]:
    """Events of that entry's, as today's catalogues word them."""
    game, version = ruleset_class(entry["ruleset"]), entry["rules_version"]
    return [game.migrate_event(event, version) for event in events] if version < game.version else events


def changes_since(ruleset: type[AnyRuleset], version: int) -> list[str]:
    return [change for later, changes in ruleset.changes.items() if later > version for change in changes]
