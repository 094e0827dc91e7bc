"""A player's standpoint, made from their report and the public entry that came with it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ..kernel.problems import Problem, Refused, has_errors
from ..kernel.ruleset import Seat
from ..orders.validator import Checked, Source
from ..play.trials import Standpoint
from ..play.warnings import warnings, with_warnings
from .briefed import Briefed


@dataclass
class Outlook:
    briefed: Briefed
    # Only its `rules_version`, its `view` and the names of its `seats` are read.
    entry: Mapping[str, Any]

    @cached_property
    def obstacle(self) -> Problem | None:
        """Why there can be no forecast, if there cannot."""
        try:
            ruleset = self.briefed.ruleset()
        except Refused as failure:  # A player may check orders for a game that they have not installed.
            return failure.problems[0]
        if ruleset.foresight() is None:
            return Problem("no_forecast")
        # The campaign's own engine would play the step by other rules than these.
        return Problem("forecast_needs_upgrade") if self.entry["rules_version"] < ruleset.version else None

    @cached_property
    def standpoint(self) -> Standpoint:
        if self.obstacle:
            raise Refused([self.obstacle])
        ruleset, report = self.briefed.ruleset(), self.briefed.report
        foresight = ruleset.foresight()
        assert foresight
        seats = [Seat(player, seat["name"]) for player, seat in self.entry["seats"].items()]
        public = self.entry["view"]
        return Standpoint(
            ruleset,
            foresight,
            seats,
            public,
            report["player"],
            report["view"],
            report["repeating"],
            report.get("alarms", {}),
        )

    def warnings(self, checked: Checked, slot: str) -> list[Problem]:
        return warnings(self.standpoint, checked, slot) if self._can_warn(checked) else []

    def check(self, source: Source, slot: str) -> Checked:
        """`Briefed.check`, with the warnings among its problems."""
        checked = self.briefed.check(source, slot, self.entry["view"])
        if not self._can_warn(checked):
            return checked
        return replace(checked, problems=with_warnings(self.standpoint, checked, slot))

    def _can_warn(self, checked: Checked) -> bool:
        # Errors come first: they are told without loading the game.
        return not has_errors(checked.problems) and not self.obstacle
