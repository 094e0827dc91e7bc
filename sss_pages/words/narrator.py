"""Turns a `Text` into a sentence.

A catalogue entry is a template, or a list of variants of one:

    {gold}                       a number, a player's own words, a nested Text, or a list of them
    {bonus:signed}               +2, −1
    {target:land}                the name of that land; for a list of ids, all their names
    {target:land.gen}            one form of the name; Russian cases are gen, dat, acc, ins, pre
    {troops:unit}                for {id: count}, each through `unit.<id>.count`, which is given {n}
    {^target:land}               with a capital letter
    {n|ship|ships}               agrees with a number, a list's length or a total; three forms in Russian
    {heir:person?his|her}        agrees with gender: masculine, feminine, then neuter and plural if needed
    {by_sea?by sea|by land}      by whether the value is set
    [ and {gold} gold]           left out if a value inside is missing, empty or zero
    {if won !by_sea}             at the start: what the variant asserts. It is used only if `won` is set,
                                 and `by_sea` is given but not set

A noun's entry is its name, or a mapping of `name`, `count`, `gender`, `help`, `also` (other spellings that
orders may use) and any forms. A domain's entry `_` is a pattern for all its other nouns: each of its forms is
a template, given {id}. Double a bracket or brace to print it.

If a briefing's names hold `reader: {lady: …}`, that player reads `for_lady.<key>` wherever there is one.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..kernel.grammar import decline, plural_form
from ..kernel.text import Lang, Names, Text, merge_names
from ..kernel.views import Cell
from .catalogue import Catalogue

if TYPE_CHECKING:
    from ..kernel.ruleset import AnyRuleset


class Span(NamedTuple):
    """A piece of a sentence, never markup. `domain` and `id` are set when it names something."""

    text: str
    domain: str = ""
    id: str = ""


class _Slot(NamedTuple):
    capital: bool
    name: str
    domain: str
    form: str
    selector: str
    options: tuple[Span, ...]


class _Optional(NamedTuple):
    """What stands in brackets."""

    needs: tuple[str, ...]
    parts: list["_Part"]


_Part = Span | _Slot | _Optional
_NOTHING, _COMMA = Span(""), Span(", ")
_TOKEN = re.compile(r"\{\{|\}\}|\[\[|\]\]|\[|\]|\{(\^?)(\w+)(?::(\w+)(?:\.(\w+))?)?(?:([|?])([^{}]*))?\}")
_CLAIMS = re.compile(r"\{if ([!\w ]+)\} ?")
_SEQUENCES = (list, tuple)
_GENDERS = ("m", "f", "n", "pl")


@cache
def claims_of(template: str) -> tuple[str, ...]:
    """The facts that it asserts; "!" before one denies it."""
    match = _CLAIMS.match(template)
    return tuple(match[1].split()) if match else ()


def is_borne_out(template: str, args: Mapping[str, Any]) -> bool:
    """What is not known is neither asserted nor denied."""
    for claim in claims_of(template):
        if args.get(claim[1:], True) if claim[0] == "!" else not args.get(claim):
            return False
    return True


@cache
def needed_by(template: str) -> frozenset[str]:
    """The values without which it cannot be said."""
    slots = (part for part in parse_template(template) if isinstance(part, _Slot))
    return frozenset(slot.name for slot in slots if slot.domain or slot.selector != "?")


@cache
def parse_template(template: str) -> list[_Part]:
    if claims := _CLAIMS.match(template):
        template = template[claims.end() :]
    stack: list[list[_Part]] = [[]]
    position = 0
    for match in _TOKEN.finditer(template):
        if match.start() > position:
            stack[-1].append(Span(template[position : match.start()]))
        position = match.end()
        if match[0] == "[":
            stack.append([])
        elif match[0] == "]":
            inner = stack.pop()
            stack[-1].append(_Optional(tuple(slot.name for slot in inner if isinstance(slot, _Slot)), inner))
        elif match[2]:
            capital, name, domain, form, selector, listed = match.groups("")
            options = tuple(map(Span, listed.split("|"))) if selector else ()
            stack[-1].append(_Slot(bool(capital), name, domain, form, selector, options))
        else:
            stack[-1].append(Span(match[0][0]))
    if position < len(template):
        stack[-1].append(Span(template[position:]))
    return stack[0]


class Narrator:
    """Speaks one language, with a ruleset's words and a campaign's names.

    What it has no words for is shown as its id and noted in `missing`, which tests require to be empty:
    a gap in a catalogue must not stop a live round.
    """

    def __init__(self, lang: Lang, folders: Sequence[Path] = (), names: Names | None = None) -> None:
        self.lang = lang
        self.names = names or {}
        self.catalogue = Catalogue(lang, folders, next(iter(self.names.get("reader", ())), ""))
        self.missing: set[str] = set()

    def __call__(self, key: str, /, **args: Any) -> str:
        return self.say({"key": key, "args": args})

    def has(self, key: str) -> bool:
        return self.catalogue.get(key) is not None or self._house_words(key) is not None

    def say(self, content: Cell, variant: int | None = None) -> str:
        return "".join([span.text for span in self.spans(content, variant)])

    def spans(self, content: Cell, variant: int | None = None) -> list[Span]:
        """The sentence in pieces. Unless `variant` picks among the entry's variants, the values do."""
        if not isinstance(content, dict):
            return [Span(str(content))]
        key = content["key"]
        if (own := self._house_words(key)) is not None:
            return self.spans(own)
        entry = self.catalogue.get(key)
        if entry is None:
            domain, _, item = key.partition(".")  # A noun's key stands for its name.
            return [Span(self.noun(domain, item), domain, item)]
        if isinstance(entry, list):
            if variant is None:
                variant = zlib.crc32(repr(sorted(content["args"].items())).encode())
            true = [template for template in entry if is_borne_out(template, content["args"])]
            if not true:
                self.missing.add(f"{key} {{if}}")
                return []
            entry = true[variant % len(true)]
        return self.filled(entry, content)

    def filled(self, template: str, content: Text) -> list[Span]:
        return self._fill(parse_template(template), content["args"], content["key"])

    def noun(self, domain: str, item: str, form: str = "") -> str:
        name = self.names.get(domain, {}).get(item)
        if name and (own := name.get("says", {}).get(form, {}).get(self.lang)):
            return self.say(own)
        if name is not None and name[self.lang]:
            if not form or self.lang == "en":
                return name[self.lang]
            if form in name.get("forms", ()):
                return name["forms"][form]
            return decline(name["ru"], form, name.get("gender", "m")) if name.get("personal") else name["ru"]
        if (found := self.catalogue.noun(domain, item, form)) is not None:
            return found
        self.missing.add(f"{domain}.{item}")
        return item

    def _house_words(self, key: str) -> Cell | None:
        """What house rules put in place of the catalogue's entry for a noun, or for a part of one."""
        domain, _, rest = key.partition(".")
        if domain not in self.names:
            return None
        item, _, part = rest.partition(".")
        name = self.names[domain].get(item)
        if name is None or "says" not in name:
            return None
        return name["says"].get(part, {}).get(self.lang) if part else name[self.lang] or None

    def _fill(self, parts: list[_Part], args: Mapping[str, Any], key: str) -> list[Span]:
        spans: list[Span] = []
        for part in parts:
            if isinstance(part, Span):
                spans.append(part)
            elif isinstance(part, _Optional):
                if all(map(args.get, part.needs)):
                    spans += self._fill(part.parts, args, key)
            elif part.selector == "?" and not part.domain:
                spans.append(_option(part.options, 0 if args.get(part.name) else 1, _NOTHING))
            elif (value := args.get(part.name)) is None:
                self.missing.add(f"{key} {{{part.name}}}")
            else:
                filled = self._slot(part, value)
                if part.capital and filled:
                    filled[0] = with_capital(filled[0])
                spans += filled
        return spans

    def _slot(self, slot: _Slot, value: Any) -> list[Span]:
        _, _, domain, form, selector, options = slot
        if selector == "|":
            return [_option(options, plural_form(_amount(value), self.lang), options[-1])]
        if selector == "?":
            return [_option(options, self._gender(domain, value), options[0])]
        if domain == "signed":
            return [Span(f"{value:+}".replace("-", "−"))]
        if isinstance(value, _SEQUENCES):
            return self._joined([self._slot(slot, item) for item in value])
        if not domain:
            return self.spans(value)
        if isinstance(value, dict):
            return self._joined([self._counted(slot, item, count) for item, count in value.items() if count])
        item = str(value)
        if domain not in self.names and (pattern := self.catalogue.pattern(domain, item, form)):
            return self.spans({"key": pattern, "args": {"id": value}})
        return [Span(self.noun(domain, item, form), domain, item)]

    def _counted(self, slot: _Slot, item: str, count: int) -> list[Span]:
        key = f"{slot.domain}.{item}.count"
        name = self.names.get(slot.domain, {}).get(item)
        if name and (cases := name.get("counted", {}).get(self.lang)):
            return [Span(f"{count} {counted_form(cases, slot.form, count)}")]
        is_renamed = self._house_words(f"{slot.domain}.{item}") is not None
        for candidate in () if is_renamed else (f"{key}_{slot.form}", key):
            if self.has(candidate):
                return self.spans({"key": candidate, "args": {"n": count}})
        return [Span(self.noun(slot.domain, item), slot.domain, item), Span(f" × {count}")]

    def _gender(self, domain: str, item: Any) -> int:
        if isinstance(item, _SEQUENCES):
            return self._gender(domain, item[0]) if len(item) == 1 else _GENDERS.index("pl")
        name = self.names.get(domain, {}).get(item)
        gender = name.get("gender") if name else self.catalogue.string(f"{domain}.{item}.gender")
        return _GENDERS.index(gender or self.catalogue.string(f"{domain}._.gender") or "m")

    def _joined(self, items: list[list[Span]]) -> list[Span]:
        if not items:
            return [Span(self("word.none"))]
        spans = items[0]
        for index, item in enumerate(items[1:], 2):
            spans.append(self._and if index == len(items) else _COMMA)
            spans += item
        return spans

    @cached_property
    def _and(self) -> Span:
        return Span(f" {self('word.and')} ")


