"""Says an order back in plain words, and spells it as a player would type it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..kernel.conditions import AFFORDABLE, Clause, Condition
from ..kernel.menu import Field, Gauge, Menu
from ..kernel.orders import Absence, Order
from ..kernel.problems import Problem, Refused, excerpt
from ..kernel.text import Lang
from ..words.narrator import Narrator, capitalised
from ..words.vocabulary import Vocabulary
from .conditions import ConditionReader

_PRINTED = {">=": "≥", "<=": "≤", "!=": "≠"}


def _says_something(value: Any) -> bool:
    return any(map(_says_something, value.values())) if isinstance(value, Mapping) else bool(value)


class Describer:
    def __init__(
        self, menu: Menu, vocabulary: Vocabulary, lang: Lang, folders: Callable[[], Sequence[Path]] = tuple
    ) -> None:
        """`folders` gives the ruleset's words, which are slow to load and word only its own problems."""
        self.menu = menu
        self.vocabulary = vocabulary
        self.lang = lang
        self._folders = folders
        self.say = Narrator(lang)

    @cached_property
    def _say_with_names(self) -> Narrator:
        return Narrator(self.lang, names=self.vocabulary.names())

    def problem(self, problem: Problem) -> str:
        """With the lines that might replace the faulty one, each on a line of its own, to copy."""
        fixes = "".join(f"\n    {line}" for fix in problem.args.get("fixes", ()) for line in fix.split("\n"))
        return (
            f"{self.cause(problem)} {self.say('problem.forum_fixes', fixes=fixes)}"
            if fixes
            else self.cause(problem)
        )

    def cause(self, problem: Problem) -> str:
        say = self._say_with_names if self.say.has(problem.text["key"]) else self._say_in_the_games_words
        return say.say(problem.text)

    @cached_property
    def _say_in_the_games_words(self) -> Narrator:
        return Narrator(self.lang, self._folders(), self._say_with_names.names)

    def label(self, key: str) -> str:
        return self.vocabulary.label(key, self.lang)

    def order(self, order: Order) -> str:
        kind = self.menu.kind(order.kind)
        sentence = capitalised(self.label(f"order.{order.kind}"))
        if fields := self._fields(kind.fields if kind else (), order.args, order.written):
            sentence += f" — {fields}"
        if order.condition:
            instead = order.otherwise and self.order(order.otherwise)
            condition = self.condition(order.condition)
            sentence = self.say("condition.order", order=sentence, condition=condition, instead=instead)
        if order.rounds:
            first, last = order.rounds
            key = "plan.round" if first == last else "plan.rounds"
            return self.say(key, order=sentence, first=first, last=last)
        return f"{sentence} ({self.say('orders.repeats')})" if order.repeat else sentence

    def condition(self, condition: Condition) -> str:
        """In words that read back as the same condition, where the names are unambiguous."""
        both, either = (f" {self.say(f'condition.{word}')} " for word in ("and", "or"))
        return either.join(both.join(map(self._clause, group)) for group in condition.groups)

    def _clause(self, clause: Clause) -> str:
        gauges = {**(self.menu.gauges or {}), AFFORDABLE: Gauge(f"gauge.{AFFORDABLE}", 0, flag=True)}
        if (gauge := gauges.get(clause.gauge)) is None:
            return str(clause)
        if gauge.flag:
            return self.label(gauge.denial if clause.sign else gauge.word)
        place = f" ({self.label(gauge.place)})" if gauge.place else ""
        return f"{self.label(gauge.word)}{place} {_PRINTED.get(clause.sign, clause.sign)} {clause.number}"

    def absence(self, away: Absence) -> str:
        return self.say("plan.away" if away.until else "plan.back", until=away.until, bot=away.bot)

    def policy(self, policy_id: str, value: Any) -> str:
        field = next(field for field in self.menu.policies if field.id == policy_id)
        return f"{capitalised(self.label(field.word))}: {self.value(field, value)}"

    def cost(self, cost: Mapping[str, int]) -> str:
        """What is spent, then what is gained; "" if nothing."""
        internal = [key for key, budget in self.menu.budgets.items() if budget.internal]
        listed = {budget: amount for budget, amount in cost.items() if budget not in internal}
        parts = []
        for key, sign in (("orders.costs", 1), ("orders.gains", -1)):
            amounts = {budget: amount * sign for budget, amount in listed.items() if amount * sign > 0}
            if amounts:
                items = "; ".join(
                    f"{self.label(f'budget.{key}')}: {amount}" for key, amount in amounts.items()
                )
                parts.append(self.say(key, items=items))
        return " ".join(parts)

    def value(self, field: Field, value: Any) -> str:
        match field.type:
            case "flag":
                return self.say("word.yes" if value else "word.no")
            case "choice":
                return self._name(field, value)
            case "text":
                return self._quoted(value)
            case "counts":
                items = [f"{self._name(field, item)} × {count}" for item, count in value.items()]
            case "list":
                items = [self._name(field, item) for item in value]
            case "group":
                items = [f"({inner})"] if (inner := self._fields(field.fields, value, ())) else []
            case "rows":
                items = [f"({self._fields(field.fields, row, ())})" for row in value]
            case "orders":
                items = [f"({self.order(order)})" for order in value]
            case _:
                return str(value)
        return ", ".join(items) or self.say("word.none")

    def _name(self, field: Field, item: str) -> str:
        return self.label(f"{field.domain}.{item}")

    def _quoted(self, words: str) -> str:
        return f"«{excerpt(words)}»" if self.lang == "ru" else f"“{excerpt(words)}”"

    def _fields(self, fields: Sequence[Field], values: Mapping[str, Any], written: Sequence[str]) -> str:
        """A default of "no" or "none" says nothing, and is left out."""
        return "; ".join(
            f"{self.label(field.word)}: {self.value(field, values[field.id])}"
            for field in fields
            if field.id in values
            and (_says_something(values[field.id]) or field.id in written or field.default)
        )

    def spelled_order(self, canonical: Mapping[str, Any]) -> Any:
        """The order with Russian names where they are unambiguous; English keeps the ids."""
        ((kind_id, args),) = canonical.items()
        kind = self.menu.kind(kind_id)
        name = self.spelled_name("order", kind_id)
        if not args:
            return name
        if not kind or not isinstance(args, Mapping):
            return {name: args}
        return {name: self.spelled_fields(kind.fields, args)}

    def spelled_fields(self, fields: Sequence[Field], values: Mapping[str, Any]) -> dict[str, Any]:
        by_id = {field.id: field for field in fields}
        spelled = {}
        for key, value in values.items():
            if key not in by_id:
                spelled[self.keyword(key)] = self._spelled_rider(key, value)
                continue
            spelled[self.spelled_field(fields, by_id[key])] = self.spelled_value(by_id[key], value)
        return spelled

    def _spelled_rider(self, key: str, value: Any) -> Any:
        if key == "else":
            return self.spelled_order(value)
        if key == "if" and self.lang != "en":
            reader = ConditionReader(self.menu.gauges or {}, self.vocabulary)
            with suppress(Refused):
                if reader.read(worded := self.condition(condition := reader.read(value))) == condition:
                    return worded
        return value

    def spelled_field(self, fields: Sequence[Field], field: Field) -> str:
        label = self.label(field.word).lower()
        clear = self.lang == "ru" and self.vocabulary.find_field(fields, label) == [field]
        return label if clear else field.id

    def spelled_value(self, field: Field, value: Any) -> Any:
        match field.type:
            case "flag":
                return self.say("word.yes" if value else "word.no") if self.lang == "ru" else value
            case "choice":
                return self.spelled_name(field.domain, str(value))
            case "counts":
                return {self.spelled_name(field.domain, item): count for item, count in value.items()}
            case "list":
                return [self.spelled_name(field.domain, str(item)) for item in value]
            case "group":
                return self.spelled_fields(field.fields, value)
            case "rows":
                return [self.spelled_fields(field.fields, row) for row in value]
            case "orders":
                return [self.spelled_order(order) for order in value]
        return value

    def spelled_name(self, domain: str, item: str) -> str:
        if self.lang == "en" or domain == "player" or any(char.isdigit() for char in item):
            return item
        label = self.label(f"{domain}.{item}")
        return label if self.vocabulary.find(domain, label) == [item] else item

    def keyword(self, key: str) -> str:
        spellings = self.say.catalogue.get(f"keyword.{key}")
        return spellings[0] if spellings else key


class LineWriter(Describer):
    """Puts an order as one line that the reader of plain words reads back as the same order."""

    def order(self, order: Order) -> str:
        return super().order(
            replace(order, args={name: order[name] for name in order.args if name in order.written})
        )

    def _name(self, field: Field, item: str) -> str:
        """The id, where two things have one name."""
        name = super()._name(field, item)
        return name if self.vocabulary.find(field.domain, name) == [item] and not {*name} & {*",;:"} else item

    def _quoted(self, words: str) -> str:
        pairs = ("«»", "“”", "‘’") if self.lang == "ru" else ("“”", "«»", "‘’")
        closers = {"«»": "«»", "“”": '“”"', "‘’": "’'"}
        pair = next((pair for pair in pairs if not set(words) & set(closers[pair])), "«»")
        return pair[0] + " ".join(words.split()) + pair[1]
