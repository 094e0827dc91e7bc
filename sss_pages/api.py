"""What a ruleset's author may import. Every other module is private and may change. See docs/api.md."""

from typing import TYPE_CHECKING

from .kernel import shapes
from .kernel.declension import family_of, person_cases, place_cases
from .kernel.dice import Dice, Stream
from .kernel.events import Event, EventStyle, Fate, Log
from .kernel.foresight import Fact, Foresight, Holding
from .kernel.grammar import CASES, decline, fold, latin_id, read_flag, romanised
from .kernel.house_names import house_names
from .kernel.house_rules import ByRoll, IdOf, Named, Roster, Telling, Wording
from .kernel.map_marks import HexRows, PlaceIn, Places
from .kernel.menu import Budget, Choice, Cost, Field, Gauge, Menu, OrderKind, choices
from .kernel.news import News, Outcome
from .kernel.nodes import Node, node_of
from .kernel.orders import Order, Orders
from .kernel.positions import PositionFault, Positions
from .kernel.powers import Asset, MasterPowers
from .kernel.problems import Problem, Refused, excerpt, refusal
from .kernel.registry import load_ruleset, ruleset_ids
from .kernel.ruleset import Ending, Ruleset, Seat, Step
from .kernel.text import LANGUAGES, Gender, Lang, Name, Names, Text, plain_name, text
from .kernel.threads import Known, Line, Storyteller, Thread
from .kernel.treaties import Bond, Dealing, Signature, TreatyText, treaty_text
from .kernel.views import (
    Aim,
    Alert,
    Block,
    Board,
    Briefing,
    Cell,
    Lesson,
    Link,
    Mark,
    Person,
    Piece,
    Place,
    PublicView,
    Sheet,
    Standing,
    Stock,
    paragraph,
    section,
    table,
)
from .orders.bot_orders import BotOrders
from .orders.reading import keyword as file_key
from .words.catalogue import folder_entries as read_words
from .words.narrator import Narrator
from .words.vocabulary import Vocabulary, all_fields

if TYPE_CHECKING:
    from .testing.playout import BrokenRules, Playout, play_campaign
else:

    def __getattr__(name: str) -> object:
        """Every game imports this module, and most commands need no bot campaign, which is slow to load."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .testing import playout

        return getattr(playout, name)


__all__ = [
    "CASES",
    "LANGUAGES",
    "Aim",
    "Alert",
    "Asset",
    "Block",
    "Board",
    "Bond",
    "BotOrders",
    "Briefing",
    "BrokenRules",
    "Budget",
    "ByRoll",
    "Cell",
    "Choice",
    "Cost",
    "Dealing",
    "Dice",
    "Ending",
    "Event",
    "EventStyle",
    "Fact",
    "Fate",
    "Field",
    "Foresight",
    "Gauge",
    "Gender",
    "HexRows",
    "Holding",
    "IdOf",
    "Known",
    "Lang",
    "Lesson",
    "Line",
    "Link",
    "Log",
    "Mark",
    "MasterPowers",
    "Menu",
    "Name",
    "Named",
    "Names",
    "News",
    "Node",
    "Order",
    "OrderKind",
    "Orders",
    "Outcome",
    "Person",
    "Piece",
    "Place",
    "PlaceIn",
    "Places",
    "Playout",
    "PositionFault",
    "Positions",
    "Problem",
    "PublicView",
    "Refused",
    "Roster",
    "Ruleset",
    "Seat",
    "Sheet",
    "Signature",
    "Standing",
    "Step",
    "Stock",
    "Storyteller",
    "Stream",
    "Telling",
    "Text",
    "Thread",
    "TreatyText",
    "Vocabulary",
    "Wording",
    "all_fields",
    "choices",
    "decline",
    "excerpt",
    "family_of",
    "file_key",
    "fold",
    "house_names",
    "latin_id",
    "load_ruleset",
    "node_of",
    "paragraph",
    "person_cases",
    "place_cases",
    "plain_name",
    "play_campaign",
    "read_flag",
    "read_words",
    "refusal",
    "romanised",
    "ruleset_ids",
    "run_scenarios",
    "section",
    "shapes",
    "table",
    "text",
    "treaty_text",
]


def run_scenarios(source: str, lang: Lang = "en") -> list[str]:
    """Runs every scenario in a YAML text, and returns a sentence for each expectation that was not met.

    Raises `Refused` if the text cannot be read, or holds no scenario.
    """
    from .testing.scenario import read_scenarios, run_scenario

    scenarios, say = read_scenarios(source), Narrator(lang)
    if not scenarios:
        raise refusal("scenario_expects_nothing")
    return [
        f"{scenario.title} [{ruleset}]: {say.say(failure)}"
        for scenario in scenarios
        for ruleset in scenario.rulesets
        for failure in run_scenario(scenario, ruleset)
    ]