def narrator_for(ruleset: "AnyRuleset", lang: Lang, *names: Names) -> Narrator:
    """With the words of the ruleset and of its house rules."""
    from ..kernel.house_names import with_house_names  # A quick command has no ruleset.

    return Narrator(lang, ruleset.word_folders, with_house_names(ruleset, merge_names(*names)))


def counted_form(cases: Mapping[str, Sequence[str]], case: str, count: int) -> str:
    """An organiser's noun after a number. A Russian case that was not given is guessed where that is safe."""
    forms = cases.get(case) or cases[""]
    if len(forms) == 2:
        return forms[plural_form(count, "en")]
    index = plural_form(count, "ru")
    if case in cases:
        return forms[index]
    if index:
        return forms[2 if case == "gen" else index]
    return forms[0] if " " in forms[0] else decline(forms[0], case, "m")


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def with_capital(span: Span) -> Span:
    words = capitalised(span.text)
    return span if words == span.text else Span(words, span.domain, span.id)


def event_text(kind: str, data: dict[str, Any]) -> Text:
    return {"key": f"event.{kind}", "args": data}


def _option(options: tuple[Span, ...], index: int, otherwise: Span) -> Span:
    return options[index] if index < len(options) else otherwise


def _amount(value: Any) -> int:
    if isinstance(value, dict):
        return int(sum(value.values()))
    return len(value) if isinstance(value, _SEQUENCES) else int(value)
