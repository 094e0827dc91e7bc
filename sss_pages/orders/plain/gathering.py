"""Turns the values that one reading of a clause found into an order's fields."""

from typing import Any

from ...kernel.text import text
from .search import ARMY, COSTED, LED, Reading, Setting, State, Value
from .slots import ALL, EVERY, GETS, GIVES, OPEN_AMOUNTS, PRICED, Slots
from .tokens import Unreadable


def gathered(state: State, slots: Slots, setting: Setting) -> Reading:
    """Raises `Unreadable` if the values do not add up."""
    args: dict[str, Any] = {}
    for slot, item, amount, _ in _with_amounts(state, slots, setting):
        assert slot
        into, name = args.setdefault(slot.group, {}) if slot.group else args, slot.field.id
        match slot.field.type:
            case "counts":
                into.setdefault(name, {}).update({} if item is None else {item: _typed(amount)})
            case "list":
                into.setdefault(name, []).extend([] if item is None else [item])
            case "flag":
                into[name] = item == "yes"
            case kind:
                into[name] = _typed(item or "") if kind == "number" else item
    is_unled = LED in state.seen and not (slots.leader and args.get(slots.leader.field.id))
    # «За 6 золота» may be meant to say how much.
    is_unsized = COSTED in state.seen and any(
        not slot.group and slot.field.id not in args for slot in slots.of("number")
    )
    if is_unled or is_unsized:
        raise Unreadable("no_amount" if is_unsized else "who_leads")
    return Reading(args, state.doubt, state.seen)


def _typed(number: str) -> int | str:
    return int(number) if number.isdecimal() and len(number) < 10 else number


def _with_amounts(state: State, slots: Slots, setting: Setting) -> list[Value]:
    """Joins each amount that stood apart, as in «пехоту — всю», to what it counts."""
    values = [value for value in state.values if value.slot]
    for side in dict.fromkeys(value.side for value in state.values if not value.slot):
        amounts = [value.amount for value in state.values if not value.slot and value.side == side]
        is_open = set(amounts) <= set(OPEN_AMOUNTS)
        amount = max(amounts, key=OPEN_AMOUNTS.index) if is_open else amounts[0]
        bare = [value for value in values if _is_uncounted(value) and value.side == side]
        if not is_open and len(amounts) + len(bare) != 2:
            raise Unreadable("word", word=amounts[-1].lstrip("@"))
        if bare:
            values = [value._replace(amount=amount) if value in bare else value for value in values]
        else:
            values += _of_everything(amount, side, values, slots, ARMY in state.seen)
    return [_counted(value, values, slots, setting) if _is_uncounted(value) else value for value in values]


def _is_uncounted(value: Value) -> bool:
    return bool(value.slot and value.slot.field.type == "counts" and value.item and not value.amount)


def _of_everything(amount: str, side: str, values: list[Value], slots: Slots, is_army: bool) -> list[Value]:
    sized = [slot for slot in slots.of("number", "counts") if not slot.is_pointed_only and slot.side == side]
    if is_army and len(sized) > 1:
        sized = [slot for slot in sized if slot.field.domain == "unit"]
    if not sized and amount == ALL and not slots.is_deal:
        return []  # «Собираю все налоги»
    if len(sized) != 1 or (slots.is_deal and not is_army):
        raise Unreadable("no_amount")
    given = [value.item for value in values if value.slot is sized[0]]
    if not set(given) <= slots.outside_all:
        raise Unreadable("twice", field=text(sized[0].field.word))
    return [Value(sized[0], amount) if sized[0].field.type == "number" else Value(sized[0], EVERY, amount)]


def _counted(value: Value, values: list[Value], slots: Slots, setting: Setting) -> Value:
    pay = next((slot for slot in slots.of("choice") if slots.is_deal and slot.field.domain == "good"), None)
    if pay and value.side == GIVES and sum(other.side == GIVES for other in values) == 1:
        return Value(pay, value.item)
    if pay and value.side == GETS:
        return value._replace(amount=PRICED)
    if setting.is_lenient:
        return value._replace(amount="1")
    assert value.slot
    raise Unreadable("no_count", word=text(f"{value.slot.field.domain}.{value.item}"))
