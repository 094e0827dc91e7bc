"""BBCode's quotations, lists, tables and headings as Markdown's, with the line that each came from."""

import re

_TAG = re.compile(
    r"\[(/?)(quote|spoiler|hide|list|ul|ol|li|\*|code|table|tr|td|th|hr|h[1-6]|heading"
    r"|center|left|right|justify|align|indent)(?:[= ]([^\]\n]{0,200}))?\](?!\()",
    re.IGNORECASE,
)
_MOST_NESTED = 6


def as_markdown(lines: list[str]) -> list[tuple[int, str]]:
    writer = _Writer()
    for writer.number, line in enumerate(lines, 1):
        start = 0
        for tag in _TAG.finditer(line):
            if writer.in_code and tag[0].lower() != "[/code]":
                continue
            writer.text += line[start : tag.start()]
            writer.obey(tag[2].lower(), bool(tag[1]), tag[3] or "")
            start = tag.end()
        writer.text += line[start:]
        writer.end_line(is_blank=not line.strip())
    writer.in_table = False
    writer.end_line()
    return writer.lines


class _Writer:
    def __init__(self) -> None:
        self.lines: list[tuple[int, str]] = []
        self.number = 0
        self.text = ""
        self.in_code = self.in_table = False
        # What each open quotation or list begins a line with: "> ", "- " or "1. ".
        self._markers: list[str] = []
        self._begins_item = False
        self._rows = 0

    def end_line(self, is_blank: bool = False) -> None:
        if self.in_table:
            self.text += " "
        elif self.text.strip() or is_blank:
            margins = [marker if marker == "> " else " " * len(marker) for marker in self._markers]
            if self._begins_item and not is_blank:
                margins[-1:], self._begins_item = self._markers[-1:], False
            text = self.text if self.in_code or not self._markers else self.text.lstrip()
            self._put("".join(margins) + text)
        else:
            self.text = ""

    def obey(self, tag: str, closes: bool, argument: str) -> None:
        if tag in ("tr", "td", "th"):
            self._in_row(tag, closes)
        elif tag in ("li", "*"):
            self.end_line()
            self._begins_item = not closes and self._markers[-1:] not in ([], ["> "])
        elif tag == "code":
            self.end_line()
            self.text, self.in_code = "~~~~", not closes
            self.end_line()
        elif tag == "table" or not self.in_table:
            self._begin_or_end_block(tag, closes, argument)

    def _begin_or_end_block(self, tag: str, closes: bool, argument: str) -> None:
        is_list, is_quotation = tag in ("list", "ul", "ol"), tag in ("quote", "spoiler", "hide")
        self.in_table = False
        self.end_line()
        if closes and (is_list or is_quotation):
            del self._markers[-1:]
        self.end_line(is_blank=True)
        if closes:
            return
        if (is_list or is_quotation) and len(self._markers) < _MOST_NESTED:
            self._markers.append("> " if is_quotation else "1. " if tag == "ol" or argument else "- ")
        if is_quotation and (speaker := _speaker(argument)):
            self.text = f"[b]{speaker}[/b]"
            self.end_line()
        elif tag == "hr":
            self.text = "***"
            self.end_line()
        elif tag == "table":
            self.in_table, self._rows = True, 0
        elif re.fullmatch("h[1-6]|heading", tag):
            self.text = "#" * (2 if tag == "heading" else int(tag[1])) + " "

    def _in_row(self, tag: str, closes: bool) -> None:
        if tag != "tr":
            self.text += "" if closes else "|"
        elif closes and (cells := self.text.count("|")):
            self._put(self.text.strip() + "|")
            self._rows += 1
            if self._rows == 1:
                self._put("|-" * cells + "|")

    def _put(self, line: str) -> None:
        self.lines.append((self.number, line))
        self.text = ""


def _speaker(argument: str) -> str:
    """Of `"Anna" post_id=7`, `author=Anna link=…` and `Anna;7`."""
    name = re.match(r"""(?:author=|name=)?["']?(.*?)(?:["';,]| \w+=|$)""", argument)
    return name[1].strip() if name else ""
