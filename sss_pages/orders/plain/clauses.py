"""Reads one order or policy: finds which it may be, and takes out its `field: value` parts."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...kernel.grammar import fold
from ...kernel.menu import Field
from ...kernel.text import LANGUAGES, text
from .amounts import is_affordable
from .deals import priced
from .lexicon import MISTYPED, Match, Meaning
from .phrase import Phrase
from .phrasebook import Pattern, Wording
from .search import CLOSED, EXPECTED, HOPED, NOT_OFFERED, SUBJECT, UNFINISHED, Reading, Setting
from .slots import GIVES, Slots, missing, with_defaults
from .tokens import Token, Unreadable, opened, spelled

_NESTED = ("group", "rows", "orders")
_REPEAT = Field("repeat", "flag")
_BREAK = Token("sign", ";", ";")
_COUNTED = re.compile(r"(.+) × ([0-9]{1,9})")
# A text up to this long is a name, and ends at a comma.
_LONGEST_NAME = 60
_SYNONYM = 1
_STEPS_A_CANDIDATE = 15


@dataclass(slots=True)
class Said:
    """One thing that a line says."""

    # order, policy, away, same, pass, or chat for words that order nothing.
    what: str
    id: str = ""
    args: dict[str, Any] = field(default_factory=dict)
    doubt: int = 0
    seen: frozenset[str] = frozenset()
    # The order's own words that were used, which the next clause may leave out.
    terms: frozenset[str] = frozenset()
    # It leans on the clause before it, or has no verb.
    is_bare: bool = False
    # By the catalogue's name for it.
    is_named: bool = False

    @property
    def is_whole(self) -> bool:
        return "unfinished" not in self.seen


class Clauses:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.lexicon = setting.book.lexicon
        self._slots: dict[tuple[str, int], Slots] = {}
        self._by_term: dict[str, list[tuple[Wording, Pattern]]] = {}
        for wording in setting.book.wordings:
            for pattern in wording.patterns:
                self._by_term.setdefault(min(pattern.terms, default=""), []).append((wording, pattern))
        self._names = {Meaning("order", kind.id) for kind in setting.menu.orders}
        self._policies = {Meaning("field", policy.word) for policy in setting.menu.policies}

    def name(self, tokens: list[Token]) -> Match | None:
        """The name of an order or a policy, at the start."""
        return self.lexicon.match(tokens, 0, self._names | self._policies)

    def terms_at(self, tokens: list[Token], at: int) -> set[str]:
        terms = set()
        matches = self.lexicon.matches(tokens, at)
        is_spelt = any(distance < MISTYPED for _, found in matches for distance, _ in found)
        for _, found in matches:
            for distance, (kind, item) in found:
                if kind in ("term", "field", "order", "@cue") and (
                    distance < MISTYPED or not is_spelt or len(matches) > 1
                ):
                    terms.add(item if kind in ("term", "field") else f"{kind.lstrip('@')}.{item}")
        return terms

    def opens_order(self, tokens: list[Token], at: int) -> bool:
        return any(term in self.setting.book.leading for term in self.terms_at(tokens, at))

    def read(self, tokens: list[Token], inherited: frozenset[str] = frozenset()) -> list[Said]:
        """The likeliest readings: several if the words are ambiguous. Raises `Unreadable` if none."""
        self.setting.effort.spend(len(tokens))
        flat = opened(tokens)
        terms = set().union(*(self.terms_at(flat, at) for at in range(len(flat))))
        found: list[Said] = []
        failure = (-2.0, Unreadable("no_order", word=_opening(tokens)))
        for wording, patterns, rest in self._candidates(tokens, terms, inherited):
            if wording is None:
                if any(
                    one.is_whole and one.doubt < CLOSED + NOT_OFFERED and EXPECTED not in one.seen
                    for one in found
                ):
                    break
                continue
            try:
                readings = self._fields(wording.kind.id, wording.kind.fields, rest, wording)
                found += [
                    one for reading in readings if (one := self._said(wording, patterns, reading, tokens))
                ]
            except Unreadable as fault:
                if fault.code == "forum_too_long":
                    raise
                reached = fault.reached + len(tokens) - len(rest) + any(one.is_name for one in patterns) / 2
                if reached > failure[0] and any(one.terms for one in patterns):
                    failure = (reached, fault)
        if not found:
            raise failure[1]
        least = min(one.doubt for one in found)
        best = [one for one in found if one.doubt == least]
        # «Продаю за 2 золота» may be a binding offer, or goods sent on trust.
        best += [
            one
            for one in found
            if EXPECTED in one.seen
            and one.is_whole
            and (one.is_named or not best[0].is_named)
            and one.doubt <= least + HOPED + 1
        ]
        return list({self.meaning(one): one for one in reversed(best)}.values())[::-1]

    def values(self, wording: Wording, tokens: list[Token]) -> dict[str, Any]:
        """The fields of an order or a policy that a heading has named."""
        return _only(self._fields(wording.kind.id, wording.kind.fields, tokens, wording))

    def meaning(self, said: Said) -> str:
        """The same for two ways of saying one thing."""
        kind = self.setting.menu.kind(said.id) if said.what == "order" else None
        return json.dumps(
            [said.what, said.id, with_defaults(kind.fields if kind else (), said.args)], sort_keys=True
        )

    def _candidates(
        self, tokens: list[Token], terms: set[str], inherited: frozenset[str]
    ) -> Iterator[tuple[Wording | None, list[Pattern], list[Token]]]:
        """First what a line in the book's form names, then None, then whatever its words may mean."""
        name = self.lexicon.match(tokens, 0, self._names)
        if (
            name
            and all(token.is_sign("-", ":") for token in tokens[name.end : name.end + 1])
            and not inherited
        ):
            named = self._by_label(spelled(tokens[: name.end]), [f"order.{one}" for one in name.ids("order")])
            for wording in self.setting.book.wordings:
                if not wording.is_policy and f"order.{wording.kind.id}" in named:
                    pattern, rest = (
                        Pattern(frozenset([f"order.{wording.kind.id}"]), is_name=True),
                        tokens[name.end + 1 :],
                    )
                    is_deal = self._slots_of(wording.kind.id, wording.kind.fields, wording).is_deal
                    yield (
                        wording,
                        [pattern],
                        rest[bool(self.lexicon.match(rest, 0, ("@restating",)) and not is_deal) :],
                    )
            yield None, [], []
        fitting: dict[int, tuple[Wording, list[Pattern]]] = {}
        for term in sorted({"", *terms, *inherited}):
            for wording, pattern in self._by_term.get(term, ()):
                if pattern.terms <= terms | inherited and (not inherited or pattern.terms & inherited):
                    fitting.setdefault(id(wording), (wording, []))[1].append(pattern)
        for wording, patterns in fitting.values():
            if any(pattern.terms for pattern in patterns) or self._names_someone(tokens):
                self.setting.effort.spend(_STEPS_A_CANDIDATE + 2 * len(tokens))
                yield wording, patterns, tokens

    def _by_label(self, typed: str, keys: list[str]) -> list[str]:
        """One thing's own name comes before another's other spelling."""
        label = self.setting.vocabulary.label
        return [key for key in keys if fold(typed) in (fold(label(key, lang)) for lang in LANGUAGES)] or keys

    def _names_someone(self, tokens: list[Token]) -> bool:
        return any(self.lexicon.match(tokens, at, ("player", "@mark")) for at in range(len(tokens)))

    def _said(
        self, wording: Wording, patterns: list[Pattern], reading: Reading, tokens: list[Token]
    ) -> Said | None:
        kind, (args, doubt, seen) = wording.kind, reading
        slots = self._slots_of(kind.id, kind.fields, wording)
        if slots.is_deal and not self.setting.is_lenient:
            try:
                args, is_enough = priced(kind, args)
            except Unreadable:
                if doubt < NOT_OFFERED and args.keys() >= {"buy", "give"}:
                    raise
                return None
            doubt += 0 if is_enough else NOT_OFFERED
        holding = [one for one in patterns if all(self._has(need, args, slots) for need in one.needs)]
        if all(one.is_weak for one in holding):
            is_remark = bool({SUBJECT, EXPECTED} & seen) or any(
                token.is_sign(":") or self.lexicon.match([token], 0, ("@modal",)) for token in tokens
            )
            if (
                not holding
                or is_remark
                or doubt >= NOT_OFFERED
                or not is_affordable(kind, args, self.setting)
            ):
                return None
        if wording.is_policy and not args:
            return None
        args = self._with_owner(args, slots)
        is_empty = slots.is_deal and not any(
            slot.side == GIVES and slot.field.id in args for slot in slots.all
        )
        if is_empty and slots.usual_side == GIVES and sum(token.is_sign(":") for token in tokens) < 1:
            return None
        if missing(kind.fields, args) and not (self.setting.book.is_form(kind) or wording.is_policy):
            doubt, seen = doubt + UNFINISHED, seen | {"unfinished"}
        doubt += CLOSED * bool(kind.closed) + _SYNONYM * (not any(one.is_name for one in holding))
        terms = frozenset().union(*(one.terms for one in holding))
        is_bare = all(one.needs for one in holding)
        return Said(
            "policy" if wording.is_policy else "order",
            kind.id,
            args,
            doubt,
            seen,
            terms,
            is_bare,
            any(one.is_name for one in holding),
        )

    def _has(self, need: str, args: dict[str, Any], slots: Slots) -> bool:
        name, _, how = need.partition(":")
        if name not in args or not how:
            return name in args
        if how == "offered":
            return any(slot.field.id == name and args[name] in slot.offered for slot in slots.all)
        around = self.setting.around
        return (around.owners.get(args[name]) == around.player) == (how == "own")

    def _with_owner(self, args: dict[str, Any], slots: Slots) -> dict[str, Any]:
        """Goods that are sent to a land go to its owner."""
        around = self.setting.around
        lacking = [one for one in missing(slots.fields, args) if one.domain == "player"]
        if not (lacking and slots.is_deal) or any(
            slot.field.domain == "unit" and slot.field.id in args for slot in slots.all
        ):
            return args
        places = [
            slot
            for slot in slots.of("choice")
            if slot.field.domain == around.place_domain and slot is not slots.origin
        ]
        owner = around.owners.get(args.get(places[0].field.id, "")) if places else None
        return {lacking[0].id: owner, **args} if owner and owner != around.player else args

    def _slots_of(self, order_id: str, fields: Sequence[Field], wording: Wording | None) -> Slots:
        key = (order_id, id(fields))
        if key not in self._slots:
            whole = [*fields, _REPEAT] if wording and not wording.is_policy else fields
            self._slots[key] = Slots(
                self.setting.book,
                order_id,
                whole,
                wording.terms if wording else set(),
                bool(wording and self.setting.book.is_form(wording.kind)),
            )
        return self._slots[key]

    def _fields(
        self, order_id: str, fields: Sequence[Field], tokens: list[Token], wording: Wording | None = None
    ) -> list[Reading]:
        """Takes out texts and nested values, whose end is plain to see, and leaves the rest to `Phrase`."""
        slots = self._slots_of(order_id, fields, wording)
        whole: dict[str, Any] = {}
        flat: list[Token] = []
        pending = list(tokens)
        is_plain = not any(token.kind in ("group", "quote") or token.is_sign(":", "-") for token in tokens)
        while pending and not is_plain:
            self.setting.effort.spend()
            is_value = bool(flat) and flat[-1].kind == "field"
            # In «с моря: 1 корабль» the word before the colon belongs to its preposition.
            is_bound = is_value or self.lexicon.match(flat[-1:], 0, ("@with", "@from", "@to", "@against"))
            named, end = ([], 0) if is_bound else self._label(slots, pending)
            own = named[0] if named else None if is_value else self._owner(fields, pending[0])
            written, pending = spelled(pending[: max(end - 1, 0)]), pending[end:]
            if own is None:
                flat += opened([pending.pop(0)])
                continue
            if own.type == "text":
                value = self._text(own, pending)
            elif own.type in _NESTED:
                value = self._nested(own, pending)
            elif own not in fields or (value := self._verbatim(own, pending)) is None:
                flat.append(Token("field", " ".join(item.id for item in named), written))
                continue
            if own.id in whole and own.type not in ("rows", "orders"):
                raise Unreadable("twice", field=text(own.word))
            whole[own.id] = whole[own.id] + value if own.id in whole else value
            flat.append(_BREAK)
        phrase = Phrase(self.setting, slots, flat + pending)
        try:
            readings = phrase.read()
        except Unreadable as fault:
            fault.reached = phrase.furthest[0]
            raise
        if not (apart := [one for one in readings if not one.args.keys() & whole.keys()]):
            raise Unreadable(
                "twice",
                field=text(
                    next(one.word for one in fields if one.id in whole and one.id in readings[0].args)
                ),
            )
        return [one._replace(args={**one.args, **whole}) for one in apart]

    def _label(self, slots: Slots, tokens: list[Token]) -> tuple[list[Field], int]:
        """The fields that `name:` at the start may be, and where the value begins."""
        name = self.lexicon.match(tokens, 0, slots.labels)
        if name is None or name.end == len(tokens) or not tokens[name.end].is_sign(":", "-"):
            return [], 0
        fields = [*slots.fields, *(slot.field for slot in slots.all if slot.group)]
        words = self._by_label(spelled(tokens[: name.end]), name.ids("field"))
        own = [one for one in fields if one.word in words]
        named = list(
            {
                one.id: one for one in reversed(own or [one for one in fields if one.id in name.ids("@cue")])
            }.values()
        )[::-1]
        named.sort(key=lambda one: one not in slots.fields)
        is_label = tokens[name.end].is_sign(":") or (named and named[0].type == "text")
        return (named, name.end + 1) if is_label and named else ([], 0)

    def _owner(self, fields: Sequence[Field], token: Token) -> Field | None:
        """The only field that could hold this quotation or bracketed order, which then needs no name."""
        wanted = {"group": "orders", "quote": "text"}.get(token.kind)
        fitting = [one for one in fields if one.type == wanted]
        if len(fitting) != 1 or (wanted == "orders" and not self.opens_order(token.inside, 0)):
            return None
        return fitting[0]

    def _verbatim(self, own: Field, pending: list[Token]) -> Any:
        """Names exactly as the product writes them, whatever signs they hold. None if it is anything else."""
        end = next((index for index, token in enumerate(pending) if token.is_sign(";")), len(pending))
        if own.type not in ("choice", "list", "counts") or not end:
            return None
        if pending[end - 1].kind == "group" and self.lexicon.match(
            pending[end - 1].inside, 0, [Meaning("@on", "repeat")]
        ):
            end -= 1
        typed, offered = spelled(pending[:end]), [choice.id for choice in own.choices]
        items = {}
        for index, part in enumerate([typed] if own.type == "choice" else typed.split(", ")):
            counted = _COUNTED.fullmatch(part)
            found = self.setting.vocabulary.find(own.domain, counted[1] if counted else part)
            found = [item for item in found if item in offered] or found
            if len(found) != 1 or bool(counted) != (own.type == "counts") or (counted and found[0] in items):
                return None
            items[found[0] if counted else str(index)] = int(counted[2]) if counted else found[0]
        del pending[:end]
        return items if own.type == "counts" else list(items.values()) if own.type == "list" else items["0"]

    def _text(self, own: Field, pending: list[Token]) -> str:
        if (
            pending
            and pending[0].kind == "quote"
            and all(token.is_sign(";", ",", ".") or token.kind == "group" for token in pending[1:2])
        ):
            return pending.pop(0).text
        end = next((at for at in range(len(pending)) if self._ends_text(own, pending, at)), len(pending))
        value = spelled(pending[:end])
        del pending[:end]
        return value

    def _ends_text(self, own: Field, tokens: list[Token], at: int) -> bool:
        is_stop, is_name = tokens[at].is_sign(",", "."), (own.most or 0) in range(1, _LONGEST_NAME + 1)
        if not (is_stop or (is_name and at)) or tokens[at].is_sign(";"):
            return tokens[at].is_sign(";")
        label = self.lexicon.match(tokens, at + is_stop, ("field", "@cue"))
        if label and any(token.is_sign(":") for token in tokens[label.end : label.end + 1]):
            return True
        return (
            is_stop
            and is_name
            and all(self.lexicon.knows(token) or token.written.islower() for token in tokens[at + 1 : at + 2])
        )

    def _nested(self, own: Field, pending: list[Token]) -> Any:
        """A bracketed group for each row or order. Without brackets, the rest of the line is the only one."""
        none = self.lexicon.match(pending, 0, ("@none",))
        if none and all(
            token.is_sign(";") or token.kind == "group" for token in pending[none.end : none.end + 1]
        ):
            del pending[: none.end]
            return {} if own.type == "group" else []
        groups: list[list[Token]] = []
        while pending and pending[0].kind == "group":
            if groups and self.lexicon.match(pending[0].inside, 0, [Meaning("@on", "repeat")]):
                break
            groups.append(pending.pop(0).inside)
            if len(pending) > 1 and pending[0].is_sign(",") and pending[1].kind == "group":
                pending.pop(0)
        if not groups:
            groups = [pending[:]]
            pending.clear()
        if own.type == "group" and len(groups) > 1:
            raise Unreadable("twice", field=text(own.word))
        values = [self._inner(own, group) for group in groups]
        return values[0] if own.type == "group" else values

    def _inner(self, own: Field, tokens: list[Token]) -> dict[str, Any]:
        if own.type != "orders":
            return _only(self._fields("", own.fields, tokens))
        said, *others = self.read(tokens)
        if others or said.what != "order":
            raise Unreadable("ambiguous")
        return {said.id: said.args}


def _only(readings: list[Reading]) -> dict[str, Any]:
    least = min(one.doubt for one in readings)
    first, *others = [one.args for one in readings if one.doubt == least]
    if any(one != first for one in others):
        raise Unreadable("ambiguous")
    return first


def _opening(tokens: list[Token]) -> str:
    """The words before the first sign or number."""
    end = next((index for index, token in enumerate(tokens) if token.kind != "word"), len(tokens))
    return spelled(tokens[: end or 1])[:60]
