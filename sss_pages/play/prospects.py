"""What trials say of a player's orders and losses, and which of it is certain."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..kernel.events import Event, Fate
from ..kernel.orders import Order
from ..kernel.text import Text
from .conditions import KEPT, fate_note
from .trials import Standpoint, Trial

T = TypeVar("T")
_UNREACHED = Fate("lapsed", None)


@dataclass(frozen=True, slots=True)
class Prospect:
    """One way in which an order may go, or one loss."""

    # An order's status; "" for a loss.
    status: str
    # The commonest form of the fate's note, or of the loss's sentence.
    note: Text | None
    # In how many trials it came about, and whether its amounts differed between them.
    count: int
    varies: bool
    certain: bool = False
    # It comes about only because the other players were imagined to do nothing.
    needs_others: bool = False
    # The order's condition is not met, and it has no alternative.
    passed_over: bool = False


def order_prospects(standpoint: Standpoint, order: Order, trials: Sequence[Trial]) -> list[Prospect]:
    """The likeliest first."""
    groups: dict[tuple[str, str, Order | None], list[Fate]] = {}
    for trial in trials:
        fate = trial.fates.get(order, _UNREACHED)
        reason = "" if fate.status == "done" else fate.reason
        groups.setdefault((fate.status, reason, order.branch(fate.decision)), []).append(fate)
    prospects = []
    for (status, reason, branch), fates in groups.items():
        note, varies = _commonest(fate.note for fate in fates)
        if order.condition:  # The gauges may differ between trials, so those of the likeliest are quoted.
            shown = note if not (varies and status == "done") else None
            note, varies = _commonest(fate_note(order, fate, shown) for fate in fates)
        needs_others = reason in standpoint.foresight.needs_others
        is_unanimous = len(fates) == len(trials) and not varies and order in trials[0].fates
        # A game's proofs know of the plain orders of this step alone.
        is_unanimous &= not order.condition and fates[0].note != KEPT
        certain = is_unanimous and not needs_others and _is_proven(standpoint, trials[0], order)
        prospects.append(Prospect(status, note, len(fates), varies, certain, needs_others, branch is None))
    return sorted(prospects, key=lambda prospect: -prospect.count)


def losses_in(standpoint: Standpoint, trial: Trial) -> list[tuple[Text, Event | None]]:
    foresight = standpoint.foresight
    told = [(foresight.loss(standpoint.view, event), event) for event in trial.events]
    dangers = foresight.dangers(trial.game.view(standpoint.player))
    return [*((loss, event) for loss, event in told if loss), *((danger, None) for danger in dangers)]


def loss_prospects(standpoint: Standpoint, trials: Sequence[Trial]) -> list[Prospect]:
    """The certain first, then the likeliest."""
    groups: dict[tuple[str, str, int], list[tuple[Text, Event | None]]] = {}
    for trial in trials:
        seen: Counter[tuple[str, str]] = Counter()
        for loss, event in losses_in(standpoint, trial):
            kind = loss["key"], loss["args"].get("place", "")
            seen[kind] += 1
            groups.setdefault((*kind, seen[kind]), []).append((loss, event))
    prospects = []
    for found in groups.values():
        note, varies = _commonest(loss for loss, _ in found)
        event = found[0][1] if len(found) == len(trials) and not varies else None
        certain = event is not None and _is_proven(standpoint, trials[0], event)
        prospects.append(Prospect("", note, len(found), varies, certain))
    return sorted(prospects, key=lambda prospect: (not prospect.certain, -prospect.count))


def _is_proven(standpoint: Standpoint, trial: Trial, subject: Order | Event) -> bool:
    return not trial.waited and standpoint.foresight.is_certain(standpoint.view, trial.fact(subject))


def _commonest(notes: Iterable[T]) -> tuple[T, bool]:
    """And whether there was any other."""
    forms: dict[str, list[T]] = {}
    for note in notes:
        forms.setdefault(repr(note), []).append(note)
    return max(forms.values(), key=len)[0], len(forms) > 1
