"""An order file to start from: valid as it stands, with everything on the menu in its comments."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..kernel.menu import Field, Gauge, OrderKind
from ..kernel.nodes import dump_inline
from ..kernel.orders import Absence, Orders
from ..orders.describing import Describer
from ..orders.timing import MAX_AWAY
from ..orders.validator import Canonical
from ..orders.values import holds
from ..words.narrator import capitalised

_WIDTH = 100
_CHOICES_SHOWN = 32


def draft(
    words: Describer,
    title: str,
    repeating: Sequence[Canonical] = (),
    start: Orders | None = None,
    absence: str = "",
) -> str:
    """The file's text. It holds the menu's starter orders, or those of `start`.

    `absence` tells of the one in force.
    """
    say, menu = words.say, words.menu
    orders = menu.starter if start is None else [order.canonical() for order in start.orders]
    lines = [*_comment(title), *_comment(say("orders.draft.intro"))]
    if budgets := [key for key, budget in menu.budgets.items() if budget.amount]:
        held = "; ".join(f"{words.label(f'budget.{key}')}: {menu.budgets[key].amount}" for key in budgets)
        lines += ["#", *_comment(say("orders.draft.budgets", items=held))]
    lines += ["", *_speech(words, start), "", f"{words.keyword('orders')}:"]
    lines += [f"  - {order_line(words, order)}" for order in orders]
    lines += _catalogue(words)
    if menu.gauges is not None:
        lines += _plans(words, menu.gauges, start.away if start else None, absence)
    if menu.policies:
        lines += ["", *_comment(say("orders.draft.policies")), f"{words.keyword('policies')}:"]
        lines += _policies(words, start.policies if start else {})
    lines += ["", *_letters(words, start), "", *_petition(words, start)]
    if repeating:
        lines += ["", *_comment(say("orders.draft.repeating"))]
        for number, order in enumerate(repeating, 1):
            lines += _comment(f"{number}. {order_line(words, order)}")
        cancel = f"{words.keyword('cancel')}: {start.cancel if start and start.cancel else [1]}"
        lines.append(cancel if start and start.cancel else f"# {cancel}")
    return "\n".join(lines) + "\n"


def example(kind: OrderKind) -> dict[str, Any]:
    """The order with its required fields at their first or least values."""
    return {kind.id: _example_fields(kind.fields, {})}


def _example_fields(fields: Sequence[Field], outer: Mapping[str, Any]) -> dict[str, Any]:
    scope = {**outer, **{field.id: field.default for field in fields if field.default is not None}}
    values = {}
    for field in fields:
        if ((field.default is None and not field.optional) or field is fields[0]) and holds(
            field.when, scope
        ):
            values[field.id] = scope[field.id] = field.default or _example_value(field, scope)
    return values


def _example_value(field: Field, scope: Mapping[str, Any]) -> Any:
    offered = [choice.id for choice in field.choices if holds(choice.when, scope) and choice.most != 0] or [
        "…"
    ]
    size = max(field.least, 1 if field.most is None else min(field.most, 1))
    examples: dict[str, Any] = {
        "number": size,
        "flag": True,
        "choice": offered[0],
        "counts": {offered[0]: size},
        "list": offered[:size],
        "text": "…",
        "orders": [],
    }
    if field.type in examples:
        return examples[field.type]
    inner = _example_fields(field.fields, scope)
    return inner if field.type == "group" else [inner]


def _comment(sentence: str, indent: str = "", hanging: str = "") -> list[str]:
    return [f"{indent}# {hanging}{line}" for line in textwrap.wrap(sentence, _WIDTH - len(indent + hanging))]


def order_line(words: Describer, canonical: Canonical) -> str:
    spelled = words.spelled_order(canonical)
    return dump_inline(spelled)[1:-1] if isinstance(spelled, dict) else dump_inline(spelled)


def _plans(words: Describer, gauges: Mapping[str, Gauge], away: Absence | None, in_force: str) -> list[str]:
    say, first, key = words.say, words.menu.round + 1, words.keyword("away")
    names = list(dict.fromkeys(words.label(gauge.word) for gauge in gauges.values()))
    lines = [""]
    if names:
        lines += _comment(say("plan.draft.conditions", example=names[0], gauges=", ".join(names)), "  ")
    lines += [*_comment(say("plan.draft.rounds", first=first, last=first + 2), "  "), ""]
    lines += _comment(
        f"{in_force} {say('plan.draft.back')}" if in_force else say("plan.draft.away", limit=MAX_AWAY)
    )
    if away:
        members = {words.keyword("until"): away.until, **({words.keyword("bot"): True} if away.bot else {})}
        return [*lines, f"{key}: {dump_inline(members if away.until else False)}"]
    example = f"{{{words.keyword('rounds')}: 3, {words.keyword('bot')}: {say('word.no')}}}"
    return [*lines, f"# {key}: {say('word.no') if in_force else example}"]


def _speech(words: Describer, start: Orders | None) -> list[str]:
    head = f"{words.keyword('speech')}: |"
    if start and start.speech:
        return [head, *(f"  {line}" for line in start.speech.split("\n"))]
    return [f"# {head}", f"#   {words.say('orders.draft.speech')}"]


def _petition(words: Describer, start: Orders | None) -> list[str]:
    head = f"{words.keyword('to_master')}: |"
    if start and start.to_master:
        return [head, *(f"  {line}" for line in start.to_master.split("\n"))]
    return [f"# {head}", f"#   {words.say('orders.petition.help')}"]


def _letters(words: Describer, start: Orders | None) -> list[str]:
    to, body = words.keyword("to"), words.keyword("text")
    if start and start.letters:
        letters = [
            {to: letter.to, "sealed": letter.sealed} if letter.sealed else {to: letter.to, body: letter.text}
            for letter in start.letters
        ]
        return [f"{words.keyword('letters')}:", *(f"  - {dump_inline(letter)}" for letter in letters)]
    players = ", ".join(words.vocabulary.ids("player"))
    return [
        *_comment(words.say("orders.draft.letters", players=players)),
        f"# {words.keyword('letters')}:",
        f'#   - {{{to}: …, {body}: "…"}}',
    ]


def _catalogue(words: Describer) -> Iterator[str]:
    sections: dict[str, list[OrderKind]] = {}
    for kind in words.menu.orders:
        if not kind.closed:
            sections.setdefault(kind.section, []).append(kind)
    for section, kinds in sections.items():
        if section:
            yield f"\n  # ── {capitalised(words.label(f'section.{section}'))} ──"
        for kind in kinds:
            yield ""
            yield from _comment(_explained(words, f"order.{kind.id}"), "  ")
            yield from _field_notes(words, kind.fields, "  ")
            yield f"  # - {order_line(words, example(kind))}"
    if closed := [words.label(f"order.{kind.id}") for kind in words.menu.orders if kind.closed]:
        yield ""
        yield from _comment(words.say("orders.draft.closed", orders=", ".join(closed)), "  ")


def _policies(words: Describer, changed: Mapping[str, Any]) -> Iterator[str]:
    policies = words.menu.policies
    for policy in policies:
        yield from _comment(f"{_explained(words, policy.word)} {_accepts(words, policy)}", "  ")
        yield from _field_notes(words, policy.fields, "  ")
        value = changed.get(
            policy.id, _example_value(policy, {}) if policy.default is None else policy.default
        )
        line = dump_inline(words.spelled_fields(policies, {policy.id: value}))[1:-1]
        yield f"  {line}\n" if policy.id in changed else f"  # {line}\n"


def _explained(words: Describer, key: str) -> str:
    return f"{capitalised(words.label(key))}. {words.vocabulary.help(key, words.lang)}".strip()


def _field_notes(words: Describer, fields: Sequence[Field], hanging: str) -> Iterator[str]:
    for field in fields:
        note = f"{words.spelled_field(fields, field)} — {_accepts(words, field)}"
        if field.default:
            default = dump_inline(words.spelled_value(field, field.default))
            note += f" {words.say('orders.draft.default', value=default)}"
        elif field.optional or field.default is not None:
            note += f" {words.say('orders.draft.optional')}"
        yield from _comment(note, "  ", hanging)
        yield from _field_notes(words, field.fields, hanging + "  ")


def _accepts(words: Describer, field: Field) -> str:
    offered = []
    for item in list(dict.fromkeys(choice.id for choice in field.choices))[:_CHOICES_SHOWN]:
        spelled, label = words.spelled_name(field.domain, item), words.label(f"{field.domain}.{item}")
        named = field.domain == "player" or any(char.isdigit() for char in item)
        if label.startswith(f"{spelled} "):
            spelled = label
        offered.append(f"{spelled} ({label})" if named and label != spelled else spelled)
    more = "…" if len({choice.id for choice in field.choices}) > len(offered) else ""
    return words.say(
        f"orders.accepts.{field.type}", choices=", ".join(offered) + more, least=field.least, most=field.most
    )
