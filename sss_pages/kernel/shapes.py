"""What each part of a position file may hold. The host reads, words and writes a position by its shape."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from .menu import Field


@dataclass(frozen=True, eq=False)
class Number:
    least: int = 0
    most: int = 1_000_000


@dataclass(frozen=True, eq=False)
class Flag:
    pass


@dataclass(frozen=True, eq=False)
class Words:
    """Someone's own text, such as a name."""

    most: int = 60
    multiline: bool = False


@dataclass(frozen=True, eq=False)
class Id:
    """One of some things, written by its id or by its name in either language."""

    # Id -> the domain that names it.
    choices: Mapping[str, str]

    def __or__(self, other: "Id") -> "Id":
        return Id({**self.choices, **other.choices})


@dataclass(frozen=True, eq=False)
class ListOf:
    item: "Shape"
    least: int = 0
    most: int = 500


@dataclass(frozen=True, eq=False)
class Table:
    """Any of the keys, each with a value of one shape."""

    key: Id | Words
    value: "Shape"


@dataclass(frozen=True, eq=False)
class Keys:
    """Fixed keys, each named by the catalogue entry `given.<key>`."""

    members: Mapping[str, "Shape"]
    required: Sequence[str] = ()
    # Key -> the domain that names it instead, such as that of goods.
    named: Mapping[str, str] = field(default_factory=dict)
    # It may be one line of words: the required members in order, then flags, ids and `key=value`.
    in_a_line: bool = False

    def domain(self, key: str) -> str:
        return self.named.get(key, "given")


@dataclass(frozen=True, eq=False)
class Either:
    """The first that fits."""

    options: Sequence["Shape"]


@dataclass(frozen=True, eq=False)
class Anything:
    """Plain data, in which unquoted numbers, true and false are taken as such."""


Shape = Number | Flag | Words | Id | ListOf | Table | Keys | Either | Anything


def ids(domain: str, items: Iterable[str]) -> Id:
    return Id(dict.fromkeys(items, domain))


def of_fields(fields: Sequence[Field]) -> Keys:
    """Standing orders, from a menu's policies."""
    members: dict[str, Shape] = {}
    for one in fields:
        choice = ids(one.domain, (choice.id for choice in one.choices))
        if one.type == "number":
            members[one.id] = Number(one.least, Number.most if one.most is None else one.most)
        elif one.type == "flag":
            members[one.id] = Flag()
        elif one.type in ("choice", "list") and one.choices:
            members[one.id] = choice if one.type == "choice" else ListOf(choice)
        elif one.type == "counts":
            members[one.id] = Table(choice, Number())
        elif one.type == "group":
            members[one.id] = of_fields(one.fields)
    return Keys(members, named=dict.fromkeys(members, "field"))
