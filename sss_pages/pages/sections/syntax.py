"""The page of every order's syntax, made from the ruleset's sample menus."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...kernel.menu import Field, Menu, OrderKind
from ...kernel.text import LANGUAGES
from ...orders.describing import Describer
from ...player.draft import example, order_line
from ...words.narrator import capitalised, narrator_for
from ...words.vocabulary import Vocabulary, menu_words
from ..addresses import slug
from ..edition import Edition
from ..voice import Voice

# A longer list of choices is cut short.
_MOST_CHOICES = 24


@dataclass(slots=True)
class FieldNote:
    id: str
    name: str
    takes: str
    help: str
    fields: list["FieldNote"]


@dataclass(slots=True)
class OrderNote:
    id: str
    anchor: str
    name: str
    help: str
    example: str
    fields: list[FieldNote]


def write_syntax(edition: Edition) -> None:
    ruleset = edition.source.ruleset
    menus = edition.shop.output.once("sample menus", (), ruleset.sample_menus)
    # A sample menu's players and people are not this campaign's.
    known = edition.history.names
    names = {domain: dict(known[domain]) for domain in known if domain not in ("player", "person")}

    def vocabulary() -> Vocabulary:
        return Vocabulary(menu_words(menus, {lang: narrator_for(ruleset, lang, names) for lang in LANGUAGES}))

    def write() -> None:
        _write(edition, menus, edition.shop.output.once("sample words", names, vocabulary))

    edition.once("orders", names, write)


def _write(edition: Edition, menus: Sequence[Menu], vocabulary: Vocabulary) -> None:
    voice = edition.voice
    kinds: dict[str, OrderKind] = {}
    for kind in (kind for menu in menus for kind in menu.orders):
        if kind.id not in kinds or (kinds[kind.id].closed and not kind.closed):
            kinds[kind.id] = kind
    spelling = Describer(Menu(list(kinds.values())), vocabulary, edition.lang)
    sections: dict[str, list[OrderNote]] = {}
    for kind in kinds.values():
        note = OrderNote(
            kind.id,
            f"order-{slug(kind.id.replace('_', '-'))}",
            voice.name("order", kind.id),
            _help(f"order.{kind.id}", voice),
            f"- {order_line(spelling, example(kind))}",
            [_describe(field, voice) for field in kind.fields],
        )
        heading = voice.name("section", kind.section) if kind.section else voice.word("orders.general")
        sections.setdefault(heading, []).append(note)
        edition.index.append((f"orders.html#{note.anchor}", note.name, f"{note.help} {note.example}"))
    policies = {policy.id: policy for menu in menus for policy in menu.policies}
    first = "\n".join(f"  {notes[0].example}" for notes in list(sections.values())[:1])
    edition.page(
        "orders.html",
        "orders.html",
        voice.word("orders.title"),
        "rules.html",
        searched="",
        sample=voice.word("orders.sample", orders=first).strip(),
        sections=list(sections.items()),
        policies=[_describe(policy, voice) for policy in policies.values()],
    )


def _describe(field: Field, voice: Voice) -> FieldNote:
    names = _choices(field, voice)
    listed = ", ".join(names[:_MOST_CHOICES]) + ("…" if len(names) > _MOST_CHOICES else "")
    takes = voice.word(f"orders.takes.{field.type}", choices=listed)
    if field.optional or field.default is not None:
        takes += f" {voice.word('orders.optional')}"
    name = voice.narrator.noun("field", field.label or field.id)
    fields = [_describe(inner, voice) for inner in field.fields]
    return FieldNote(field.id, name, capitalised(takes), _help(field.word, voice), fields)


def _choices(field: Field, voice: Voice) -> list[str]:
    """Only those that the rules name: a sample menu's players, lands and people are not this campaign's."""
    say = voice.narrator
    keys = {choice.id: f"{field.domain}.{choice.id}" for choice in field.choices}
    return [
        say.noun(field.domain, item) for item, key in keys.items() if say.has(key) or say.has(f"{key}.name")
    ]


def _help(key: str, voice: Voice) -> str:
    return voice.narrator(f"{key}.help") if voice.narrator.has(f"{key}.help") else ""
