"""An order's fields as places that a value in a sentence may fall into."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...kernel.menu import Field
from .lexicon import Meaning
from .phrasebook import Phrasebook

# An amount that waits for the other orders, in place of a number; and, as an item, every kind.
ALL, REST, MOST, EVERY = "@all", "@rest", "@most", "*"
# An amount that only the price can tell.
PRICED = "@priced"
OPEN_AMOUNTS = (ALL, MOST, REST)
GIVES, GETS = "gives", "gets"

_GRAMMAR = """
    filler whose pieces article to against with from at for without yes no none amount denial asking past
    others numeral ordinal light adjective noting money paying getting nominative other modal copula opening
    for_me joint mark
"""


@dataclass(slots=True, eq=False)
class Slot:
    field: Field
    # The id of the group that holds it, if any.
    group: str
    offered: frozenset[str]
    # A value reaches it only after a word that points to it: «через 2».
    is_pointed_only: bool
    # In a deal, who gives it.
    side: str = ""


class Slots:
    def __init__(
        self, book: Phrasebook, order_id: str, fields: Sequence[Field], terms: set[str], is_form: bool
    ) -> None:
        self.is_form = is_form
        self.order_id = order_id
        self.fields = fields
        ids = [field.id for field in fields]
        sides = {name: side for side in (GIVES, GETS) for name in book.listed(side)}
        gets = [field for field in fields if field.type == "counts" and sides.get(field.id) == GETS]
        self.is_deal = bool(gets) or order_id in book.listed("deals")
        # Whose goods come first when no word says.
        self.usual_side = GETS if gets and gets[0] is fields[0] else GIVES
        self.groups = [field for field in fields if field.type == "group"]
        self.all = [
            Slot(
                field,
                group,
                frozenset(choice.id for choice in field.choices),
                field.id in book.listed("pointed_only"),
                sides.get(field.id, "") if self.is_deal and field.type == "counts" else "",
            )
            for group, field in _flattened(fields)
        ]
        self.domains = {slot.field.domain for slot in self.all if slot.field.domain}
        self.origin = next((slot for slot in self.all if slot.field.id in book.listed("origin")[:1]), None)
        self.leader = next((slot for slot in self.of("flag") if slot.field.id in book.listed("leader")), None)
        self.by_house = [slot for slot in self.all if slot.field.id in book.listed("by_house")]
        self.stands_for = {
            entry.split()[1]: entry.split()[2]
            for entry in book.listed("stands_for")
            if entry.split()[0] == order_id
        }
        self.outside_all = set(book.listed("outside_all"))
        self.has_troops = any(slot.field.domain == "unit" for slot in self.of("counts"))
        self.wanted: set[str | Meaning] = {"player", "good", *(f"@{kind}" for kind in _GRAMMAR.split())}
        self.wanted |= {*self.domains, *(Meaning("term", term) for term in terms)}
        for field in (*self.groups, *(slot.field for slot in self.all)):
            self.wanted.add(Meaning("field", field.word))
            self.wanted |= {Meaning(kind, field.id) for kind in ("@cue", "@on", "@off")}
        self.labels = {
            meaning
            for field in (*fields, *(slot.field for slot in self.all))
            for meaning in (Meaning("field", field.word), Meaning("@cue", field.id))
        }
        for kinds, applies in (
            (("@sending",), self.usual_side == GIVES),
            (("@deal",), self.is_deal),
            (("@army",), self.usual_side == GIVES),
            (("@leads", "@stays"), self.leader),
            (("@kin",), "person" in self.domains),
            ((Meaning("term", "battle"),), "tactic" in self.domains or "plan" in ids),
        ):
            self.wanted.update(kinds if applies else ())

    def of(self, *types: str) -> list[Slot]:
        return [slot for slot in self.all if slot.field.type in types]


def _flattened(fields: Sequence[Field]) -> Iterator[tuple[str, Field]]:
    for field in fields:
        for inner in field.fields if field.type == "group" else [field]:
            if inner.type not in ("group", "rows", "orders"):
                yield field.id if inner is not field else "", inner


def with_defaults(fields: Sequence[Field], args: dict[str, Any]) -> dict[str, Any]:
    return {field.id: field.default for field in fields if field.default is not None} | args


def missing(fields: Sequence[Field], args: dict[str, Any]) -> list[Field]:
    return [
        field
        for field in fields
        if field.id not in args and field.default is None and not (field.optional or field.when)
    ]
