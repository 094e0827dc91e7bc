"""Chooses how a thing is said: only in words that are true of it, and not as it was said lately."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..kernel.text import Text
from ..words.narrator import Narrator, Span, claims_of, is_borne_out, needed_by

# A wording that fits closely is preferred to a plain one, once it has rested for this many rounds.
_REST = 4


class Worded(NamedTuple):
    content: Text
    # Empty where the catalogue has nothing true to say.
    template: str
    spans: list[Span]

    @property
    def text(self) -> str:
        return "".join([span.text for span in self.spans])


class _Variant(NamedTuple):
    template: str
    needs: frozenset[str]
    claims: tuple[str, ...]


class Wording:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.round = 0
        # Template -> (round, count of all choices) when it was last chosen.
        self._used: dict[str, tuple[int, int]] = {}
        self._choices = 0
        self._variants: dict[tuple[str, ...], list[_Variant]] = {}

    def true_of(self, keys: Sequence[str], args: Mapping[str, Any]) -> list[str]:
        """The variants of all those entries that the values bear out, and suffice for."""
        given = {name for name, value in args.items() if value not in (None, "")}
        return [
            template
            for template, needs, claims in self._variants_of(tuple(keys))
            if needs <= given and (not claims or is_borne_out(template, args))
        ]

    def _variants_of(self, keys: tuple[str, ...]) -> list[_Variant]:
        if keys not in self._variants:
            self._variants[keys] = [
                _Variant(template, needed_by(template), claims_of(template))
                for entry in filter(None, map(self.narrator.catalogue.get, keys))
                for template in ([entry] if isinstance(entry, str) else entry)
            ]
        return self._variants[keys]

    def is_fresh(self, template: str) -> bool:
        """Not used in this round or the one before."""
        return template not in self._used or self._used[template][0] < self.round - 1

    def has_fresh(self, keys: Sequence[str], args: Mapping[str, Any]) -> bool:
        return any(map(self.is_fresh, self.true_of(keys, args)))

    def choose(self, keys: Sequence[str], args: dict[str, Any]) -> Worded:
        """The choice is remembered."""

        def wear(template: str) -> tuple[bool, int, int]:
            round, order = self._used.get(template, (self.round - _REST, 0))
            is_rested = round <= self.round - _REST
            return not is_rested, -len(claims_of(template)) * is_rested, order

        template = min(self.true_of(keys, args), key=wear, default="")
        self._choices += 1
        self._used[template] = self.round, self._choices
        return self.fill(template, keys, args)

    def any(self, keys: Sequence[str], args: dict[str, Any], salt: object = "") -> Worded:
        """For what stands outside the run of the prose. It leaves no mark on later choices."""
        templates = self.true_of(keys, args) or [""]
        if len(templates) == 1:
            return self.fill(templates[0], keys, args)
        closest = max(len(claims_of(template)) for template in templates)
        templates = [template for template in templates if len(claims_of(template)) == closest]
        return self.fill(templates[zlib.crc32(repr(salt).encode()) % len(templates)], keys, args)

    def fill(self, template: str, keys: Sequence[str], args: dict[str, Any]) -> Worded:
        content: Text = {"key": keys[-1], "args": args}
        # With no template the narrator notes what is missing, and says what it can.
        spans = self.narrator.filled(template, content) if template else self.narrator.spans(content)
        while spans and not spans[-1].domain and not spans[-1].text[-1:].strip():
            words = spans.pop().text.rstrip()
            spans += [Span(words)] if words else []
        return Worded(content, template, spans)
