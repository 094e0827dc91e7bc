"""Prints blocks whose sentences are already strings. Nothing in them is taken for markup."""

from collections.abc import Iterable, Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text


class Printer:
    def __init__(self) -> None:
        self._console = Console(highlight=False, emoji=False, markup=False)

    def line(self, sentence: str, indent: int = 0, style: str = "") -> None:
        if self._console.is_terminal:
            self._console.print(Padding(Text(sentence, style), (0, 0, 0, indent), expand=False))
        else:  # Whole lines suit a pipe or a file better than wrapped ones.
            self._console.print(
                "\n".join(" " * indent + part for part in sentence.split("\n")), soft_wrap=True
            )

    def heading(self, title: str) -> None:
        self._console.print()
        self.line(title, style="bold")

    def blocks(self, blocks: Iterable[Mapping[str, Any]], indent: int = 0) -> None:
        for block in blocks:
            if block["type"] == "section":
                self._console.print()
                self.line(block["title"], indent, "bold")
                self.blocks(block["blocks"], indent)
            elif block["type"] == "table":
                self._table(block, indent)
            elif block["type"] == "prose":
                self.prose(block["markdown"], indent)
            else:
                self.line(block.get("text", ""), indent)

    def prose(self, markdown: str, indent: int = 0) -> None:
        from ..words.markdown import as_text

        self.line(as_text(markdown), indent)

    def _table(self, block: Mapping[str, Any], indent: int) -> None:
        table = Table(
            box=box.SIMPLE_HEAD if block["head"] else None, show_header=bool(block["head"]), show_edge=False
        )
        for title in block["head"] or [""] * max(map(len, block["rows"]), default=0):
            table.add_column(Text(title), overflow="fold")
        for row in block["rows"]:
            table.add_row(*map(Text, row))
        self._console.print(Padding(table, (0, 0, 0, indent), expand=False))
