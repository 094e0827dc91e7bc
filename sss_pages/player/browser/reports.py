"""The player's report and the public entry that came with it, as the desk hands them over with each call."""

import json
from functools import lru_cache

from ..briefed import Briefed
from ..outlook import Outlook
from .calls import ruleset


@lru_cache(maxsize=2)
def outlook(brief: str) -> Outlook:
    """From JSON that has the report in full. A string is quick to know again."""
    report, entry = json.loads(brief)
    return Outlook(Briefed(report, ruleset), entry)
