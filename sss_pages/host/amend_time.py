"""Acts on the campaign's clock: pause, resume, move the deadline, end."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from ..kernel.events import Log
from ..kernel.problems import refusal
from ..kernel.ruleset import Ending
from ..kernel.text import text
from ..store.record import timestamp
from .amend import Act
from .amend_seats import find_seat
from .recording import Recording
from .table import Table


def pause() -> Act:
    def apply(table: Table, recording: Recording) -> dict[str, Any]:
        if table.entry["paused"]:
            raise refusal("already_paused")
        recording.entry["paused"] = True
        return {}

    return Act("pause", apply)


def resume() -> Act:
    def apply(table: Table, recording: Recording) -> dict[str, Any]:
        if not table.entry["paused"]:
            raise refusal("not_paused")
        recording.entry["paused"] = False
        fresh = table.campaign.settings.schedule.deadline(recording.now)
        return _set_deadline(recording, max(fresh, _deadline(table)))

    return Act("resume", apply)


def move_deadline(when: datetime | timedelta) -> Act:
    """To a moment, or later by so long; from now, if the deadline has passed."""

    def apply(table: Table, recording: Recording) -> dict[str, Any]:
        moment = when if isinstance(when, datetime) else max(_deadline(table), recording.now) + when
        if moment <= recording.now:
            raise refusal("deadline_in_past")
        return _set_deadline(recording, moment)

    return Act("deadline", apply, str(when))


def end(winners: Sequence[str]) -> Act:
    def apply(table: Table, recording: Recording) -> dict[str, Any]:
        players = list(dict.fromkeys(find_seat(table, winner) for winner in winners))
        recording.end(Ending(recording.entry["round"], players, "organiser"))
        log = Log(recording.entry["round"])
        log.public("ended", winners=players, how=text("ending.organiser", winners=players))
        recording.tell(log.events)
        return {"winners": players}

    return Act("end", apply, " ".join(winners))


def _deadline(table: Table) -> datetime:
    assert table.entry["next"]
    return datetime.fromisoformat(table.entry["next"]["deadline"])


def _set_deadline(recording: Recording, moment: datetime) -> dict[str, Any]:
    assert recording.entry["next"]
    recording.entry["next"]["deadline"] = timestamp(moment)
    return {"deadline": recording.campaign.settings.schedule.local(moment)}
