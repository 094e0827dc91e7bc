"""The `schedule` block of campaign.yaml, and the deadlines that follow from it."""

import datetime as dt
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator

from ..kernel.problems import refusal
from ..kernel.text import Lang, Text
from ..words.clock import moment_words
from . import spoken
from .zones import zone_name

_DAY = dt.timedelta(days=1)
_DEFAULT_STEP = 3 * _DAY
_DEFAULT_TIME = dt.time(20)
DateRange = Annotated[tuple[dt.date, dt.date], BeforeValidator(spoken.date_range)]


@dataclass(frozen=True)
class Schedule:
    """Either `days` at a local `time`, or `every` so long; with neither, a step lasts three days."""

    timezone: Annotated[str, BeforeValidator(zone_name)] = "UTC"
    # Monday is 0.
    days: Annotated[tuple[int, ...], BeforeValidator(spoken.weekdays)] = ()
    time: Annotated[dt.time | None, BeforeValidator(spoken.time_of_day)] = None
    every: Annotated[dt.timedelta | None, BeforeValidator(spoken.span)] = None
    minimum: Annotated[dt.timedelta | None, BeforeValidator(spoken.span)] = None
    early: bool = True
    quiet: Annotated[tuple[DateRange, ...], BeforeValidator(spoken.listed)] = ()

    def __post_init__(self) -> None:
        if self.every is not None and (self.days or self.time is not None):
            raise refusal("schedule_both")
        if self.every is not None and not self.every:
            raise refusal("schedule_span", value="0")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def deadline(self, opened: dt.datetime) -> dt.datetime:
        """When a step opened at that instant closes, in UTC.

        A local time that a clock change skips counts as the old clock would have shown it, and one that
        comes twice counts the first time.
        """
        opened = opened.astimezone(dt.UTC)
        if not self.days and self.time is None:
            return self._after(opened, max(self.every or _DEFAULT_STEP, self.minimum or dt.timedelta(0)))
        earliest = self._after(opened, _DAY / 2 if self.minimum is None else self.minimum)
        day = earliest.astimezone(self.zone).date()
        while True:
            closing = self._instant(day, _DEFAULT_TIME if self.time is None else self.time)
            is_game_day = day.weekday() in (self.days or range(7)) and not self.is_quiet(day)
            if is_game_day and closing >= earliest and closing > opened:
                return closing
            day += _DAY

    def local(self, moment: dt.datetime) -> Text:
        return moment_words(moment.astimezone(self.zone))

    def moment(self, typed: str, now: dt.datetime) -> dt.datetime | dt.timedelta:
        """`2027-01-05`, `5 Jan` or `Friday 8 pm` in the campaign's zone, an ISO instant, or `+2 days`."""
        typed = spoken.phrase(typed)
        if typed.startswith("+"):
            return spoken.span(typed[1:]) or dt.timedelta(0)
        if re.fullmatch(r"2[\d-]+[T ][\d:]+(Z|[+-][\d:]+)", typed):
            with suppress(ValueError):
                return dt.datetime.fromisoformat(typed)
        days, time = spoken.dates_and_time(typed, now.astimezone(self.zone).date())
        usual = _DEFAULT_TIME if self.time is None else self.time
        moments = [self._instant(day, time or usual) for day in days]
        return next((moment for moment in moments if moment > now), moments[0])

    def is_quiet(self, day: dt.date) -> bool:
        return day.toordinal() in self._quiet_days

    @cached_property
    def _quiet_days(self) -> set[int]:
        return {day for first, last in self.quiet for day in range(first.toordinal(), last.toordinal() + 1)}

    def _after(self, start: dt.datetime, span: dt.timedelta) -> dt.datetime:
        """`span` after `start`, by a clock that stands still on quiet dates."""
        while True:
            day = start.astimezone(self.zone).date()
            midnight = self._instant(day + _DAY, dt.time(0))
            if midnight <= start:
                # Where clocks go back across midnight, the date has turned once already.
                midnight = self._instant(day + _DAY, dt.time(0, fold=1))
            if not self.is_quiet(day):
                if start + span < midnight:
                    return start + span
                span -= midnight - start
            start = midnight

    def _instant(self, day: dt.date, time: dt.time) -> dt.datetime:
        return dt.datetime.combine(day, time, self.zone).astimezone(dt.UTC)


SCHEDULE_TEMPLATE: dict[Lang, str] = {
    "en": """\
schedule:
  timezone: UTC          # such as Europe/London or America/New_York
  days: Monday, Thursday # or replace `days` and `time` by a step's length: `every: 48 hours`
  time: "20:00"
  minimum: 24 hours      # players always get at least this long to answer
  early: yes             # do not wait for the deadline once everyone's orders are final
  quiet: []              # days off, such as [2027-03-08, 2027-12-30..2028-01-02]
""",
    "ru": """\
schedule:
  timezone: Europe/Moscow    # часовой пояс, например Asia/Yekaterinburg или UTC+5
  days: понедельник, четверг # вместо `days` и `time` можно задать длину хода: `every: 48 часов`
  time: "20:00"
  minimum: 24 часа           # на приказы всегда даётся не меньше этого
  early: да                  # не ждать срока, если все пометили приказы как окончательные
  quiet: []                  # дни отдыха, например [08.03.2027, 30.12.2027 - 02.01.2028]
""",
}
