"""Tells plain words from YAML, and turns them into the tree that their YAML would give."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ...kernel.menu import Menu
from ...kernel.nodes import Node, node_of
from ...kernel.problems import Problem
from ...kernel.ruleset import AnyRuleset
from ...words.vocabulary import Vocabulary
from ..reading import keyword
from .surroundings import Surroundings

_YAML_ITEM = re.compile(r"\s*-\s+([^:\s][^:]{0,59}):(?:\s+(.*)|$)")
_YAML_KEY = re.compile(r"([\w -]{1,40}):(?:\s+(.*)|$)")
# A post shows what it is within its first lines, even after a long speech.
_LINES_TO_TELL = 400


@dataclass
class TextReader:
    """Reads a text that is not plain YAML orders: in the game's own form if it has one, or else as words."""

    # Asked only when needed, since it is slow to load.
    ruleset: Callable[[], AnyRuleset]
    around: Surroundings

    def __call__(
        self, source: str, menu: Menu, vocabulary: Vocabulary, problems: list[Problem]
    ) -> Node | None:
        ruleset = self.ruleset()
        if own := ruleset.read_text(source, menu, vocabulary, problems):
            return own
        if _is_yaml(source, vocabulary):
            return None
        from .post import read_post  # Most runs read only YAML.

        post = read_post(source, tuple(ruleset.word_folders), menu, vocabulary, self.around)
        problems += post.problems
        parts = {
            "orders": [node_of({said.id: said.args}, line) for line, said in post.orders],
            "policies": [node_of(policy, line) for line, policy in post.policies],
            "cancel": [node_of(number, line) for line, number in post.cancelled],
            "letters": [
                node_of({"to": to, "text": one.text}, one.line) for one in post.prose for to in one.to
            ],
        }
        tree = {name: Node(items, items[0].line) for name, items in parts.items() if items}
        for name, kind in (("speech", "speech"), ("to_master", "master")):
            if told := [one for one in post.prose if one.kind == kind and one.text]:
                tree[name] = Node("\n\n".join(one.text for one in told), told[0].line)
        if post.away:
            tree["away"] = node_of(post.away[1] or False, post.away[0])
        return Node(tree, 1)


def _is_yaml(source: str, vocabulary: Vocabulary) -> bool:
    """Whether it is meant as YAML, however faulty, so that it gets that reader's messages."""
    rows = (
        [row[:300] for row in re.findall(r"^[^\n]*\S", source[:100_000], re.MULTILINE)[:_LINES_TO_TELL]]
        if source.strip()
        else []
    )
    rows = [
        row
        for row in rows
        if not row.lstrip().startswith(("```", "---")) and not re.match(r"\s*#(?![0-9])", row)
    ]
    if not rows or (
        re.match(r'\s*(\{|\[\s*[{"]|\[[\w, ]*\]$|%)', rows[0]) and not re.match(r"\s*\[\w+\]$", rows[0])
    ):
        return True
    margin = min(len(row) - len(row.lstrip()) for row in rows)
    outer = []
    for index, row in enumerate(rows):
        if len(row) - len(row.lstrip()) > margin + 1:
            continue
        key, below = _YAML_KEY.fullmatch(row.strip()), rows[index + 1 : index + 2]
        name = keyword(key[1]) or key[1] if key else ""
        if (
            key
            and name == "orders"
            and ((key[2] or "").startswith(("[", "{")) or any(_is_item(one) for one in below))
        ):
            return True
        is_block = key and (
            (key[2] or "").startswith(("|", ">", "[", "{"))
            or (not key[2] and any(one[0] in " \t" for one in below))
        )
        if (
            key
            and is_block
            and name in ("speech", "letters", "policies", "to_master")
            and (key[2] or name != "speech")
        ):
            outer.append("block" if key[2] or any(":" in one for one in below) else "")
        elif key:
            is_known = keyword(key[1]) not in (None, "orders", "to_master", "round") or name in (
                "campaign",
                "slot",
                "player",
            )
            is_strange = is_block and not (vocabulary.find("order", name) or vocabulary.find("field", name))
            outer.append("key" if is_known or (is_strange and name.isascii() and name.islower()) else "")
        elif row.lstrip().startswith("- "):
            outer.append("item" if _is_item(row) else "name" if " " not in row.strip()[2:] else "")
        else:
            outer.append("")
    return "block" in outer or (all(outer) and set(outer) != {"name"})


def _is_item(row: str) -> bool:
    """`- raid: {target: 1}` or `- gather_food: 4`, but not «- Набег: 2 пехоты на 1»."""
    item = _YAML_ITEM.fullmatch(row)
    value = (item[2] or "") if item else ""
    return bool(item) and (value.startswith(("{", "[")) or len(value.partition(" #")[0].split()) < 3)
