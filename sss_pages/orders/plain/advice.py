"""The nearest lines that work, to offer in place of one that does not."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from typing import Any

from ...kernel.menu import Field, OrderKind
from ...kernel.problems import has_errors
from ...kernel.text import Lang
from ..checking import open_choice
from ..describing import LineWriter
from ..validator import check_orders
from .amounts import is_affordable, settle
from .clauses import Said
from .search import Setting
from .sentences import Sentences
from .slots import missing, with_defaults
from .tokens import Token, Unreadable

MOST_FIXES = 3
_STEPS_A_CHECK = 60
_MOST_TRIED = 8


class Adviser:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._lenient = Sentences(replace(setting, is_lenient=True))

    def is_valid(self, said: Said) -> bool:
        return self._worded([said], "en") is not None

    def lines(self, options: Sequence[Sequence[Said]], lang: Lang) -> list[str]:
        """Each reading as a line, mended if it has to be."""
        mended = (one for option in options for one in islice(self._mended(option), _MOST_TRIED))
        worded = (self._worded(one, lang) for one in islice(mended, _MOST_TRIED))
        return list(dict.fromkeys(islice(filter(None, worded), MOST_FIXES)))

    def nearest(self, tokens: list[Token], lang: Lang) -> list[str]:
        """For a line with no reading: what it says less a few words, or an order that it names."""
        self._setting.effort.spend(len(tokens))
        try:
            if lines := self.lines(self._lenient.read(tokens), lang):
                return lines
        except Unreadable as fault:
            if fault.code == "forum_too_long":
                raise
        clauses, menu = self._lenient.clauses, self._setting.menu
        terms = set().union(*(clauses.terms_at(tokens, at) for at in range(len(tokens))))
        # A word that many orders share points to none of them.
        wordings = self._setting.book.wordings
        telling = {
            term
            for term in terms - set(self._setting.book.listed("vague"))
            if sum(term in one.terms for one in wordings) <= 4
        }
        named = [
            wording.kind.id
            for wording in wordings
            if not wording.is_policy
            and any(one.terms & telling and not one.needs for one in wording.patterns)
        ]
        open_kinds = [kind.id for kind in menu.orders if kind.id in named and not kind.closed]
        return [
            line for kind in open_kinds[:MOST_FIXES] for line in self.lines([[Said("order", kind)]], lang)[:1]
        ]

    def _worded(self, option: Sequence[Said], lang: Lang) -> str | None:
        setting = self._setting
        setting.effort.spend(_STEPS_A_CHECK)
        data = {
            "orders": [{said.id: said.args} for said in option if said.what == "order"],
            "policies": [said.args for said in option if said.what == "policy"],
        }
        checked = check_orders(data, setting.menu, setting.vocabulary, setting.around.player)
        if has_errors(checked.problems) or any(said.what in ("same", "away") for said in option):
            return None
        words = LineWriter(setting.menu, setting.vocabulary, lang)
        parts = [words.order(order) for order in checked.read.orders]
        parts += [words.policy(*policy) for policy in checked.read.policies.items()]
        return "\n".join(parts) or None

    def _mended(self, option: Sequence[Said]) -> Iterator[list[Said]]:
        """The first order that can be mended in several ways gives the variants."""
        ways: list[list[Said]] = []
        for said in option:
            kind = self._setting.menu.kind(said.id) if said.what == "order" else None
            found = islice(self._completed(kind, deepcopy(said.args)), _MOST_TRIED) if kind else [said.args]
            ways.append([replace(said, args=args) for args in found])
        widest = next((index for index, one in enumerate(ways) if len(one) > 1), 0)
        for variant in ways[widest] if ways and all(ways) else ():
            yield [variant if index == widest else one[0] for index, one in enumerate(ways)]

    def _completed(self, kind: OrderKind, args: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if any(settle([(kind, args)], self._setting)):
            args = {name: value for name, value in args.items() if "@" not in str(value)}
        for field in kind.fields:
            if (
                field.id in args
                and (value := self._allowed(field, args[field.id], with_defaults(kind.fields, args)))
                is not None
            ):
                args[field.id] = value
            elif field.id in args:
                del args[field.id]
        yield from self._filled(kind, args)

    def _allowed(self, field: Field, value: Any, scope: dict[str, Any]) -> Any:
        """What the menu allows of a value; None if nothing."""
        most = field.most if field.most is not None else 10**6
        if field.type == "number":
            return min(max(value, field.least), most) if isinstance(value, int) else None
        if field.type == "choice":
            return value if open_choice(field, value, scope) else None
        if field.type == "counts":
            kept = {
                item: min(n, most) if isinstance(n, int) else 1
                for item, n in value.items()
                if open_choice(field, item, scope)
            }
            return kept or None
        return (
            [item for item in value if open_choice(field, item, scope)] or None
            if field.type == "list"
            else value
        )

    def _filled(self, kind: OrderKind, args: dict[str, Any]) -> Iterator[dict[str, Any]]:
        field = next(iter(missing(kind.fields, args)), None)
        if field is None:
            yield args
            return
        scope = with_defaults(kind.fields, args)
        items = [
            item for item in dict.fromkeys(one.id for one in field.choices) if open_choice(field, item, scope)
        ]
        values: dict[str, list[Any]] = {
            "number": [max(field.least, 1)],
            "choice": items,
            "list": [[item] for item in items],
            "counts": [{item: max(field.least, 1)} for item in items],
        }
        tried = values.get(field.type, [])[: 2 * _MOST_TRIED]
        within = [one for one in tried if is_affordable(kind, args | {field.id: one}, self._setting)]
        for value in within or tried[:1]:
            yield from islice(self._filled(kind, args | {field.id: value}), 1)
