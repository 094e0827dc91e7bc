"""What counts as a rule: all of the games' code, except what is named here. Menus and views count."""

from fnmatch import fnmatch
from pathlib import Path

import sss_pages

GAMES = Path(sss_pages.__file__).parent / "rulesets"

_OTHER_FILES = {
    "bots": "bot bots bot_* rehearsal names name_lists naming",
    "pages and reports": "manual manuals sheets showing show display public briefing battle_cards",
    "a player's news and overview": "news overview stocks",
    "the master's acts": "powers",
    "generated maps": "generating worlds",
    "the forecast": "foresight",
    "the chronicle": "labels styles events effects story threads closing",
    "questions about odds": "odds exact chances",
    "other ways to write orders": "spreadsheet",
    "set-up and checks for tests": "position positions moving given invariants *_checks",
    "bringing older campaigns up to date": "migrations versions",
}
RULESET_BASES = {"Ruleset", "SlashSellSail"}
# The members of a `Ruleset`, and of a `Part`, that serve the same ends. So does whatever they name.
OTHER_MEMBERS = {
    *("bot", "tempers", "generated_map", "starter", "traits"),
    *("public", "publish", "briefing", "brief", "manual", "rulings", "sample_menus"),
    *(
        "events",
        "event_styles",
        "news",
        "foresight",
        "master_powers",
        "storyteller",
        "odds",
        "odds_menu",
        "read_text",
        "describe",
    ),
    *("changes", "migrate", "migrate_tables", "migrate_map", "migrate_event"),
    *("position", "positions", "given", "given_default", "given_house", "given_land", "quiet_dice", "faults"),
}
# Calls, and the ends of names, that say how the chronicle shows an event.
OTHER_CALLS = {"EventStyle"}
OTHER_CONSTANTS = ("_STYLES", "_EVENTS")
# Invariants that live beside the rules that they check.
OTHER_FUNCTIONS = {"ledger_faults", "state_faults"}


def rule_files() -> list[Path]:
    patterns = " ".join(_OTHER_FILES.values()).split()
    return [
        path
        for path in sorted(GAMES.rglob("*.py"))
        if not any(
            fnmatch(part, pattern)
            for part in path.relative_to(GAMES).with_suffix("").parts
            for pattern in patterns
        )
    ]


def table_files() -> list[Path]:
    return [path for path in sorted(GAMES.rglob("*.yaml")) if "tables" in path.with_suffix("").parts[-3:]]


def game_of(path: Path) -> str:
    """The two editions of Slash, Sell, Sail are one package, and so one line of the score."""
    return path.relative_to(GAMES).parts[0]
