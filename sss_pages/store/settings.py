"""`campaign/campaign.yaml`: what the organiser may change at any time, except the id and the ruleset."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Annotated, Literal

from annotated_types import Ge, Le, Len
from pydantic import BeforeValidator, StringConstraints

from ..kernel.nodes import Node
from ..kernel.schema import read_model
from ..kernel.text import Lang
from ..sealing.signed import CAMPAIGN_ID
from .forge_settings import ForgeSettings, Notifications
from .languages import read_language
from .route_settings import RouteSettings
from .schedule import Schedule
from .settings_words import SETTINGS_GLOSSARY, setting_for
from .spoken import span_or_no


@dataclass(frozen=True, kw_only=True)
class Settings:
    id: Annotated[str, StringConstraints(pattern=f"^{CAMPAIGN_ID}$")]
    title: Annotated[str, Len(1, 120)]
    ruleset: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]
    language: Annotated[Lang, BeforeValidator(read_language)] = "en"
    # Markdown for the home page.
    description: Annotated[str, Len(0, 4000)] = ""
    enrolment: Literal["open", "approved"] = "approved"
    # A bot plays for someone who has missed this many steps in a row, until they send orders; 0 is never.
    bot_after_misses: Annotated[int, Ge(0)] = 0
    # How long a step that has petitions waits for the master; none, and it does not wait.
    review: Annotated[timedelta | None, BeforeValidator(span_or_no)] = None
    max_revisions: Annotated[int, Ge(1), Le(1000)] = 20
    # From each player, between rounds; 0 switches them off. Those inside orders are not counted.
    letters_per_day: Annotated[int, Ge(0), Le(1000)] = 30
    speeches_per_day: Annotated[int, Ge(0), Le(1000)] = 10
    schedule: Schedule = field(default_factory=Schedule)
    forge: ForgeSettings = field(default_factory=ForgeSettings)
    routes: RouteSettings = field(default_factory=RouteSettings)
    notifications: Notifications = field(default_factory=Notifications)

    def __post_init__(self) -> None:
        if self.routes.host and not self.forge.site:
            # Only the desk that the live host serves can send to it, so every link leads there.
            object.__setattr__(self, "forge", replace(self.forge, site=self.routes.host))


def read_settings(tree: Node) -> Settings:
    content = tree.plain() or {}
    for key, node in tree.value.items() if isinstance(tree.value, dict) else ():
        # `Winter War #2`. Refusing it, as in other files, would stop a running campaign.
        if node.cut and setting_for(key, ("title", "description")):
            content[key] += node.cut
    return read_model(tree, Settings, content, SETTINGS_GLOSSARY)
