"""Reads "5 gold, 2 infantry" or «5 золотых и два пехотинца», by the names and forms in a game's catalogue."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ..kernel.endings import is_form_of
from ..kernel.grammar import CASES, fold
from ..kernel.problems import excerpt, refusal
from ..kernel.source import clean
from ..kernel.spelling import nearest
from ..kernel.text import Text, text
from .vocabulary import Narrators

# Domain and id.
Thing = tuple[str, str]
MAX_TYPED = 1_000
MAX_AMOUNT = 1_000_000
_NUMERALS = {
    word: number
    for number, words in enumerate(
        (
            "a an one один одна одно одного одну",
            "two два две двое двух пару",
            "three три трое трех",
            "four четыре четверо четырех",
            "five пять пятеро",
            "six шесть",
            "seven семь",
            "eight восемь",
            "nine девять",
            "ten десять",
        ),
        1,
    )
    for word in words.split()
}
_SEPARATOR = re.compile(r"[,;\n+&]|\s(?:and|и)\s", re.IGNORECASE)
_NUMBER_FIRST = re.compile(r"(?P<count>[0-9]+)(?: ?[x×х*] | ?)(?P<name>\D.*)")
_NAME_FIRST = re.compile(r"(?P<name>.*?\D)(?: [x×х*] ?| ?[:=×—–] ?| - | )(?P<count>[0-9]+)")
_NOT_WHOLE = re.compile(r"[0-9][.,][0-9]|(?:^|[\s,;:=])[-−–][0-9]")
_DECORATION = " .!«»“”„\"'‘’{}[]"


def read_amounts(
    typed: str, things: Sequence[Thing], narrators: Narrators, listed: Sequence[Thing] | None = None
) -> dict[Thing, int]:
    """Raises `Refused`. A refusal names only the `listed` things: by default, all."""
    typed = clean(typed) if len(typed) <= MAX_TYPED else typed
    if len(typed) > MAX_TYPED or _NOT_WHOLE.search(typed):
        raise refusal("bad_amounts", typed=excerpt(typed), most=MAX_AMOUNT)
    # A space may part the thousands.
    parts = _SEPARATOR.split(re.sub(r"(?<=[0-9])[^\S\n](?=[0-9]{3}\b)", "", typed))
    index, amounts = _index(things, narrators), dict[Thing, int]()
    for part in (item for piece in parts for item in _items(piece, index)):
        count, name = (1, part) if fold(part) in index else _count_and_name(part)
        thing = _found(name, index, things if listed is None else listed, narrators)
        amounts[thing] = amounts.get(thing, 0) + count
    if not amounts or not all(0 < count <= MAX_AMOUNT for count in amounts.values()):
        raise refusal("bad_amounts", typed=excerpt(typed), most=MAX_AMOUNT)
    return amounts


def read_name(typed: str, domain: str, items: Sequence[str], narrators: Narrators) -> str:
    """The one of `items` that is called so, in any case or language. Raises `Refused`."""
    things = [(domain, item) for item in items]
    return _found(typed[:MAX_TYPED], _index(things, narrators), things, narrators)[1]


def worded(amounts: Mapping[Thing, int]) -> list[Text]:
    return [text(f"amount.{domain}", items={item: count}) for (domain, item), count in amounts.items()]


def _items(typed: str, index: Mapping[str, Sequence[Thing]]) -> list[str]:
    """Without its bullet, and cut where a comma was left out: "5 gold 2 infantry"."""
    part = " ".join(typed.split()).lstrip("-–—•* ").strip(_DECORATION)
    if not part[:1].isdecimal() or fold(_count_and_name(part)[1]) in index:
        return [part] if part else []
    return re.split(r"(?<=[^\W\d]{2}) (?=[0-9]+ [^\W\d])", part)


def _count_and_name(part: str) -> tuple[int, str]:
    if found := _NUMBER_FIRST.fullmatch(part) or _NAME_FIRST.fullmatch(part):
        return int(found["count"][:12]), found["name"].rstrip(":=—–- ")
    first, _, rest = part.partition(" ")
    return (_NUMERALS[fold(first)], rest) if rest and fold(first) in _NUMERALS else (1, part)


def _found(
    name: str, index: Mapping[str, Sequence[Thing]], listed: Sequence[Thing], narrators: Narrators
) -> Thing:
    name = name.strip(_DECORATION + "№#")
    folded = fold(name)
    found = index.get(folded) or list(
        dict.fromkeys(
            thing for spelling in index if is_form_of(folded, spelling) for thing in index[spelling]
        )
    )
    found = [thing for thing in found if thing[1] == name] or found
    if len(found) == 1:
        return found[0]
    options = [thing for thing in found if thing in listed] or listed
    raise refusal(
        "ambiguous_thing" if found else "unknown_thing",
        typed=excerpt(name),
        hint=nearest(name, [spelling for thing in listed for spelling in _spellings(thing, narrators)]),
        known=[
            text("word.either", en=narrators["en"].noun(*one), ru=narrators["ru"].noun(*one))
            for one in options
        ],
    )


def _index(things: Sequence[Thing], narrators: Narrators) -> dict[str, list[Thing]]:
    index: dict[str, list[Thing]] = {}
    for thing in things:
        for spelling in {fold(spelling.strip(_DECORATION)) for spelling in _spellings(thing, narrators)}:
            index.setdefault(spelling, []).append(thing)
    return index


def _spellings(thing: Thing, narrators: Narrators) -> Iterator[str]:
    domain, item = thing
    yield item
    for say in narrators.values():
        yield from (say.noun(domain, item, case) for case in ("", *CASES))
        also = say.catalogue.get(f"{domain}.{item}.also") or []
        yield from also.split(",") if isinstance(also, str) else also
        yield from say.names.get(domain, {}).get(item, {"en": "", "ru": ""}).get("also", ())
        for form in ("count", "count_gen", "count_acc"):
            for count in (1, 2, 5) if say.has(key := f"{domain}.{item}.{form}") else ():
                yield say(key, n=count).replace(str(count), "", 1).strip()
