"""Reads an order file's tree into orders, policies, a speech and letters."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property

from ..kernel.conditions import Clause, Condition
from ..kernel.grammar import fold, read_flag
from ..kernel.menu import Field, Menu, OrderKind, choices
from ..kernel.nodes import Node
from ..kernel.orders import Letter, Order, Orders
from ..kernel.problems import Problem, Refused, errors_in, excerpt, has_errors
from ..kernel.spelling import nearest
from ..kernel.text import LANGUAGES, text
from ..kernel.treaties import MOST_SIGNATURES
from ..words.catalogue import core_entries
from ..words.vocabulary import Vocabulary
from .conditions import ConditionReader
from .timing import read_absence, read_rounds
from .values import ValueReader

MAX_ORDERS = 200
MAX_SPEECH = 10_000
MAX_PETITION = 2_000
MAX_LETTERS = 12
MAX_LETTER = 4_000
_MAX_SEALED_LETTER = 24_000
_ARMOUR = re.compile(r"-----BEGIN AGE ENCRYPTED FILE-----\n[A-Za-z0-9+/=\n]+-----END AGE ENCRYPTED FILE-----")
_PARTS = ("speech", "orders", "policies", "letters", "cancel", "to_master", "away")
# Keys that any order may have besides its fields.
_RIDERS = ("repeat", "if", "else", "round", "rounds", "times")
# A sealed file adds these, which are checked when its envelope is opened.
_HEADER = ("campaign", "slot", "player")


@dataclass(slots=True)
class Reading:
    orders: Orders = field(default_factory=Orders)
    problems: list[Problem] = field(default_factory=list)
    # The errors of each order that was only partly understood.
    faulty: dict[Order, list[Problem]] = field(default_factory=dict)
    policy_lines: dict[str, int] = field(default_factory=dict)


@cache
def _keywords() -> dict[str, str]:
    """Any spelling of a fixed key -> the key."""
    return {
        fold(spelling): key.split(".")[1]
        for lang in LANGUAGES
        for key, spellings in core_entries("keyword", lang).items()
        for spelling in spellings
    }


def keyword(typed: str) -> str | None:
    return _keywords().get(fold(typed))


class OrderReader(ValueReader):
    def __init__(self, menu: Menu, vocabulary: Vocabulary, player: str, in_force: int = 0) -> None:
        """`in_force` is how many repeating orders the player has."""
        self.reading = Reading()
        super().__init__(vocabulary, self.reading.problems)
        self._menu = menu
        self.kinds = {kind.id: kind for kind in menu.orders}
        self._player = player
        self._in_force = in_force
        self._depth = 0
        self._count = 0

    def read(self, tree: Node) -> Reading:
        parts = self._parts(tree)
        orders = self.reading.orders
        if "orders" in parts:
            orders.orders = self.order_list(parts["orders"])
        if "policies" in parts:
            self._policies(parts["policies"])
        if "speech" in parts:
            speech = Field("speech", "text", most=MAX_SPEECH, multiline=True)
            orders.speech = self.text(speech, parts["speech"]) or ""
        if "to_master" in parts:
            petition = Field("to_master", "text", most=MAX_PETITION, multiline=True)
            orders.to_master = self.text(petition, parts["to_master"]) or ""
        if "letters" in parts:
            self._letters(parts["letters"])
        if "cancel" in parts:
            self._cancel(parts["cancel"])
        if "away" in parts:
            self._away(parts["away"])
        return self.reading

    def _parts(self, tree: Node) -> dict[str, Node]:
        if tree.value is None:
            self.complain("empty_orders", tree)
            return {}
        if isinstance(tree.value, list):
            return {"orders": tree}
        if isinstance(tree.value, str):
            self.complain("not_orders", tree)
            return {}
        self.repeats(tree)
        parts: dict[str, Node] = {}
        for typed, node in tree.value.items():
            if self.gives_up(node):
                break
            name = typed if typed in _PARTS else keyword(typed)
            if name in parts:
                self.complain("repeated_key", node, key=excerpt(typed))
            elif name in _PARTS:
                parts[name] = node
            elif typed == "by_bot":
                self.reading.orders.by_bot = node.value == "true"
            elif typed == "signatures" and isinstance(node.value, list):
                listed = (item.value for item in node.value[:MOST_SIGNATURES])
                self.reading.orders.signatures = [item for item in listed if isinstance(item, str)]
            elif typed in _HEADER:
                continue
            elif self._vocabulary.find("order", typed):
                self.complain("order_outside_list", node, typed=excerpt(typed))
            else:
                known = [spelling for spelling, key in _keywords().items() if key in _PARTS]
                self.complain("unknown_part", node, typed=excerpt(typed), hint=nearest(typed, known))
        return {name: node for name, node in parts.items() if node.value is not None}

    def order_list(self, node: Node) -> list[Order]:
        if isinstance(node.value, dict):
            self.repeats(node)
            items = [Node({key: value}, value.line) for key, value in node.value.items()]
        else:
            items = node.value if isinstance(node.value, list) else [node]
        orders = []
        for item in items:
            if self.gives_up(item):
                break
            self._count += 1
            if self._count > MAX_ORDERS:
                self.complain("too_many_orders", item, limit=MAX_ORDERS)
                break
            if item.value is not None and (order := self._order(item)):
                orders.append(order)
        return orders

    def nested(self, node: Node) -> list[Order]:
        if self._depth:
            self.complain("nested_twice", node)
            return []
        self._depth += 1
        orders = self.order_list(node)
        self._depth -= 1
        return orders

    def _order(self, item: Node) -> Order | None:
        start = len(self._problems)
        if isinstance(item.value, str):
            typed, body = item.value, Node(None, item.line)
        elif isinstance(item.value, dict) and item.value:
            if item.repeated:
                self.repeats(item)
            (typed, body), *others = item.value.items()
            if others:
                body = self._with_neighbours(body, dict(others))
        else:
            self.complain("not_an_order", item)
            return None
        kind = self.kinds.get(typed) or self._kind(typed, item)
        if kind is None:
            return None
        given, riders = self._fields_and_riders(kind, body)
        args = self.fields(kind.fields, given, item, {})
        if kind.closed:  # It may have no defaults, and what it lacks is beside the point.
            self._problems[start:] = [item for item in self._problems[start:] if item.code != "missing_field"]
        order = Order(kind.id, args, self._player, item.line, written=tuple(given))
        if riders:
            self._read_riders(order, riders)
        if len(self._problems) > start and (errors := errors_in(self._problems[start:])):
            self.reading.faulty[order] = errors
        return order

    def _with_neighbours(self, body: Node, others: dict[str, Node]) -> Node:
        """Fields typed level with the order's name, a common slip, still belong to it."""
        inner = body.value if isinstance(body.value, dict) else {} if body.value is None else {"": body}
        twice = tuple((key, node.line) for key, node in others.items() if key in inner)
        return Node({**others, **inner}, body.line, body.repeated + twice)

    def _kind(self, typed: str, item: Node) -> OrderKind | None:
        """The one that `typed` names, if not by its id."""
        found = [name for name in self._vocabulary.find("order", typed) if name in self.kinds]
        if len(found) == 1:
            return self.kinds[found[0]]
        if found:
            self.complain("ambiguous", item, typed=excerpt(typed), options=found)
        elif re.match(r"[^:]+:\S", typed):
            self.complain("no_space_after_colon", item, typed=excerpt(typed))
        else:
            hint = self._vocabulary.suggest((f"order.{name}" for name in self.kinds), typed)
            self.complain("unknown_order", item, typed=excerpt(typed), hint=hint)
        return None

    def _fields_and_riders(self, kind: OrderKind, body: Node) -> tuple[dict[str, Node], dict[str, Node]]:
        if not isinstance(body.value, dict):
            return self.sort_keys(kind.fields, body), {}
        ids = {field.id for field in kind.fields}
        if ids.issuperset(body.value) and not body.repeated:
            return body.value, {}
        members: dict[str, Node] = {}
        riders: dict[str, Node] = {}
        for key, node in body.value.items():
            if key in ids:
                members[key] = node
            elif key == "" and kind.fields and kind.fields[0].id not in body.value:
                members[kind.fields[0].id] = node
            elif key == "" and isinstance(node.value, str) and read_flag(node.value):
                continue
            elif (name := keyword(key)) in _RIDERS and not self._is_field(kind, key):
                if riders.setdefault(str(name), node) is not node:
                    self.complain("repeated_key", node, key=excerpt(key))
            else:
                members[key] = node
        return self.sort_keys(kind.fields, Node(members, body.line, body.repeated)), riders

    def _is_field(self, kind: OrderKind, typed: str) -> bool:
        return typed not in _RIDERS and bool(self._vocabulary.find_field(kind.fields, typed))

    def _read_riders(self, order: Order, riders: dict[str, Node]) -> None:
        if "repeat" in riders:
            order.repeat = bool(self.value(Field("repeat", "flag"), riders.pop("repeat"), {}))
        if not riders or not self._takes_plans(first := next(iter(riders.values()))):
            return
        if self._depth:
            self.complain("nested_condition", first)
            return
        if "if" in riders:
            self._condition(order, riders["if"])
        if "else" in riders:
            start, node = len(self._problems), riders["else"]
            instead = self.nested(Node([node], node.line) if isinstance(node.value, dict) else node)
            if "if" not in riders:
                self.complain("else_without_if", node)
            elif len(instead) == 1:
                order.otherwise = instead[0]
            elif len(self._problems) == start:
                self.complain("not_one_alternative", node)
        if riders.keys() - {"if", "else"}:
            try:
                order.rounds, order.repeat = read_rounds(riders, self._menu.round), False
            except Refused as failure:
                self._problems += failure.problems

    def _condition(self, order: Order, node: Node) -> None:
        typed = node.value if isinstance(node.value, str) else ""
        try:
            order.condition = self._conditions.read(typed)
        except Refused as failure:
            self.complain(failure.problems[0].code, node, **failure.problems[0].args)
            order.condition = Condition(((Clause(excerpt(typed) or "?"),),))

    @cached_property
    def _conditions(self) -> ConditionReader:
        return ConditionReader(self._menu.gauges or {}, self._vocabulary)

    def _takes_plans(self, node: Node) -> bool:
        if self._menu.gauges is None:
            self.complain("plans_need_upgrade", node)
        return self._menu.gauges is not None

    def _away(self, node: Node) -> None:
        if not self._takes_plans(node):
            return
        given = None
        if isinstance(node.value, dict):
            given = {keyword(key) or key: value for key, value in node.value.items()}
            if node.repeated or len(given) < len(node.value):
                given = {}
        try:
            self.reading.orders.away = read_absence(node, given, self._menu.round)
        except Refused as failure:
            self._problems += failure.problems

    def _policies(self, node: Node) -> None:
        fields = self._menu.policies
        for part in node.value if isinstance(node.value, list) else [node]:
            if self.gives_up(part):
                return
            if not isinstance(part.value, dict):
                self.complain("not_policies", part)
                continue
            self.repeats(part)
            twice = {key for key, _ in part.repeated}
            for typed, value in part.value.items():
                if self.gives_up(value):
                    return
                found = [field for field in fields if field.id == typed] or self._vocabulary.find_field(
                    fields, typed
                )
                if len(found) > 1:
                    self.complain(
                        "ambiguous", value, typed=excerpt(typed), options=[field.id for field in found]
                    )
                elif not found:
                    hint = self._vocabulary.suggest((field.word for field in fields), typed)
                    self.complain("unknown_policy", value, typed=excerpt(typed), hint=hint)
                elif found[0].id in self.reading.policy_lines:
                    self.complain("repeated_key", value, key=excerpt(typed))
                elif typed not in twice:
                    self._policy(found[0], value)

    def _policy(self, policy: Field, node: Node) -> None:
        start = len(self._problems)
        self.reading.policy_lines[policy.id] = node.line
        if node.value is None:
            self.complain("missing_field", node, field=text(policy.word), key=policy.id)
            return
        value = self.value(policy, node, {})
        if not has_errors(self._problems[start:]):
            self.reading.orders.policies[policy.id] = value

    def _letters(self, node: Node) -> None:
        others = [player for player in self._vocabulary.ids("player") if player != self._player]
        recipient = Field("to", "choice", "player", choices(*others), label="letter_to")
        body = Field("text", "text", least=1, most=MAX_LETTER, multiline=True, label="letter_text")
        for index, item in enumerate(node.value if isinstance(node.value, list) else [node]):
            if index >= MAX_LETTERS:
                self.complain("too_many_letters", item, limit=MAX_LETTERS)
                break
            members = item.value if isinstance(item.value, dict) else {}
            parts = {keyword(key) or key: value for key, value in members.items()}
            if (
                "text" in parts
                and (cut := [key for key, value in parts.items() if value.value is None])
                and cut != ["text"]
            ):
                self.complain("cut_by_comma", item, rest=excerpt(cut[-1]))
                continue
            if set(parts) not in ({"to", "text"}, {"to", "sealed"}) or item.repeated or len(members) != 2:
                self.complain("not_a_letter", item)
                continue
            start = len(self._problems)
            letter = Letter(self.choice(recipient, parts["to"]) or "")
            if "text" in parts:
                letter.text = self.text(body, parts["text"]) or ""
            else:
                letter.sealed = str(parts["sealed"].value).strip()
                if len(letter.sealed) > _MAX_SEALED_LETTER or not _ARMOUR.fullmatch(letter.sealed):
                    self.complain("not_a_letter", item)
            if letter.to == self._player:
                self.complain("letter_to_self", item)
            if not has_errors(self._problems[start:]):
                self.reading.orders.letters.append(letter)

    def _cancel(self, node: Node) -> None:
        cancel = self.reading.orders.cancel
        if isinstance(node.value, str) and keyword(node.value) == "all":
            cancel += range(1, self._in_force + 1)
            return
        for item in (node.value if isinstance(node.value, list) else [node])[:MAX_ORDERS]:
            number = self.number(Field("cancel", "number"), item)
            if number is not None and not 1 <= number <= self._in_force:
                self.complain("nothing_to_cancel", item, number=number, count=self._in_force)
            elif number:
                cancel.append(number)
