"""What may be added to any order: a condition, an alternative, the rounds that it is for. And absences."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ...kernel.conditions import Condition
from ...kernel.orders import spelled_rounds
from ...kernel.problems import Refused
from ..conditions import ConditionReader
from .clauses import Said
from .lexicon import Match, Meaning
from .search import Setting
from .tokens import Token, Unreadable, spelled

_LONGEST_CONDITION = 40
_SIGNS = (",", ".", ":", "-", ";", ">")
_TIMES = Meaning("@when", "times")
Options = list[tuple[Said, ...]]


class Riders:
    def __init__(self, setting: Setting, plain: Callable[[list[Token]], Options]) -> None:
        """`plain` reads orders that have no riders."""
        self._setting, self._plain = setting, plain
        self._lexicon = setting.book.lexicon
        self._conditions = ConditionReader(setting.menu.gauges or {}, setting.vocabulary)

    def are_in(self, tokens: list[Token]) -> bool:
        return any(self._find(_unbracketed(tokens), "@if", "@unless", "@when"))

    def read(self, tokens: list[Token]) -> Options:
        if self._setting.menu.gauges is None:
            raise Unreadable("needs_upgrade")
        if tokens[-1].kind == "group" and self.are_in(tokens[-1].inside):
            tokens = [*tokens[:-1], Token("sign", ",", ","), *tokens[-1].inside]
        repeats = tokens[-1].kind == "group" and self._lexicon.match(
            tokens[-1].inside, 0, [Meaning("@on", "repeat")]
        )
        tokens, rounds, is_last = self._without_rounds(tokens[:-1] if repeats else tokens)
        rounds |= {"repeat": True} if repeats else {}
        failure = None
        for at, word in list(self._find(tokens, "@if", "@unless"))[:3]:
            try:
                return self._with(self._conditional(tokens, at, word), rounds, is_last)
            except Unreadable as fault:
                failure = failure or fault
        if not rounds:
            raise failure or Unreadable("condition")
        try:
            return self._with(self._plain(tokens), rounds, is_last)
        except Unreadable as fault:
            raise failure or fault from None

    def absence(self, tokens: list[Token]) -> Said | None:
        """«Меня не будет три хода, пусть играет бот»."""
        said: dict[str, Any] = {}
        at, now = 0, self._setting.menu.round
        while at < len(tokens):
            match = self._lexicon.match(
                tokens, at, ("@away", "@back", "@bot", "@when", "@filler", "@copula", "@modal")
            )
            if match is None and not tokens[at].is_sign(*_SIGNS):
                return None
            meanings = list(match.meanings) if match else []
            # Nobody leaves «на 3 хода» for the third round alone.
            for kind, how in [_TIMES] if _TIMES in meanings else meanings:
                if kind == "@when" and match:
                    numbers = self._numbers(tokens[at : match.end])
                    is_single = len(numbers) == 1 and how in ("times", "until")
                    if "when" in said or not (is_single or how == "next"):
                        return None
                    said["when"] = (
                        {"until": numbers[0]} if how == "until" else {"until": now + (numbers or [1])[0]}
                    )
                said[kind] = True
            at = match.end if match else at + 1
        if "@back" in said and not said.keys() & {"@away", "@bot", "when"}:
            return Said("away")
        if "@away" in said and "when" not in said:
            raise Unreadable("how_long")
        return (
            Said("away", args=said["when"] | ({"bot": True} if "@bot" in said else {}))
            if "@away" in said
            else None
        )

    def _find(self, tokens: list[Token], *kinds: str) -> Iterator[tuple[int, Match]]:
        at = 0
        while at < len(tokens):
            match = self._lexicon.match(tokens, at, (*kinds, "@else", "@filler", "@on"))
            opener = self._lexicon.match(tokens, at, ("@if",)) if match and match.has("@else") else None
            if (
                match
                and opener
                and not all(one.kind == "sign" or one.text == "то" for one in tokens[match.end :][:1])
            ):
                match = opener  # «Если нет золота» is a condition, and «если нет — налоги» an alternative.
            if match and match.has(*kinds):
                yield at, match
            at = match.end if match else at + 1

    def _numbers(self, tokens: list[Token]) -> list[int]:
        numbers: list[int] = []
        for at, token in enumerate(tokens):
            word = self._lexicon.match(tokens, at, ("@numeral", "@ordinal"))
            typed = token.text if token.kind == "number" else word.meanings[0].id if word else ""
            parts = typed.replace("–", "-").replace("—", "-").split("-") if typed else []
            if not all(part.isdecimal() and len(part) < 5 for part in parts):
                raise Unreadable("word", word=token.written[:60])
            numbers += map(int, parts)
        return numbers

    def _without_rounds(self, tokens: list[Token]) -> tuple[list[Token], dict[str, Any], bool]:
        """The rest, the rounds as YAML has them, and whether they stood after the order."""
        found = list(self._find(tokens, "@when"))
        if not found:
            return tokens, {}, False
        at, match = found[0]
        how, now = match.ids("@when"), self._setting.menu.round
        numbers = self._numbers(tokens[at : match.end])
        # «На 3 ход» is the third round, and «на 3 хода» three of them.
        if set(how) == {"at", "times"}:
            is_third = (
                tokens[match.end - 1].text in ("ход", "раунд", "день") or tokens[match.end - 2].is_ordinal
            )
            how = ["at" if is_third and numbers[0] > 1 else "times"]
        if len(found) > 1 or len(how) > 1 or (len(numbers) > 1 and how[0] not in ("at", "between")):
            raise Unreadable("rounds")
        if how == ["times"] and tokens[match.end - 1].text in ("ходу", "раунде"):
            how = ["at"]
        first, last = {
            "next": (now + 1, now + 1),
            "times": (now, now + sum(numbers) - 1),
            "after": (now + sum(numbers), now + sum(numbers)),
            "until": (now, sum(numbers)),
        }.get(how[0]) or (numbers[0], numbers[-1])
        rest = _trimmed([*tokens[:at], *tokens[match.end :]])
        is_last = any(
            token.kind == "word" and not self._lexicon.match([token], 0, ("@filler",))
            for token in tokens[:at]
        )
        return rest, {"round": spelled_rounds(first, last)}, is_last

    def _conditional(self, tokens: list[Token], at: int, word: Match) -> Options:
        other = next((found for found in self._find(tokens, "@else") if found[0] > at), None)
        end = other[0] if other else len(tokens)
        before, after = _trimmed(tokens[:at]), _trimmed(tokens[word.end : end])
        riders: dict[str, Any] = {}
        if other:
            riders |= self.alternative(tokens[other[1].end :])
        options: Options = self._plain(before) if before else [()]
        if any(said.what != "chat" for said in options[0]):
            riders["if"] = self._condition(after, word.has("@unless"))
            return self._with(options, riders, is_last=True)
        # Nothing need stand between the condition and the order, so each place is tried, signs first.
        cuts = range(min(len(after) - 1, _LONGEST_CONDITION), 0, -1)
        failure = None
        for cut in sorted(cuts, key=lambda cut: not after[cut].is_sign(*_SIGNS)):
            try:
                riders["if"] = self._condition(after[:cut], word.has("@unless"))
                failure = None
                return self._with(self._plain(_trimmed(after[cut:])), riders, is_last=bool(other))
            except Unreadable as fault:
                if fault.code == "forum_too_long":
                    raise
                if "if" in riders and after[cut].is_sign(*_SIGNS):
                    raise
                failure = failure or fault
        raise failure or Unreadable("condition")

    def alternative(self, tokens: list[Token]) -> dict[str, Any]:
        (said, *more), *others = self._plain(_trimmed(tokens))
        if more or others or said.what not in ("order", "pass") or not said.is_whole:
            raise Unreadable("one_alternative")
        return {"else": {said.id: said.args}} if said.what == "order" else {}

    def _condition(self, tokens: list[Token], is_denied: bool) -> str:
        self._setting.effort.spend(10 + len(tokens))
        if any(self._find(tokens, "@foreseen")):
            raise Unreadable("condition")
        for typed in dict.fromkeys((spelled(tokens), self._in_plain_names(tokens))):
            try:
                condition = self._conditions.read(typed)
            except Refused:
                continue
            clauses = [clause for group in condition.groups for clause in group]
            if not is_denied:
                return str(condition)
            if len(clauses) == 1:
                return str(Condition(((clauses[0].negated(),),)))
        raise Unreadable("condition")

    def _in_plain_names(self, tokens: list[Token]) -> str:
        """With digits for numerals, and the catalogue's names for slang."""
        words, at = [], 0
        while at < len(tokens):
            match = self._lexicon.match(tokens, at, ("@numeral", "@condition", "good", "unit"))
            if match and len(match.meanings) == 1 and not match.mistyped:
                ((kind, item),) = match.meanings
                words.append(
                    item if kind[0] == "@" else self._setting.vocabulary.label(f"{kind}.{item}", "en")
                )
                at = match.end
            else:
                words.append(tokens[at].written + " " * bool(tokens[at].gap or tokens[at].kind != "sign"))
                at += 1
        return "".join(
            word if not word[-1].isalnum() and word[-1] != ")" else f"{word} " for word in words
        ).strip()

    def _with(self, options: Options, riders: dict[str, Any], is_last: bool) -> Options:
        """Words before a list of orders are for all of them. After it, they may be for the last alone."""
        options = [tuple(said for said in one if said.what != "chat") for one in options]
        if not riders:
            return options
        if any(
            not one or (is_last and len(one) > 1) or any(said.what != "order" for said in one)
            for one in options
        ):
            raise Unreadable("one_order")
        return [tuple(replace(said, args=said.args | riders) for said in one) for one in options]


def _trimmed(tokens: list[Token]) -> list[Token]:
    kept = [at for at, token in enumerate(tokens) if not token.is_sign(*_SIGNS)]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def _unbracketed(tokens: list[Token]) -> list[Token]:
    return [*tokens[:-1], *tokens[-1].inside] if tokens and tokens[-1].kind == "group" else tokens
